#include "report/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/contents.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/report/overview.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kThresholdPaper = "Bettembourg, Diot and Dameron 2015, PLoS ONE 10(7):e0133579";
constexpr std::string_view kParticularityPaper = "Bettembourg, Diot and Dameron 2014, PLoS ONE 9(1):e86525";

std::string cited(const std::vector<MeasureInfo>& measures, const std::string& name) {
  return fmt::format("{} ({})", name, std::ranges::find(measures, name, &MeasureInfo::name)->citation);
}

std::string p_clause(double p) {
  return fmt::format("p {}{}", p_text(p).starts_with('<') ? "" : "= ", p_text(p));
}

std::string permutation_text(const ThresholdResult& result) {
  const PermutationTest& test = result.permutation;
  const std::string text =
      fmt::format("{} ({} {} of the {})", p_clause(test.p),
                  test.exact ? "all " + with_commas(test.draws) : with_commas(test.draws),
                  test.exact ? "arrangements" : "shuffles",
                  result.evidence == EvidenceKind::groups
                      ? "genes' groups"
                      : (result.evidence == EvidenceKind::scores ? "pairs' labels" : "genes"));
  return result.needs_permutation() ? text : text + "; too few to reach significance, so not required";
}

std::string resampled_units(const ThresholdResult& result) {
  if (result.evidence == EvidenceKind::scores) return "scores within S and N";
  return result.evidence == EvidenceKind::groups ? "genes within groups" : "genes";
}

void add_threshold_facts(const ThresholdResult& result, Facts& facts) {
  facts.emplace_back("false negatives",
                     fmt::format("{} of {} (S)", percent_text(result.best.false_negative_rate, 3),
                                 counted(result.similar.count, "similar pair")));
  facts.emplace_back("false positives",
                     fmt::format("{} of {} (N)", percent_text(result.best.false_positive_rate, 3),
                                 counted(result.dissimilar.count, "dissimilar pair")));
  if (result.interval.draws > 0) {
    facts.emplace_back("95% interval", fmt::format("{:.3f} to {:.3f} ({} draws of {})", result.interval.low,
                                                   result.interval.high, with_commas(result.interval.draws),
                                                   resampled_units(result)));
  }
  double lowest = NAN;
  double highest = NAN;
  for (const GroupLeftOut& left_out : result.left_out) {
    lowest = std::fmin(lowest, left_out.rates.threshold);
    highest = std::fmax(highest, left_out.rates.threshold);
  }
  if (!std::isnan(lowest))
    facts.emplace_back("without one group", fmt::format("{:.3f} to {:.3f}", lowest, highest));
  if (!result.similarity) return;
  std::string_view heading = "random gene pairs";
  for (const ChanceAtDepth& chance : result.chance_by_depth) {
    if (chance.terms_a != chance.terms_b) continue;
    facts.emplace_back(heading, fmt::format("{:>5} reach it with {} terms each", percent_text(chance.share),
                                            chance.terms_a));
    heading = "";
  }
  facts.emplace_back("particularity threshold",
                     fmt::format("{:.3f}, leaving {} of pairs uninformative", result.particularity.threshold,
                                 percent_text(result.particularity.uninformative, 2)));
}

std::string chance_range(const ThresholdResult& result) {
  double least = NAN;
  double most = NAN;
  for (const ChanceAtDepth& chance : result.chance_by_depth) {
    least = std::fmin(least, chance.share);
    most = std::fmax(most, chance.share);
  }
  return fmt::format("from {} to {}", percent_text(least), percent_text(most));
}

