#include "ontosim/analysis/enrichment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <unordered_set>

#include "analysis/enrichment/algorithms.hpp"
#include "analysis/enrichment/gene_ranks.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

Enrichment start_enrichment(const EnrichOptions& options, bool by_scores) {
  const EnrichmentAlgorithm& algorithm = row_of(options.algorithm);
  if (by_scores && !algorithm.takes_scores)
    throw UsageError(fmt::format("{} needs a list of genes, not scores.", algorithm.name));
  if (options.intersect_parents && options.algorithm != Algorithm::parentchild)
    throw UsageError(message("{} is for parentchild.", flag("intersect_parents")));
  if (options.decreasing && !by_scores)
    throw UsageError(message("{} is for {}.", flag("decreasing"), option("scores")));
  if (!(options.cutoff > 0 && options.cutoff <= 1))
    throw UsageError(message("{} must be above 0 and at most 1.", option("cutoff")));
  if (options.min_size == 0 || options.max_size.value_or(UINT64_MAX) < options.min_size)
    throw UsageError(
        message("{} must be at least 1, and at most {}.", option("min_size"), option("max_size")));
  return {.options = options, .by_scores = by_scores};
}

GeneCounts count_genes(const Genes& genes, std::string name, const Items& items) {
  std::vector<Index> known;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::vector<Index> fits = items.indices[i] == Items::kMissing ? genes.find(trim(items.labels[i]))
                                                                        : std::vector{items.indices[i]};
    if (fits.size() == 1) known.push_back(fits.front());
  }
  sort_unique(known);
  return {std::move(name), items.size(), known.size(), items.distinct().size()};
}

// Of a whole experiment's genes, some are always unknown or not annotated. That is to be counted, and no
// warning.
void add_notes(std::string_view prefix, const Items& items, bool is_whole_experiment, Enrichment& result) {
  for (Note note : items.notes) {
    note.message = Message(prefix) + note.message;
    if (is_whole_experiment && note.count > 0) note.kind = NoteKind::count;
    result.notes.push_back(std::move(note));
  }
}

bool are_missing_ones_among(const Items& study, const std::optional<std::vector<std::string>>& universe) {
  if (!universe) return false;
  std::unordered_set<std::string_view> unseen;
  for (const MissingItem& item : study.missing) unseen.insert(item.label);
  for (const std::string& name : *universe) unseen.erase(name);
  return unseen.empty();
}

// The universe in every branch, and the tests of any list against it.
class Tester {
 public:
  /// The genes are distinct and usable; scores, if any, ascend.
  Tester(const Model& model, const Items& universe, std::span<const double> scores,
         const EnrichOptions& options)
      : ontology_(model.contents().ontology()), options_(options), by_scores_(!scores.empty()) {
    for (const Branch& branch : model.contents().branches) {
      const BranchUniverse& in = branches_.emplace_back(branch, universe.indices, scores);
      for (Node node = 0; node < branch.graph.size(); ++node) tested_ += within_limits(in, node) ? 1U : 0U;
    }
  }

  std::size_t tested() const { return tested_; }

  Notes sizes() const {
    Notes notes;
    for (const BranchUniverse& in : branches_)
      notes.push_back(description(
          fmt::format("{}: the tests use a universe of {}", in.branch->name, counted(in.size(), "gene"))));
    return notes;
  }

  /// `in_list` has each gene of the universe's position in the list, or kNone.
  std::vector<EnrichedTerm> run(Index list, std::span<const Index> in_list) const {
    std::vector<Found> found;
    for (const BranchUniverse& in : branches_) test_branch(in, in_list, found);
    std::ranges::sort(found, {}, [](const Found& x) {
      return std::pair(x.result.log_p, x.in->branch->graph.term_of[x.result.node]);
    });
    std::vector<double> log_p(found.size());
    std::ranges::transform(found, log_p.begin(), [](const Found& x) { return x.result.log_p; });
    const std::vector<double> adjusted = adjust_sorted_logs(log_p, tested_, options_.adjust);
    std::vector<EnrichedTerm> terms;
    for (std::size_t i = 0; i < found.size() && adjusted[i] <= std::log(options_.cutoff); ++i)
      terms.push_back(enriched_term(list, found[i], adjusted[i], in_list));
    return terms;
  }

 private:
  struct Found {
    const BranchUniverse* in;
    TermResult result;
    std::size_t study_size;
  };

  bool within_limits(const BranchUniverse& in, Node node) const {
    return in.genes_below[node].size() >= options_.min_size &&
           in.genes_below[node].size() <= options_.max_size.value_or(UINT64_MAX);
  }

