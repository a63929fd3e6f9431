// Enrichment in a ranking of all genes.
#include <algorithm>

#include "analysis/enrichment/gene_ranks.hpp"
#include "analysis/enrichment/tester.hpp"
#include "base/checksum.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

// Under GSEA, a name without a usable gene keeps its place, under a number beyond the data set's.
std::vector<ScoredRow> scored_rows(const Items& given, std::span<const GeneScore> scores, const Model& model,
                                   Test test, Tally& dropped) {
  Interner others;
  std::vector<ScoredRow> rows;
  for (Index i = 0; i < scores.size(); ++i) {
    const bool is_missing = given.indices[i] == Items::kMissing;
    if (is_missing && test != Test::gsea) continue;
    if (std::isnan(scores[i].value)) {
      dropped.add("dropped, without a score");
    } else {
      rows.push_back({scores[i].value,
                      is_missing ? to_index(model.contents().genes().size() + others(given.labels[i]))
                                 : given.indices[i],
                      i});
    }
  }
  return rows;
}

std::vector<ScoredRow> ranked_for_ks(std::vector<ScoredRow> rows, bool decreasing) {
  for (ScoredRow& row : rows) row.score = decreasing ? -row.score : row.score;
  return one_row_per_gene(std::move(rows));
}

// Genes are put in the order of how far they are from 0, as KS puts them, and get the absolute scores in that
// order. Where each gene has one row, that changes no score. Ties go by a hash, as IDs would keep gene
// families together.
std::vector<ScoredRow> ranked_for_gsea(std::vector<ScoredRow> rows, std::span<const GeneScore> scores,
                                       const Model& model, Tally& changed) {
  double largest = 0;
  for (const ScoredRow& row : rows)
    largest = std::isinf(row.score) ? largest : std::max(largest, std::abs(row.score));
  // Of a gene's two rows that are equally far from 0, the positive one comes first whatever their order.
  std::ranges::sort(rows, {}, [](const ScoredRow& row) { return std::tuple(row.gene, -row.score); });
  std::vector<Index> row_of(rows.size());
  for (Index i = 0; i < rows.size(); ++i) {
    if (std::isinf(rows[i].score))
      changed.add("with an infinite score, which counts as the largest finite one");
    row_of[i] = rows[i].row;
    rows[i] = {-std::min(std::abs(rows[i].score), largest), rows[i].gene, i};
  }
  rows = one_row_per_gene(std::move(rows));
  std::vector<double> distances;
  for (ScoredRow& row : rows) {
    row.row = row_of[row.row];
    distances.push_back(std::min(std::abs(scores[row.row].value), largest));
  }
  std::ranges::sort(distances, std::greater{});
  for (std::size_t i = 0; i < rows.size(); ++i)
    rows[i].score = std::copysign(distances[i], scores[rows[i].row].value);
  const Strings& ids = model.contents().genes().ids;
  const auto hash_of = [&](const ScoredRow& row) {
    return checksum_of(row.gene < ids.size() ? ids[row.gene] : scores[row.row].gene);
  };
  std::ranges::sort(rows, [&](const ScoredRow& a, const ScoredRow& b) {
    return a.score != b.score ? a.score > b.score : hash_of(a) < hash_of(b);
  });
  return rows;
}

void note_gsea(std::span<const double> sorted, Enrichment& result) {
  constexpr double kManyTies = 0.25;
  result.notes.push_back(
      description(fmt::format("all {} are ranked, with or without a term, and both ends are tested",
                              counted(sorted.size(), "gene"))));
  std::size_t tied = 0;
  for (std::size_t i = 1; i < sorted.size(); ++i) tied += sorted[i] == sorted[i - 1] ? 1U : 0U;
  const std::size_t distinct = sorted.size() - tied;
  if (share_of(tied, sorted.size()) > kManyTies && distinct < EnrichOptions::kUsualMaxSize)
    result.notes.push_back(caution(
        fmt::format("with only {}, much of the ranking is arbitrary", counted(distinct, "different score"))));
  if (sorted.front() <= 0 || sorted.back() >= 0)
    result.notes.push_back(
        caution(message("the scores are all of one sign, which GSEA does not expect; {} tests one end",
                        option("test", "ks"))));
}

}  // namespace

Enrichment enrich(const Model& model, const std::vector<GeneScore>& scores, const EnrichOptions& options,
                  const Execution& execution) {
  Enrichment result = start_enrichment(model, options, scores, true);
  const Test test = result.method.test;
  std::vector<std::string> names;
  names.reserve(scores.size());
  for (const GeneScore& score : scores) names.push_back(score.gene);
  const Items given = model.find(ItemKind::gene, std::move(names));
  require_usable(given, options.strict);
  result.missing = given.missing;
  add_notes({}, given, true, result);

  Tally changed;
  std::vector<ScoredRow> rows = scored_rows(given, scores, model, test, changed);
  const std::size_t scored = rows.size();
  if (scored == 0) throw InputError("no annotated gene has a score.");
  rows = test == Test::gsea ? ranked_for_gsea(std::move(rows), scores, model, changed)
                            : ranked_for_ks(std::move(rows), options.decreasing);
  changed.add("merged: a gene ranks by its best row, among genes with as many rows", {},
              scored - rows.size());
  std::vector<Index> positions;
  std::vector<double> sorted;
  for (const ScoredRow& row : rows) {
    positions.push_back(row.row);
    sorted.push_back(row.score);
  }
  if (test == Test::gsea) {
    note_gsea(sorted, result);
  } else {
    result.notes.push_back(description(
        options.decreasing
            ? message("the test is for terms among the largest scores; without {} it is for the smallest",
                      flag("decreasing"))
            : message("the test is for terms among the smallest scores; with {} it is for the largest",
                      flag("decreasing"))));
  }
  changed.report({}, "row", result.notes);

  result.universe = count_genes(model, "scores", given);
  result.notes.push_back(description(result.universe.describe()));
  GeneCounts& list = result.lists.emplace_back(result.universe);
  list.genes = given.subset(positions);
  if (test == Test::gsea) list.scores = sorted;
  Tester tester(model, list.genes.indices, sorted, result, execution);
  result.terms = tester.run(0, indices(sorted.size()));
  tester.finish();
  const auto at_floor =
      std::ranges::count(result.terms, std::log(GseaNull::kSmallestP), &EnrichedTerm::log_p);
  if (test == Test::gsea && at_floor > 0)
    result.notes.push_back(description(fmt::format("{} at most 1e-100, and given as that",
                                                   counted(static_cast<std::size_t>(at_floor), "p-value"))));
  return result;
}

std::vector<SumStep> running_sum(const Enrichment& result, const EnrichedTerm& term) {
  const std::optional<GseaNull>& gsea = result.tested->gsea;
  if (!gsea) throw UsageError("only GSEA has a running sum.");
  const auto [in, node] = result.tested->find(term);
  const std::vector<Index> ranks = in->ranks_of(node);
  std::vector<SumStep> steps;
  for (const auto& [before, after] : gsea->walk().steps(ranks))
    steps.push_back({ranks[steps.size()], before, after});
  return steps;
}

}  // namespace ontosim