std::string evidence_methods(const ThresholdResult& result) {
  const std::string pairs = fmt::format("{} and {}", counted(result.similar.count, "similar pair"),
                                        counted(result.dissimilar.count, "dissimilar pair"));
  if (result.evidence == EvidenceKind::scores)
    return fmt::format("The scores of {} were analysed with ontosim {}.", pairs, version());
  const std::string genes = fmt::format("{} of {} could be scored", with_commas(result.genes_used),
                                        counted(result.genes_given, "gene"));
  if (result.evidence == EvidenceKind::labelled_pairs)
    return fmt::format("{} In the labelled pairs, {}, giving {}.", scoring_methods(*result.similarity), genes,
                       pairs);
  return fmt::format("{} In {}, {}; pairs within a group were taken as similar, giving {}.",
                     scoring_methods(*result.similarity), counted(result.groups, "group"), genes, pairs);
}

// GO asks for two papers, and the release's date and DOI: https://geneontology.org/docs/go-citation-policy/
std::string cited_ontology(const Release& release) {
  constexpr std::string_view kGo = "go ";
  if (!release.ontology.starts_with(kGo)) return "the ontology " + release.ontology;
  return fmt::format(
      "the Gene Ontology (Ashburner et al. 2000, Nature Genetics 25:25; The Gene Ontology Consortium 2026, "
      "Nucleic Acids Research 54:D1779), release {} ({})",
      release.date.empty() ? release.ontology.substr(kGo.size()) : release.date,
      release.doi.empty() ? "all releases are archived under doi:10.5281/zenodo.1205166"
                          : "doi:" + release.doi);
}

}  // namespace

// Another tool's scores can be on any scale.
std::string score_text(double score) {
  return score != 0 && std::abs(score) < 1e-4 ? fmt::format("{:.4g}", score)
                                              : format_number(score, ColumnKind::score);
}

std::string percent_text(double share, int decimals) {
  return std::isnan(share) ? "NA" : fmt::format("{:.{}f}%", 100 * share, decimals);
}

std::string p_text(double p) {
  if (std::isnan(p)) return "NA";
  return p < 1e-300 ? "< 1e-300" : fmt::format("{:.3g}", p);
}

std::string measure_label(const Similarity& similarity, ItemKind kind) {
  const MeasureOptions& options = similarity.options();
  std::vector<std::string> parts{name_or_empty(options.measure),
                                 kind == ItemKind::term ? "" : options.combine.name(),
                                 options.normalize == Normalization::none ? "" : options.normalize.name(),
                                 fmt::format("{}", fmt::join(similarity.model().options().branches, "+"))};
  std::erase(parts, "");
  return listed(parts);
}

std::string blocks_caption(std::size_t items, const std::string& noun) {
  if (items <= MatrixOverview::kMostCells) return {};
  return fmt::format(" Each cell is the mean of a block of neighbouring {}s, and is named after one of them.",
                     noun);
}

std::string scoring_methods(const Similarity& similarity, ItemKind kind) {
  return model_methods("Semantic similarity", similarity.model()) + " " + measure_methods(similarity, kind);
}

std::string model_methods(const std::string& what, const Model& used) {
  const ModelOptions& model = used.options();
  const Release release = used.data().release();
  if (release.holds_gene_sets)
    return fmt::format("{} was computed with ontosim {} on the gene sets of {}.", what, version(),
                       release.annotations);
  std::string text =
      fmt::format("{} was computed with ontosim {} on {}, in {}, along the relations {}.", what, version(),
                  cited_ontology(release), listed(model.branches), listed(model.relations));
  if (!release.annotations.empty()) {
    std::vector<std::string> dropped = model.exclude_evidence;
    if (!model.keep_root) dropped.insert(dropped.end(), {"ND", "annotations to the root"});
    dropped.insert(dropped.end(), model.exclude_terms.begin(), model.exclude_terms.end());
    dropped.insert(dropped.end(), model.exclude_qualifiers.begin(), model.exclude_qualifiers.end());
    dropped.emplace_back("NOT");
    text += fmt::format(
        " Annotations came from {}, with {}, leaving out {}.", release.annotations,
        model.evidence.empty() ? "any evidence" : "the evidence " + listed(model.evidence, SIZE_MAX),
        listed(dropped, SIZE_MAX));
  }
  return text;
}

