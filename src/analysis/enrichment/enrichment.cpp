#include "ontosim/analysis/enrichment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "analysis/enrichment/algorithms.hpp"
#include "analysis/enrichment/gene_ranks.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

const std::vector<std::string>& adjustment_names() {
  static const std::vector<std::string> kNames{"bh", "by", "holm", "bonferroni", "none"};
  return kNames;
}

Enrichment start_enrichment(EnrichOptions options, bool by_scores) {
  const EnrichmentAlgorithm& algorithm = choose_algorithm(options.algorithm);
  options.algorithm = algorithm.name;
  options.adjust = adjustment_names()[choose("adjustment", options.adjust, adjustment_names())];
  if (by_scores && !algorithm.takes_scores)
    throw UsageError(fmt::format("{} needs a list of genes, not scores.", algorithm.name));
  if (options.intersect_parents && options.algorithm != "parentchild")
    throw UsageError("--intersect-parents is for parentchild.");
  if (options.decreasing && !by_scores) throw UsageError("--decreasing is for --scores.");
  if (!(options.cutoff > 0 && options.cutoff <= 1))
    throw UsageError("--cutoff must be above 0 and at most 1.");
  if (options.min_size == 0 || options.max_size.value_or(UINT64_MAX) < options.min_size)
    throw UsageError("--min-size must be at least 1, and at most --max-size.");
  return {.options = std::move(options), .by_scores = by_scores};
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

void add_notes(std::string_view what, const Items& items, Enrichment& result) {
  for (const std::string& note : items.notes) result.notes.push_back(fmt::format("{}: {}", what, note));
}

// The universe in every branch, and the tests of any list against it.
struct StudyGene {
  std::string_view label;
  std::string_view name;
};

StudyGene study_gene(const Items& genes, std::size_t i) {
  return {genes.labels[i], genes.names.empty() ? std::string_view() : genes.caption(i)};
}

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
      notes.push_back(
          fmt::format("{}: the tests use a universe of {}", in.branch->name, counted(in.size(), "gene")));
    return notes;
  }

  /// `labels` are by position in the universe, and empty for the genes outside the study.
  std::vector<EnrichedTerm> run(Index list, std::span<const StudyGene> labels) const {
    std::vector<Found> found;
    for (const BranchUniverse& in : branches_) test_branch(in, labels, found);
    std::ranges::sort(found, {}, [](const Found& x) {
      return std::pair(x.result.log_p, x.in->branch->graph.term_of[x.result.node]);
    });
    std::vector<double> log_p(found.size());
    std::ranges::transform(found, log_p.begin(), [](const Found& x) { return x.result.log_p; });
    const std::vector<double> adjusted = adjust_sorted_logs(
        log_p, tested_, static_cast<Adjustment>(choose({}, options_.adjust, adjustment_names())));
    std::vector<EnrichedTerm> terms;
    for (std::size_t i = 0; i < found.size() && adjusted[i] <= std::log(options_.cutoff); ++i)
      terms.push_back(row_of(list, found[i], adjusted[i], labels));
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

  void test_branch(const BranchUniverse& in, std::span<const StudyGene> labels,
                   std::vector<Found>& found) const {
    std::vector<Index> study = indices(by_scores_ ? 0 : in.size());
    std::erase_if(study, [&](Index gene) { return labels[in.positions[gene]].label.empty(); });
    std::vector<bool> seen(in.genes_below.size());
    for (const TermResult& result :
         choose_algorithm(options_.algorithm)
             .run({in, study, by_scores_, options_.min_size, options_.intersect_parents})) {
      seen[result.node] = true;
      if (within_limits(in, result.node)) found.push_back({&in, result, study.size()});
    }
    // Terms without a hit count as tests either way, but only this cut-off lists them.
    for (Node node = 0; options_.cutoff == 1 && node < seen.size(); ++node) {
      if (!seen[node] && within_limits(in, node)) found.push_back({&in, {node, 0, 0}, study.size()});
    }
  }

  EnrichedTerm row_of(Index list, const Found& found, double log_adjusted,
                      std::span<const StudyGene> labels) const {
    constexpr std::size_t kBestGenes = 20;
    const BranchUniverse& in = *found.in;
    const auto genes = in.genes_below[found.result.node];
    std::string typed;
    std::string names;
    for (const Index gene : genes.first(std::min(genes.size(), by_scores_ ? kBestGenes : SIZE_MAX))) {
      const auto [label, name] = labels[in.positions[gene]];
      if (!label.empty()) typed.append(typed.empty() ? "" : ",").append(label);
      if (!name.empty()) names.append(names.empty() ? "" : ",").append(name);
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
            std::move(typed),
            std::move(names)};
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
    bytes += term.name.capacity() + term.genes.capacity() + term.gene_names.capacity();
  return bytes;
}

std::vector<EnrichedTerm> joined(std::vector<std::vector<EnrichedTerm>> by_list) {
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
  if (result.terms_tested == 0) throw InputError("no term is within the size limits. Lower --min-size.");
  result.notes.push_back(fmt::format(
      "{} tested by {} with {}, adjusted by {}; {} at or below {:g}", counted(tester.tested(), "term"),
      result.options.algorithm, result.by_scores ? "the Kolmogorov-Smirnov test" : "Fisher's test",
      result.options.adjust, counted(result.terms.size(), "result"), result.options.cutoff));
}

}  // namespace

