// The few terms that explain a study.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "analysis/enrichment/tester.hpp"
#include "analysis/reduction/grouping.hpp"
#include "base/parallel.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

double knob(const char* name, double usual) {
  const char* v = std::getenv(name);
  return v ? std::atof(v) : usual;
}

// Tests terms again, without the genes that are explained already.
class Retest {
 public:
  Retest(const Enrichment& enrichment, const TermsToGroup& given)
      : enrichment_(enrichment),
        in_(*enrichment.tested->find(enrichment.terms[given.terms.front().row]).first),
        gsea_(enrichment.tested->gsea),
        is_in_study_(in_.size()),
        is_explained_(in_.size()),
        universe_(std::ssize(in_.positions)) {
    if (enrichment.by_scores()) return;
    const std::vector<Index>& study = enrichment.lists[given.list].genes.indices;
    for (Index gene = 0; gene < in_.size(); ++gene) {
      is_in_study_[gene] = position_of(enrichment.tested->genes[in_.positions[gene]], study) != kNone ? 1 : 0;
      study_ += is_in_study_[gene];
    }
  }

  void set_aside(Index term) {
    for (const Index gene : genes_of(term)) {
      if (is_explained_[gene] != 0) continue;
      is_explained_[gene] = 1;
      --universe_;
      study_ -= is_in_study_[gene];
    }
  }

  /// Below `log_floor`, a result of GSEA is not refined.
  double log_p(Index term, Direction direction, double log_floor) {
    rest_.clear();
    std::ranges::copy_if(genes_of(term), std::back_inserter(rest_),
                         [&](Index gene) { return is_explained_[gene] == 0; });
    if (rest_.empty()) return 0;
    if (gsea_) return by_gsea(*gsea_, direction, log_floor);
    if (enrichment_.by_scores()) return by_smirnov();
    std::int64_t hits = 0;
    for (const Index gene : rest_) hits += is_in_study_[gene];
    return in_.hypergeometric.log_upper_tail(hits, std::ssize(rest_), study_, universe_);
  }

 private:
  std::span<const Index> genes_of(Index term) const {
    return in_.genes_below[in_.branch->graph.node_of[term]];
  }

  // In a ranking, the explained genes leave the term and keep their places. That errs towards larger
  // p-values.
  double by_gsea(GseaNull& null, Direction direction, double log_floor) {
    for (Index& gene : rest_) gene = in_.positions[gene];
    const double score = null.walk().extremes(rest_).score();
    return score * static_cast<int>(direction) > 0 ? null.log_p({rest_.size(), score}, std::exp(log_floor))
                                                   : 0;
  }

  double by_smirnov() const {
    const std::int64_t n = std::ssize(rest_);
    const std::int64_t m = std::ssize(in_.positions) - n;
    std::int64_t excess = 0;
    for (std::int64_t members = 1; const Index gene : rest_) {
      excess = std::max(excess, members * m - (in_.tie_end[gene] - members) * n);
      ++members;
    }
    return log_smirnov_tail(excess, n, m);
  }

  const Enrichment& enrichment_;
  const BranchUniverse& in_;
  std::optional<GseaNull> gsea_;
  std::vector<std::uint8_t> is_in_study_;
  std::vector<std::uint8_t> is_explained_;
  std::int64_t universe_;
  std::int64_t study_ = 0;
  std::vector<Index> rest_;
};

std::vector<Index> choose_representatives(const Enrichment& enrichment, const TermsToGroup& given) {
  const EnrichOptions& options = enrichment.options;
  const auto own_log_p = [&](Index i) { return enrichment.terms[given.terms[i].row].log_p; };
  const double tests =
      options.adjust == Adjustment::none ? 1 : static_cast<double>(enrichment.lists[given.list].tests);
  Retest retest(enrichment, given);
  std::vector<Index> chosen{0};
  std::vector<Index> open = indices(given.terms.size());
  std::vector<double> log_p(open.size());
  while (true) {
    const double level = std::log(std::min(options.cutoff, 0.05) * knob("K_F", 1) *
                                  std::pow(static_cast<double>(chosen.size() + 1), knob("K_E", 1)) / tests);
    retest.set_aside(given.terms[chosen.back()].term);
    for (const Index i : open)
      log_p[i] = std::max(own_log_p(i), retest.log_p(given.terms[i].term, given.direction, level - 5));
    std::erase_if(open, [&](Index i) { return log_p[i] > level + 6 || log_p[i] == 0; });
    if (open.empty()) return chosen;
    const Index best = std::ranges::min(open, {}, [&](Index i) { return log_p[i]; });
    if (log_p[best] > level) return chosen;
    chosen.push_back(best);
  }
}

FoundGroups file_under(const std::vector<Index>& representatives, const TermsToGroup& given) {
  FoundGroups groups;
  for (const Index representative : representatives) groups.push_back({representative});
  for (Index term = 0; term < given.terms.size(); ++term) {
    if (std::ranges::find(representatives, term) != representatives.end()) continue;
    const std::vector<Index>& own = given.terms[term].genes;
    std::vector<Index>* best = nullptr;
    double most = 0;
    for (std::vector<Index>& group : groups) {
      const double share = share_of(shared_genes(own, given.terms[group.front()].genes), own.size());
      if (share > most) best = &group;
      most = std::max(most, share);
    }
    if (most >= knob("K_S", 0.33)) best->push_back(term);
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

// Under a loose cutoff, terms are listed that are not significant, and must not stand for a study.
std::vector<TermsToGroup> terms_to_group(const Enrichment& enrichment) {
  const Ontology& ontology = enrichment.tested->model.contents().ontology();
  std::map<std::tuple<Index, std::string, Direction>, TermsToGroup> parts;
  for (Index row = 0; row < enrichment.terms.size(); ++row) {
    const EnrichedTerm& term = enrichment.terms[row];
    const Branch* branch = enrichment.tested->find(term).first->branch;
    const auto part = parts
                          .try_emplace({term.list, term.branch, term.direction},
                                       TermsToGroup{branch, term.direction, term.list})
                          .first;
    part->second.terms.push_back({row, ontology.with_id(term.term), genes_of(enrichment, term)});
  }
  std::vector<TermsToGroup> all;
  for (auto& [key, part] : parts) {
    // Of terms with one p-value, the one with the most genes of the study comes first, and then the most
    // specific.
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
  const std::vector<TermsToGroup> parts = terms_to_group(enrichment);
  std::vector<FoundGroups> groups(parts.size());
  if (options.by == Grouping::similarity) {
    for (std::size_t i = 0; i < parts.size(); ++i)
      groups[i] = group_by_similarity(similarity, parts[i], result, execution);
  } else {
    result.method = Reduction::Method::retesting;
    parallel_for(parts.size(), execution, "reducing", [&](std::size_t i, unsigned) {
      groups[i] = file_under(choose_representatives(enrichment, parts[i]), parts[i]);
    });
  }
  for (std::size_t i = 0; i < parts.size(); ++i)
    add_groups(similarity.model().contents().ontology(), parts[i], groups[i], result);
  finish_groups(indices(result.rows.size()), result);
  const auto alone = static_cast<std::size_t>(std::ranges::count(result.rows, kNone, &Reduction::Row::group));
  result.notes.push_back(description(fmt::format("{} in {}", counted(result.rows.size() - alone, "term"),
                                                 counted(result.groups.size(), "group"))));
  if (alone > 0)
    result.notes.push_back({NoteKind::count, fmt::format("{} in no group", counted(alone, "term")), alone});
  return result;
}

}  // namespace ontosim