std::string measure_methods(const Similarity& similarity, ItemKind kind) {
  const ModelOptions& model = similarity.model().options();
  const MeasureOptions& options = similarity.options();
  std::string text;
  if (options.measure)
    text += fmt::format(" Terms were scored by {}.", cited(term_measures(), options.measure->name()));
  if (kind != ItemKind::term) {
    text += fmt::format(" Genes were scored by {}{}.", cited(gene_measures(), options.combine.name()),
                        options.normalize == Normalization::none
                            ? ""
                            : ", with the normalisation " + options.normalize.name());
    if (model.branches.size() > 1)
      text += fmt::format(" Branches were combined by their {}{}.",
                          options.branch_weights.empty() ? "" : "weighted ",
                          options.across == Across::mean_all ? "mean, in which one that a gene lacks counts 0"
                                                             : name_or_empty(options.across));
  }
  if (kind == ItemKind::gene_set)
    text += fmt::format(" Sets were scored by {} over their genes.", name_or_empty(options.set_combine));
  return fmt::format("{} Information content, where used, followed the model '{}'.", text.substr(1),
                     similarity.model().contents().ic_name);
}

std::string threshold_answer(const ThresholdResult& result) {
  const std::string measure =
      result.similarity ? fmt::format(" ({})", measure_label(*result.similarity)) : "";
  if (!result.refusal.empty()) return fmt::format("No threshold{}: {}.", measure, result.refusal);
  return fmt::format("Similarity threshold: {}{}. A pair that scores this or more counts as similar.",
                     score_text(result.best.threshold), measure);
}

Facts threshold_facts(const ThresholdResult& result) {
  Facts facts;
  if (result.refusal.empty()) add_threshold_facts(result, facts);
  facts.emplace_back("tau_N",
                     fmt::format("{}, the lowest score in S (its lower whisker is at {})",
                                 score_text(result.similar.min), score_text(result.similar.lower_whisker)));
  facts.emplace_back(
      "tau_S", fmt::format("{}, the highest score in N (its upper whisker is at {})",
                           score_text(result.dissimilar.max), score_text(result.dissimilar.upper_whisker)));
  if (!result.overlap && result.refusal.empty())
    facts.emplace_back("overlap", "none; the threshold is the midpoint of the gap");
  facts.emplace_back("mean scores", fmt::format("{} in S, {} in N", score_text(result.similar.mean),
                                                score_text(result.dissimilar.mean)));
  facts.emplace_back("ROC AUC", score_text(result.auc));
  const WelchTest& welch = result.welch;
  facts.emplace_back("Welch's test",
                     std::isfinite(welch.df)
                         ? fmt::format("t = {:.3f}, df = {:.1f}, {}", welch.t, welch.df, p_clause(welch.p))
                         : "not defined: the scores are too few, or do not vary");
  if (result.permutation.draws > 0) facts.emplace_back("permutation test", permutation_text(result));
  if (!result.similarity) return facts;
  facts.emplace_back(
      "genes", fmt::format("{} of {} used{}", with_commas(result.genes_used), with_commas(result.genes_given),
                           result.groups > 0 ? ", in " + counted(result.groups, "group") : ""));
  return facts;
}

std::string threshold_methods(const ThresholdResult& result) {
  std::string text = evidence_methods(result);
  if (!result.ranking.empty())
    text +=
        fmt::format(" This measure had the largest area under the ROC curve of {} tried on the same pairs.",
                    result.ranking.size());
  text +=
      fmt::format(" The two kinds of pair were compared by Welch's t-test ({})", p_clause(result.welch.p));
  if (result.permutation.draws > 0)
    text += fmt::format(" and a one-sided permutation test, {}", permutation_text(result));
  if (!result.refusal.empty())
    return fmt::format("{}. No threshold was set, as {} ({}).", text, result.refusal, kThresholdPaper);
  text += fmt::format(
      ". The threshold, {:.3f}, minimises the sum of the false negative rate ({}) and the false positive "
      "rate ({}) over {} ({}).",
      result.best.threshold, percent_text(result.best.false_negative_rate),
      percent_text(result.best.false_positive_rate),
      result.options.step && result.overlap ? fmt::format("a grid of step {:g}", *result.options.step)
                                            : "all possible cuts",
      kThresholdPaper);
  if (result.interval.draws > 0) {
    text += fmt::format(" Its 95% interval, {:.3f} to {:.3f}, comes from resampling {} {} times (seed {}).",
                        result.interval.low, result.interval.high, resampled_units(result),
                        result.interval.draws, result.options.seed);
  }
  if (!result.similarity) return text;
  return text + fmt::format(
                    " Of random pairs of annotated genes, {} reach it, depending on their numbers of terms. "
                    "The particularity threshold, after "
                    "{}, is {:.3f}.",
                    chance_range(result), kParticularityPaper, result.particularity.threshold);
}

