#include "analysis/thresholds/scores.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/grouped_genes.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"

namespace ontosim {
namespace {

using Scores = ThresholdResult::Scores;

// Beyond this, the distributions between groups are too many to read and too small to describe.
constexpr std::size_t kMostGroupsDescribedInPairs = 300;

Summary summary_of(std::span<const Observation> sorted) {
  std::vector<float> values(sorted.size());
  std::ranges::transform(sorted, values.begin(), &Observation::score);
  return summarise(values);
}

// Sorts S and N, and hands them to the result.
void complete(ThresholdResult& result, Scores scores, const Execution& execution) {
  if (scores.similar.empty() || scores.dissimilar.empty()) {
    const bool groups = result.evidence == EvidenceKind::groups;
    throw InputError(message("there is no {} pair with a score. {}{}",
                             scores.similar.empty() ? "similar" : "dissimilar",
                             groups ? "Give two or more groups, each with two or more annotated genes."
                                    : "Give pairs of both kinds.",
                             result.notes.empty() ? "" : message(" {}.", joined(result.notes))));
  }
  parallel_for(2, execution, "sorting", [&](std::size_t side, unsigned) {
    auto& sample = side == 0 ? scores.dissimilar : scores.similar;
    sort_scores(sample);
    (side == 0 ? result.dissimilar : result.similar) = summary_of(sample);
  });
  result.scores = std::make_shared<const Scores>(std::move(scores));
}

ThresholdResult start(EvidenceKind evidence, const Similarity& similarity, const GroupedGenes& grouped) {
  return {.evidence = evidence,
          .similarity = similarity,
          .genes_given = grouped.given,
          .genes_used = grouped.genes.size(),
          .missing = grouped.genes.missing,
          .notes = grouped.genes.notes};
}

// Genes that belong to the same groups.
Lists<Index> strata_of(const Lists<Index>& groups_of_gene) {
  std::map<std::vector<Index>, std::vector<Index>> genes;
  for (Index gene = 0; gene < groups_of_gene.size(); ++gene) {
    genes[{groups_of_gene[gene].begin(), groups_of_gene[gene].end()}].push_back(gene);
  }
  ListsBuilder<Index> strata;
  for (const auto& [groups, members] : genes) strata.add(members);
  return strata.finish();
}

Distribution distribution_of(const Scores& scores, const Lists<Index>& members, Index first, Index second) {
  std::vector<float> values;
  for (const Index a : members[first]) {
    for (const Index b : members[second]) {
      const bool belongs = first == second ? a < b : !scores.share_a_group(a, b);
      if (belongs && !std::isnan(scores.matrix(a, b))) values.push_back(scores.matrix(a, b));
    }
  }
  sort_scores(values);
  return {scores.names[first], first == second ? "" : scores.names[second], first == second,
          summarise(values)};
}

void describe_groups(const Scores& scores, const Lists<Index>& members, ThresholdResult& result,
                     const Execution& execution) {
  std::vector<Pair> compared;
  for (Index group = 0; group < members.size(); ++group) compared.push_back({group, group});
  if (members.size() > kMostGroupsDescribedInPairs) {
    result.notes.push_back(
        description(fmt::format("above {} groups, the scores between groups are described only as a whole",
                                kMostGroupsDescribedInPairs)));
  } else {
    for (Index a = 0; a < members.size(); ++a) {
      for (Index b = a + 1; b < members.size(); ++b) compared.push_back({a, b});
    }
  }
  result.distributions.resize(compared.size());
  parallel_for(compared.size(), execution, "describing", [&](std::size_t i, unsigned) {
    result.distributions[i] = distribution_of(scores, members, compared[i].a, compared[i].b);
  });
}

void note_odd_groups(const Scores& scores, const Lists<Index>& members, Notes& notes) {
  Tally genes;
  for (Index gene = 0; gene < scores.genes.size(); ++gene) {
    if (scores.names_of_unit[gene].size() > 1)
      genes.add("in several groups (a pair that shares any group is similar)", scores.genes.labels[gene]);
  }
  genes.report({}, "gene", notes);
  Tally groups;
  for (Index group = 0; group < members.size(); ++group) {
    if (members[group].size() < 2)
      groups.add(NoteKind::missing, "with fewer than two usable genes, and so no similar pair",
                 scores.names[group]);
  }
  groups.report({}, "group", notes);
}

}  // namespace

ThresholdResult score_evidence(const Similarity& similarity, const Groups& groups, bool strict, bool describe,
                               const Execution& execution) {
  const GroupedGenes grouped = resolve_groups(similarity, groups, strict);
  ThresholdResult result = start(EvidenceKind::groups, similarity, grouped);
  result.groups = groups.size();
  const std::size_t count = grouped.genes.size();
  // The matrices of similarity and particularity, S and N, and a copy of their scores.
  after_holding(count * count * (2 * sizeof(float) + (sizeof(Observation) + sizeof(float)) / 2),
                "all pairs of " + counted(count, "gene"), execution);

  Scores scores{
      .genes = grouped.genes, .names = names_of(groups), .names_of_unit = inverted(grouped.members, count)};
  scores.strata = strata_of(scores.names_of_unit);
  scores.matrix = similarity.matrix(scores.genes, scores.genes,
                                    after_holding(count * count * sizeof(float), "the matrix", execution));
  note_odd_groups(scores, grouped.members, result.notes);

  Tally dropped;
  scores.dissimilar.reserve(count * (count - 1) / 2);
  for (Index a = 0; a < count; ++a) {
    for (Index b = a + 1; b < count; ++b) {
      const float score = scores.matrix(a, b);
      if (std::isnan(score)) {
        dropped.add("left out, without a score");
      } else {
        (scores.share_a_group(a, b) ? scores.similar : scores.dissimilar).push_back({score, a, b});
      }
    }
  }
  dropped.report({}, "pair", result.notes);
  if (describe) describe_groups(scores, grouped.members, result, execution);
  complete(result, std::move(scores), execution);
  return result;
}

ThresholdResult score_evidence(const Similarity& similarity, const LabelledPairs& pairs, bool strict,
                               bool /*describe*/, const Execution& execution) {
  if (pairs.similar.size() != pairs.list.pairs.size()) throw UsageError("every pair needs one label.");
  Groups each_name;
  for (const std::string& name : pairs.list.names) each_name.push_back({name, {name}});
  const GroupedGenes grouped = resolve_groups(similarity, each_name, strict);
  ThresholdResult result = start(EvidenceKind::labelled_pairs, similarity, grouped);

  Tally dropped;
  std::vector<std::tuple<Index, Index, bool>> usable;
  for (std::size_t i = 0; i < pairs.similar.size(); ++i) {
    const auto a = grouped.members[pairs.list.pairs[i].a];
    const auto b = grouped.members[pairs.list.pairs[i].b];
    if (a.empty() || b.empty()) {
      dropped.add("left out, with a missing gene");
    } else if (a[0] == b[0]) {
      dropped.add("left out, of a gene with itself");
    } else {
      usable.emplace_back(std::min(a[0], b[0]), std::max(a[0], b[0]), pairs.similar[i]);
    }
  }
  const std::size_t with_repeats = usable.size();
  sort_unique(usable);
  dropped.add("counted once, though listed again", {}, with_repeats - usable.size());
  std::vector<Pair> distinct;
  distinct.reserve(usable.size());
  for (const auto& [a, b, similar] : usable) distinct.push_back({a, b});
  const std::vector<float> values = similarity.pairs(grouped.genes, distinct, execution);

  Scores scores{.genes = grouped.genes};
  const auto same = [&](std::size_t i, std::size_t j) {
    return j < distinct.size() && distinct[i] == distinct[j];
  };
  for (std::size_t i = 0; i < distinct.size(); ++i) {
    const auto [a, b, similar] = usable[i];
    if (same(i, i + 1) || same(i, i - 1)) {
      if (similar)
        dropped.add(NoteKind::missing, "left out, labelled both ways",
                    scores.genes.labels[a] + " " + scores.genes.labels[b]);
    } else if (std::isnan(values[i])) {
      dropped.add("left out, without a score");
    } else {
      (similar ? scores.similar : scores.dissimilar).push_back({values[i], a, b});
    }
  }
  dropped.report({}, "pair", result.notes);
  scores.strata = {std::vector<Index>{0, to_index(scores.genes.size())}, indices(scores.genes.size())};
  complete(result, std::move(scores), execution);
  result.distributions = {{"similar pairs", {}, true, result.similar},
                          {"dissimilar pairs", {}, false, result.dissimilar}};
  return result;
}

ThresholdResult score_evidence(const LabelledScores& labelled) {
  ThresholdResult result{.evidence = EvidenceKind::scores};
  Scores scores{.names = labelled.comparisons};
  const Index count = to_index(labelled.scores.size());
  std::map<std::pair<bool, Index>, std::vector<float>> by_comparison;
  std::vector<Index> comparisons;
  for (Index i = 0; i < count; ++i) {
    const LabelledScore& row = labelled.scores[i];
    if (!std::isfinite(row.value) || row.comparison >= scores.names.size())
      throw UsageError("every score must be finite and name a comparison.");
    (row.similar ? scores.similar : scores.dissimilar).push_back({row.value, i, count});
    by_comparison[{!row.similar, row.comparison}].push_back(row.value);
    comparisons.push_back(row.comparison);
  }
  scores.names_of_unit = {indices(count + 1), std::move(comparisons)};
  scores.strata = group_into_lists<Index>(2, [&](auto emit) {
    for (Index i = 0; i < count; ++i) emit(labelled.scores[i].similar ? 0 : 1, i);
  });
  for (auto& [key, values] : by_comparison) {
    sort_scores(values);
    result.distributions.push_back({scores.names[key.second], {}, !key.first, summarise(values)});
    result.groups += key.first ? 0U : 1U;
  }
  complete(result, std::move(scores), {});
  return result;
}

}  // namespace ontosim