  void test_branch(const BranchUniverse& in, std::span<const Index> in_list,
                   std::vector<Found>& found) const {
    std::vector<Index> study = indices(by_scores_ ? 0 : in.size());
    std::erase_if(study, [&](Index gene) { return in_list[in.positions[gene]] == kNone; });
    std::vector<bool> seen(in.genes_below.size());
    for (const TermResult& result :
         row_of(options_.algorithm)
             .run({in, study, by_scores_, options_.min_size, options_.intersect_parents})) {
      seen[result.node] = true;
      if (within_limits(in, result.node)) found.push_back({&in, result, study.size()});
    }
    // Terms without a hit count as tests either way, but only this cut-off lists them.
    for (Node node = 0; options_.cutoff == 1 && node < seen.size(); ++node) {
      if (!seen[node] && within_limits(in, node)) found.push_back({&in, {node, 0, 0}, study.size()});
    }
  }

  EnrichedTerm enriched_term(Index list, const Found& found, double log_adjusted,
                             std::span<const Index> in_list) const {
    constexpr std::size_t kBestGenes = 20;
    const BranchUniverse& in = *found.in;
    const auto genes = in.genes_below[found.result.node];
    std::vector<Index> members;
    for (const Index gene : genes.first(std::min(genes.size(), by_scores_ ? kBestGenes : SIZE_MAX))) {
      if (in_list[in.positions[gene]] != kNone) members.push_back(in_list[in.positions[gene]]);
    }
    const Index term = in.branch->graph.term_of[found.result.node];
    return {list,
            std::string(ontology_.ids[term]),
            std::string(ontology_.names[term]),
            in.branch->name,
            genes.size(),
            by_scores_ ? NAN : static_cast<double>(found.result.hits),
            by_scores_ ? NAN : share_of(genes.size() * found.study_size, in.size()),
            found.result.log_p,
            log_adjusted,
            found.study_size,
            in.size(),
            std::move(members)};
  }

  const Ontology& ontology_;
  const EnrichOptions& options_;
  bool by_scores_;
  std::vector<BranchUniverse> branches_;
  std::size_t tested_ = 0;
};

// They are held in their own list, which has room to grow, and again in the result.
std::size_t bytes_of(const std::vector<EnrichedTerm>& terms) {
  std::size_t bytes = (terms.capacity() + terms.size()) * sizeof(EnrichedTerm);
  for (const EnrichedTerm& term : terms)
    bytes += term.name.capacity() + term.genes.capacity() * sizeof(Index);
  return bytes;
}

std::vector<EnrichedTerm> concatenated(std::vector<std::vector<EnrichedTerm>> by_list) {
  std::size_t count = 0;
  for (const std::vector<EnrichedTerm>& terms : by_list) count += terms.size();
  std::vector<EnrichedTerm> all;
  all.reserve(count);
  for (std::vector<EnrichedTerm>& terms : by_list) std::ranges::move(terms, std::back_inserter(all));
  return all;
}

void summarise_tests(const Tester& tester, Enrichment& result) {
  std::ranges::copy(tester.sizes(), std::back_inserter(result.notes));
  result.terms_tested = tester.tested();
  if (result.terms_tested == 0)
    throw InputError(message("no term is within the size limits. Lower {}.", option("min_size")));
  result.notes.push_back(description(fmt::format(
      "{} tested by {} with {}, adjusted by {}; {} at or below {:g}", counted(tester.tested(), "term"),
      result.options.algorithm.name(), result.by_scores ? "the Kolmogorov-Smirnov test" : "Fisher's test",
      result.options.adjust.name(), counted(result.terms.size(), "result"), result.options.cutoff)));
}

}  // namespace

Settings EnrichOptions::settings() const {
  return {{"algorithm", algorithm.name()},
          {"adjust", adjust.name()},
          {"cutoff", cutoff},
          {"min_size", min_size},
          {"max_size", Setting::of(max_size)},
          {"intersect_parents", intersect_parents},
          {"decreasing", decreasing}};
}

std::string GeneCounts::describe() const {
  return fmt::format("{}: {} given, {} recognised, {} annotated", name, counted(given, "gene"),
                     with_commas(recognised), with_commas(annotated));
}

