// The few terms that explain a study.
#include <algorithm>
#include <map>

#include "analysis/reduction/retest.hpp"
#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

// Above this, a cutoff asks for a full table and not for a level of significance. It is the loosest false
// discovery rate in common use, that of Subramanian et al. 2005.
constexpr double kLoosestCutoff = 0.25;

double significance_level(const EnrichOptions& options) {
  return options.cutoff <= kLoosestCutoff ? options.cutoff : EnrichOptions{}.cutoff;
}

double share_in(const TermToGroup& member, const TermToGroup& representative) {
  return share_of(shared_genes(member.genes, representative.genes), member.genes.size());
}

// Chooses the representatives. docs/enrichment.md explains the three steps.
class ShortList {
 public:
  ShortList(const Enrichment& enrichment, const TermsToGroup& given)
      : enrichment_(enrichment), given_(given), retest_(enrichment, given) {
    const bool is_adjusted = enrichment.options.adjust != Adjustment::none;
    const auto tests = static_cast<double>(is_adjusted ? enrichment.lists[given.list].tests : 1);
    log_level_ = std::log(significance_level(enrichment.options) / tests);
  }

  std::vector<Index> choose() {
    retest_.set_aside(0);
    chosen_ = {0};
    add_best_terms(indices(given_.terms.size()));
    if (!enrichment_.by_scores()) {
      for (const Index term : std::vector(chosen_)) try_to_replace(term);
      add_best_terms(indices(given_.terms.size()));
    }
    add_unexplained_terms();
    return chosen_;
  }

 private:
  struct Retested {
    double log_p;
    Index term;
  };

  // Smallest p first.
  std::vector<Retested> retest(std::span<const Index> terms) {
    constexpr double kWellBelow = 5;
    std::vector<Retested> results;
    for (const Index term : terms) results.push_back({retest_.log_p(term, log_level_ - kWellBelow), term});
    std::ranges::sort(results, {},
                      [](const Retested& result) { return std::pair(result.log_p, result.term); });
    return results;
  }

  void add(Index term) {
    retest_.set_aside(term);
    chosen_.push_back(term);
  }

  void remove(Index term) {
    retest_.put_back(term);
    std::erase(chosen_, term);
  }

  // Returns the sum of their log p-values.
  double add_best_terms(std::vector<Index> candidates) {
    // Setting more genes aside hardly ever brings a term back from this far above the level.
    constexpr double kHopeless = 6;
    double log_p = 0;
    while (!candidates.empty()) {
      const std::vector<Retested> results = retest(candidates);
      if (results.front().log_p > log_level_) break;
      add(results.front().term);
      log_p += results.front().log_p;
      candidates.clear();
      for (const Retested& result : std::span(results).subspan(1)) {
        if (result.log_p < std::min(log_level_ + kHopeless, 0.0)) candidates.push_back(result.term);
      }
    }
    return log_p;
  }

  // A broad term can win because it holds two narrow ones. They replace it if they explain more, after
  // allowing for the number of terms that each was picked from.
  void try_to_replace(Index term) {
    constexpr double kFalseSplits = 0.05;
    std::vector<Index> members;
    for (Index other = 0; other < given_.terms.size(); ++other) {
      if (other != term && share_in(given_.terms[other], given_.terms[term]) >= kMostGenes)
        members.push_back(other);
    }
    remove(term);
    const double own_log_p = retest_.log_p(term, log_level_);
    const std::size_t others = chosen_.size();
    const double log_p = add_best_terms(members);
    const auto added = static_cast<double>(chosen_.size() - others);
    const double allowance = (added - 1) * (std::log(static_cast<double>(members.size()) / kFalseSplits));
    if (added > 0 && log_p + allowance < own_log_p) return;
    while (chosen_.size() > others) remove(chosen_.back());
    if (added > 0 || others == 0 || own_log_p <= log_level_) add(term);
  }

  // A large response enriches many terms a little, and no second test of one of them is significant. It shows
  // in far more unexplained terms than can be false discoveries. A list that is long already takes only terms
  // that are beyond doubt.
  void add_unexplained_terms() {
    constexpr double kTolerated = 0.2;
    constexpr std::size_t kLongList = 10;
    constexpr double kPartlyExplained = 1.0 / 3;
    std::vector<Index> unexplained = indices(given_.terms.size());
    for (std::size_t checked = 0;;) {
      for (; checked < chosen_.size(); ++checked) {
        std::erase_if(unexplained, [&](Index term) {
          return share_in(given_.terms[term], given_.terms[chosen_[checked]]) >= kPartlyExplained;
        });
      }
      if (share_of(unexplained.size(), given_.terms.size()) <= kTolerated) return;
      const double log_p = enrichment_.terms[given_.terms[unexplained.front()].row].log_p;
      if (chosen_.size() >= kLongList && log_p > log_level_) return;
      add(unexplained.front());
    }
  }

  const Enrichment& enrichment_;
  const TermsToGroup& given_;
  Retest retest_;
  /// Bonferroni's, over all tested terms.
  double log_level_;
  std::vector<Index> chosen_;
};