std::string comparison_answer(const Comparison& comparison) {
  const auto& [a, b] = comparison.sides;
  return fmt::format("{} and {}: {}.", a.caption, b.caption, comparison.verdict);
}

Facts comparison_facts(const Comparison& comparison, const Similarity& similarity) {
  const auto& [a, b] = comparison.sides;
  const std::string_view others = a.kind == ItemKind::gene && b.kind == ItemKind::gene
                                      ? "random pairs that are annotated as deeply"
                                      : "random sets of the same sizes";
  Facts facts{
      {"similarity", fmt::format("{} ({})", score_text(comparison.similarity), measure_label(similarity))}};
  for (const ComparedSide& side : comparison.sides) {
    std::string& text =
        facts.emplace_back("particularity of " + side.caption, score_text(side.particularity)).second;
    if (!comparison.calibration && side.is_particular)
      text += *side.is_particular ? ", more than is usual for a similar pair"
                                  : ", no more than is usual for a similar pair";
  }
  if (!similarity.options().is_relatedness()) {
    facts.emplace_back("relatedness", fmt::format("{} ({})", score_text(comparison.relatedness),
                                                  fmt::join(comparison.relatedness_branches, "+")));
  }
  if (!std::isnan(comparison.p_value)) {
    facts.emplace_back("p-value",
                       fmt::format("{}, of the {}, against {}", p_text(comparison.p_value),
                                   comparison.judges_similarity ? "similarity" : "relatedness", others));
  }
  facts.emplace_back("pattern", comparison.pattern);
  if (const auto& calibration = comparison.calibration) {
    const double particularity = calibration->particularity_threshold;
    facts.emplace_back(
        "thresholds",
        fmt::format("similarity {}{}, from {}", score_text(calibration->threshold),
                    std::isnan(particularity) ? "" : fmt::format(", particularity {:.3f}", particularity),
                    calibration->source));
    facts.emplace_back("by chance", fmt::format("{} of {} reach the threshold",
                                                percent_text(calibration->random_pair_share), others));
  }
  return facts;
}

std::string comparison_methods(const Comparison& comparison, const Similarity& similarity) {
  std::string text = fmt::format(
      "{} Particularity, after {}, weighed terms by their {}.",
      scoring_methods(similarity, comparison.sides[0].kind), kParticularityPaper,
      similarity.options().informativeness == Informativeness::sv ? "semantic value" : "information content");
  if (const auto& calibration = comparison.calibration) {
    return text + fmt::format(
                      " The threshold for similarity ({:.3f}), and any for particularity, came from {} ({}).",
                      calibration->threshold, calibration->source, kThresholdPaper);
  }
  text += fmt::format(
      " The verdict rests on {}, against random genes or terms that are annotated as deeply: similar up to p "
      "= {:g}, and "
      "borderline up to {:g}. A side is particular if it has more of its own than in three quarters of the "
      "most similar such pairs.",
      comparison.judges_similarity ? "that score"
                                   : "ontosim's relatedness in " + listed(comparison.relatedness_branches),
      kSimilarLevel, kBorderlineLevel);
  return text;
}

}  // namespace ontosim