Enrichment enrich(const Model& model, const Study& study, const EnrichOptions& options,
                  const Execution& execution) {
  Enrichment result = start_enrichment(options, false);

  const Genes& genes = model.contents().genes();
  Interner distinct;
  for (const Group& list : study.lists) {
    for (const std::string& name : list.members) distinct(name);
  }
  const Items in_lists = model.find(ItemKind::gene, distinct.strings());
  require_usable(in_lists, options.strict);
  result.missing = in_lists.missing;
  add_notes("study: ", in_lists, are_missing_ones_among(in_lists, study.universe), result);

  const Items given =
      study.universe ? model.find(ItemKind::gene, *study.universe) : model.all(ItemKind::gene);
  require_usable(given, options.strict);
  if (study.universe) add_notes("universe: ", given, true, result);
  result.universe = count_genes(
      genes, study.universe ? "universe" : "universe (none was given, so all annotated genes)", given);
  result.notes.push_back(description(result.universe.describe()));
  const Items universe = given.distinct();

  Tally outside;
  std::vector<Items> lists;
  for (const Group& list : study.lists) {
    std::vector<Index> positions;
    for (const std::string& name : list.members) positions.push_back(distinct(name));
    const Items listed_genes = in_lists.subset(positions);
    GeneCounts& counts = result.lists.emplace_back(count_genes(genes, list.name, listed_genes));
    const Items& usable = lists.emplace_back(listed_genes.distinct());
    std::size_t inside = 0;
    for (std::size_t i = 0; i < usable.size(); ++i) {
      const bool in_universe = position_of(usable.indices[i], universe.indices) != kNone;
      inside += in_universe ? 1 : 0;
      if (in_universe) continue;
      outside.add(NoteKind::missing, "left out, not in the universe", usable.labels[i]);
      result.missing.push_back({usable.labels[i], "not in the universe"});
    }
    result.notes.push_back(description(
        counts.describe() +
        (inside < counts.annotated ? fmt::format(", {} in the universe", with_commas(inside)) : "")));
    if (study.lists.size() == 1 && inside == 0)
      throw InputError("no gene of the study is in the universe, which must hold the study too.");
  }
  for (std::size_t i = 0; i < study.directions.size(); ++i)
    result.lists.at(i).direction = study.directions[i];
  outside.report("study: ", "gene", result.notes);
  if (options.strict && !result.missing.empty())
    throw InputError(message("{} allows no missing gene. {}.", flag("strict"), result.notes.back().message));

  const Tester tester(model, universe, {}, result.options);
  std::vector<std::vector<EnrichedTerm>> by_list(lists.size());
  // The model and the tester take about 3 kB a gene.
  std::atomic<std::size_t> bytes = universe.size() * 3000;
  parallel_for(lists.size(), execution, "testing", [&](std::size_t list, unsigned) {
    std::vector<Index> in_list(universe.size(), kNone);
    for (std::size_t i = 0; i < lists[list].size(); ++i) {
      if (const Index at = position_of(lists[list].indices[i], universe.indices); at != kNone)
        in_list[at] = to_index(i);
    }
    by_list[list] = tester.run(to_index(list), in_list);
    result.lists[list].genes = std::move(lists[list]);
    after_holding(bytes += bytes_of(by_list[list]),
                  message("the listed terms, which a lower {} would limit,", option("cutoff")), execution);
  });
  result.terms = concatenated(std::move(by_list));
  summarise_tests(tester, result);
  return result;
}

Enrichment enrich(const Model& model, const std::vector<GeneScore>& scores, const EnrichOptions& options,
                  const Execution& /*execution*/) {
  Enrichment result = start_enrichment(options, true);
  std::vector<std::string> names;
  names.reserve(scores.size());
  for (const GeneScore& score : scores) names.push_back(score.gene);
  const Items given = model.find(ItemKind::gene, std::move(names));
  require_usable(given, options.strict);
  result.missing = given.missing;
  add_notes({}, given, true, result);

  Tally dropped;
  std::vector<ScoredRow> rows;
  for (Index i = 0; i < scores.size(); ++i) {
    if (given.indices[i] != Items::kMissing)
      rows.push_back({options.decreasing ? -scores[i].value : scores[i].value, given.indices[i], i});
  }
  dropped.add("dropped, without a score", {},
              std::erase_if(rows, [](const ScoredRow& row) { return std::isnan(row.score); }));
  const std::size_t scored_rows = rows.size();
  std::vector<Index> kept;
  std::vector<double> sorted;
  for (const ScoredRow& row : one_row_per_gene(std::move(rows))) {
    kept.push_back(row.row);
    sorted.push_back(row.score);
  }
  dropped.add("merged: a gene ranks by its best row, among genes with as many rows", {},
              scored_rows - kept.size());
  result.notes.push_back(description(
      options.decreasing
          ? message("the test is for terms among the largest scores; without {} it is for the smallest",
                    flag("decreasing"))
          : message("the test is for terms among the smallest scores; with {} it is for the largest",
                    flag("decreasing"))));
  dropped.report({}, "row", result.notes);
  if (kept.empty()) throw InputError("no annotated gene has a score.");
  const Items universe = given.subset(kept);
  result.universe = count_genes(model.contents().genes(), "scores", given);
  result.lists = {result.universe};
  result.notes.push_back(description(result.universe.describe()));

  const Tester tester(model, universe, sorted, result.options);
  result.lists.front().genes = universe;
  result.terms = tester.run(0, indices(universe.size()));
  summarise_tests(tester, result);
  return result;
}

Enrichment with_only(Enrichment result, std::span<const std::size_t> rows) {
  std::vector<EnrichedTerm> terms;
  for (const std::size_t row : rows) terms.push_back(result.terms.at(row));
  result.terms = std::move(terms);
  return result;
}

}  // namespace ontosim