Settings EnrichOptions::settings() const {
  return {{"algorithm", algorithm},
          {"adjust", adjust},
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
  const Similarity names(model);
  const Genes& genes = model.contents().genes();
  Interner distinct;
  for (const Group& list : study.lists) {
    for (const std::string& name : list.members) distinct(name);
  }
  const Items in_lists = names.find(ItemKind::gene, distinct.strings(), Remarks::on_names);
  require_usable(in_lists, options.strict);
  result.missing = in_lists.missing;
  add_notes("study", in_lists, result);

  const Items given = study.universe ? names.find(ItemKind::gene, *study.universe, Remarks::on_names)
                                     : names.all(ItemKind::gene);
  require_usable(given, options.strict);
  if (study.universe) add_notes("universe", given, result);
  result.universe = count_genes(
      genes, study.universe ? "universe" : "universe (none was given, so all annotated genes)", given);
  result.notes.push_back(result.universe.describe());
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
      outside.add("left out, not in the universe", usable.labels[i]);
      result.missing.push_back({usable.labels[i], "not in the universe"});
    }
    result.notes.push_back(counts.describe() + (inside < counts.annotated
                                                    ? fmt::format(", {} in the universe", with_commas(inside))
                                                    : ""));
    if (study.lists.size() == 1 && inside == 0)
      throw InputError("no gene of the study is in the universe, which must hold the study too.");
  }
  for (std::size_t i = 0; i < study.directions.size(); ++i)
    result.lists.at(i).direction = study.directions[i];
  outside.report("study: ", "gene", result.notes);
  if (options.strict && !result.missing.empty())
    throw InputError(fmt::format("--strict allows no missing gene. {}.", result.notes.back()));

  result.has_gene_names = !in_lists.names.empty();
  const Tester tester(model, universe, {}, result.options);
  std::vector<std::vector<EnrichedTerm>> by_list(lists.size());
  // The model and the tester take about 3 kB a gene.
  std::atomic<std::size_t> bytes = universe.size() * 3000;
  parallel_for(lists.size(), execution, "testing", [&](std::size_t list, unsigned) {
    std::vector<StudyGene> labels(universe.size());
    for (std::size_t i = 0; i < lists[list].size(); ++i) {
      if (const Index at = position_of(lists[list].indices[i], universe.indices); at != kNone)
        labels[at] = study_gene(lists[list], i);
    }
    by_list[list] = tester.run(to_index(list), labels);
    after_holding(bytes += bytes_of(by_list[list]), "the listed terms, which a lower --cutoff would limit,",
                  execution);
  });
  result.terms = joined(std::move(by_list));
  summarise_tests(tester, result);
  return result;
}

Enrichment enrich(const Model& model, const std::vector<GeneScore>& scores, const EnrichOptions& options,
                  const Execution& /*execution*/) {
  Enrichment result = start_enrichment(options, true);
  std::vector<std::string> names;
  names.reserve(scores.size());
  for (const GeneScore& score : scores) names.push_back(score.gene);
  const Items given = Similarity(model).find(ItemKind::gene, std::move(names), Remarks::on_names);
  require_usable(given, options.strict);
  result.missing = given.missing;
  result.notes = given.notes;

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
  result.notes.emplace_back(
      options.decreasing
          ? "the test is for terms among the largest scores; without --decreasing it is for the smallest"
          : "the test is for terms among the smallest scores; with --decreasing it is for the largest");
  dropped.report({}, "row", result.notes);
  if (kept.empty()) throw InputError("no annotated gene has a score.");
  const Items universe = given.subset(kept);
  result.universe = count_genes(model.contents().genes(), "scores", given);
  result.lists = {result.universe};
  result.notes.push_back(result.universe.describe());

  const Tester tester(model, universe, sorted, result.options);
  std::vector<StudyGene> labels(universe.size());
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = study_gene(universe, i);
  result.has_gene_names = !universe.names.empty();
  result.terms = tester.run(0, labels);
  summarise_tests(tester, result);
  return result;
}

Table enrichment_table(const Enrichment& enrichment) {
  const std::vector<EnrichedTerm>& terms = enrichment.terms;
  Table table(terms.size());
  if (enrichment.lists.size() > 1)
    table.add_text("list", [&](std::size_t i) { return enrichment.lists[terms[i].list].name; });
  table.add_text("term", [&](std::size_t i) { return terms[i].term; })
      .add_text("name", [&](std::size_t i) { return terms[i].name; })
      .add_text("branch", [&](std::size_t i) { return terms[i].branch; })
      .add("annotated", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(terms[i].annotated); })
      .add("significant", ColumnKind::count, [&](std::size_t i) { return terms[i].significant; })
      .add("expected", ColumnKind::score, [&](std::size_t i) { return terms[i].expected; })
      .add("fold_enrichment", ColumnKind::score,
           [&](std::size_t i) { return terms[i].significant / terms[i].expected; })
      .add("p_value", ColumnKind::from_log, [&](std::size_t i) { return terms[i].log_p; })
      .add("p_adjusted", ColumnKind::from_log, [&](std::size_t i) { return terms[i].log_adjusted; })
      .add_text("genes", [&](std::size_t i) { return terms[i].genes; });
  if (enrichment.has_gene_names)
    table.add_text("gene_names", [&](std::size_t i) { return terms[i].gene_names; });
  return table;
}

}  // namespace ontosim