FoundGroups file_under(const std::vector<Index>& representatives, const TermsToGroup& given,
                       const Similarity& similarity, const Execution& execution) {
  const std::vector<Index> all = indices(given.terms.size());
  const Matrix<float> similarities =
      similarity.matrix(given.items(representatives), given.items(all), execution);
  FoundGroups groups;
  for (const Index representative : representatives) groups.push_back({representative});
  for (const Index term : all) {
    if (std::ranges::find(representatives, term) != representatives.end()) continue;
    std::vector<Index>* best = nullptr;
    double closest = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
      const double share = share_in(given.terms[term], given.terms[representatives[group]]);
      const double alike = std::fmax(similarities(group, term), 0.0F);
      if (!accounts_for(share, alike) || share + alike <= closest) continue;
      best = &groups[group];
      closest = share + alike;
    }
    if (best != nullptr) best->push_back(term);
  }
  return groups;
}

// Genes go by their numbers in the data set. KS lists only a term's best genes, so there all its genes count.
std::vector<Index> genes_of(const Enrichment& enrichment, const EnrichedTerm& term) {
  std::vector<Index> genes = term.genes;
  if (enrichment.method.test == Test::ks) {
    const auto [in, node] = enrichment.tested->find(term);
    genes = in->ranks_of(node);
  }
  for (Index& gene : genes) gene = enrichment.lists[term.list].genes.indices[gene];
  std::ranges::sort(genes);
  return genes;
}

std::vector<TermsToGroup> terms_to_group(const Enrichment& enrichment, double level) {
  const Ontology& ontology = enrichment.tested->model.contents().ontology();
  std::map<std::tuple<Index, std::string, Direction>, TermsToGroup> parts;
  for (Index row = 0; row < enrichment.terms.size(); ++row) {
    const EnrichedTerm& term = enrichment.terms[row];
    if (term.log_adjusted > std::log(level)) continue;
    const Branch* branch = enrichment.tested->find(term).first->branch;
    const auto part = parts
                          .try_emplace({term.list, term.branch, term.direction},
                                       TermsToGroup{branch, term.direction, term.list})
                          .first;
    part->second.terms.push_back({row, ontology.with_id(term.term), genes_of(enrichment, term)});
  }
  std::vector<TermsToGroup> all;
  for (auto& entry : parts) {
    TermsToGroup& part = entry.second;
    // Of terms with one p-value, the one with the larger score comes first, and then the more specific.
    std::ranges::stable_sort(part.terms, {}, [&](const TermToGroup& own) {
      const EnrichedTerm& term = enrichment.terms[own.row];
      return std::tuple(term.log_p, -std::fmax(std::abs(term.nes), 0),
                        -part.branch->ic[part.branch->graph.node_of[own.term]]);
    });
    all.push_back(std::move(part));
  }
  return all;
}

}  // namespace

Reduction reduce_enrichment(const Similarity& similarity, const Enrichment& enrichment,
                            const ReduceOptions& options, const Execution& execution) {
  Reduction result = start_reduction(options);
  result.given = {{}, {"p_adjusted"}, {enrichment.terms.size(), 1}};
  for (const EnrichedTerm& term : enrichment.terms) {
    result.given.scores(result.rows.size(), 0) = std::exp(term.log_adjusted);
    result.given.terms.push_back(term.term);
    result.given.directions.push_back(term.direction);
    result.rows.push_back({term.term, term.name});
  }
  const std::vector<TermsToGroup> parts = terms_to_group(
      enrichment, options.by == Grouping::similarity ? 1 : significance_level(enrichment.options));
  std::vector<FoundGroups> groups(parts.size());
  if (options.by == Grouping::similarity) {
    for (std::size_t i = 0; i < parts.size(); ++i)
      groups[i] = group_by_similarity(similarity, parts[i], result, execution);
  } else {
    result.method = Reduction::Method::retesting;
    std::vector<std::vector<Index>> chosen(parts.size());
    parallel_for(parts.size(), execution, "reducing",
                 [&](std::size_t i, unsigned) { chosen[i] = ShortList(enrichment, parts[i]).choose(); });
    for (std::size_t i = 0; i < parts.size(); ++i)
      groups[i] = file_under(chosen[i], parts[i], similarity, execution);
  }
  for (std::size_t i = 0; i < parts.size(); ++i)
    add_groups(similarity.model().contents().ontology(), parts[i], groups[i], result);
  finish_groups(indices(result.rows.size()), result);
  std::size_t weak = result.rows.size();
  for (const TermsToGroup& part : parts) weak -= part.terms.size();
  const auto ungrouped =
      static_cast<std::size_t>(std::ranges::count(result.rows, kNone, &Reduction::Row::group));
  const std::size_t alone = ungrouped - weak;
  result.notes.push_back(description(fmt::format("{} in {}", counted(result.rows.size() - ungrouped, "term"),
                                                 counted(result.groups.size(), "group"))));
  if (alone > 0)
    result.notes.push_back({NoteKind::count,
                            fmt::format("{} in no group, since no representative accounts for {} genes",
                                        counted(alone, "term"), alone == 1 ? "its" : "their"),
                            alone});
  if (weak > 0)
    result.notes.push_back({NoteKind::count,
                            fmt::format("{} in no group, with an adjusted p above {}", counted(weak, "term"),
                                        significance_level(enrichment.options)),
                            weak});
  return result;
}

}  // namespace ontosim
