#include "similarity/options.hpp"

#include <fmt/format.h>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "similarity/catalog.hpp"
#include "similarity/terms/weighted_ancestors.hpp"

namespace ontosim {
namespace {

void require(bool holds, const Message& reason) {
  if (!holds) throw UsageError(reason + ".");
}

void require_combiner(const char* keyword, Combine combine) {
  require(row_of(combine).is<CombinerFactory*>(),
          message("{} takes a measure that combines scores, such as bma or max; {} does not", option(keyword),
                  name_of(combine)));
}

// Both measures, and what particularity weighs.
void choose_measures(MeasureOptions& o) {
  const GeneMeasureRow& genes = row_of(o.combine);
  if (genes.is<GraphFactory>()) {
    require(!o.measure, message("{} compares the genes' terms themselves, so it takes no {}", genes.name,
                                option("measure")));
  } else if (!o.measure) {
    o.measure = genes.is<ByPrototypes>() ? Measure::jiang_conrath : Measure::wang;
  }
  if (!o.set_combine) o.set_combine = genes.is<CombinerFactory*>() ? o.combine : MeasureOptions{}.combine;
  require_combiner("set_combine", *o.set_combine);
  if (!o.informativeness)
    o.informativeness = o.measure == Measure::wang ? Informativeness::sv : Informativeness::ic;
}

// Resets the options that the measures do not use, and says what each of those is for.
Notes drop_unused(MeasureOptions& o) {
  Notes dropped;
  const auto only_if = [&]<class T>(bool used, T& value, const Message& reason) {
    if (used || value == T{}) return;
    value = T{};
    dropped.push_back(description(reason));
  };
  only_if(o.measure == Measure::wang || o.informativeness == Informativeness::sv, o.weights,
          message("{} is for wang", option("weights")));
  only_if(o.measure == Measure::fussimeg, o.alpha, message("{} is for fussimeg", option("alpha")));
  only_if(o.measure == Measure::fussimeg, o.beta, message("{} is for fussimeg", option("beta")));
  only_if(o.measure == Measure::kernel_power || o.measure == Measure::kernel_exp, o.kernel_steps,
          message("{} is for kernel-power and kernel-exp", option("kernel_steps")));
  only_if(o.measure == Measure::tcss, o.tcss_cutoff, message("{} is for tcss", option("tcss_cutoff")));
  // A run has a seed whatever its measure.
  if (o.combine != Combine::prototypes) o.prototypes.seed = PrototypeOptions{}.seed;
  only_if(o.combine == Combine::prototypes, o.prototypes,
          message("the options on prototypes are for {}", option("combine", "prototypes")));
  return dropped;
}

void normalise_parameters(MeasureOptions& o, const Model& model) {
  if (o.measure == Measure::fussimeg) {
    o.alpha = o.alpha.value_or(MeasureOptions::kUsualAlpha);
    o.beta = o.beta.value_or(MeasureOptions::kUsualBeta);
    require(o.alpha >= 0 && o.alpha <= 100 && o.beta >= 0 && o.beta <= 1,
            message("{} must be from 0 to 100, and {} from 0 to 1", option("alpha"), option("beta")));
  }
  if (o.measure == Measure::kernel_power || o.measure == Measure::kernel_exp) {
    o.kernel_steps = o.kernel_steps.value_or(MeasureOptions::kUsualKernelSteps);
    require(o.kernel_steps >= 1U && o.kernel_steps <= 1000U,
            message("{} must be from 1 to 1,000", option("kernel_steps")));
  }
  require(!o.tcss_cutoff || *o.tcss_cutoff >= 0, message("{} cannot be negative", option("tcss_cutoff")));
  PrototypeOptions& p = o.prototypes;
  if (o.combine != Combine::prototypes) return;
  if (!p.fit_on) p.fit_on = model.options().preset == Preset::gosim ? FitOn::given : FitOn::all;
  require_combiner("prototype_combine", p.combine);
  require(p.count >= 1 && p.count <= 5000 && p.genes.size() <= 5000, "there must be 1 to 5,000 prototypes");
  require(p.genes.empty() || p.choice != PrototypeChoice::random,
          "your own prototypes cannot also be drawn at random");
  require(p.components != 0U && (p.pca || !p.components),
          message("{} must be at least 1, and needs PCA", option("components")));
  if (!p.pca && p.choice != PrototypeChoice::mixture) p.fit_on = FitOn::all;
  require(p.fit_on == FitOn::all || o.normalize == Normalization::none,
          message("{} needs a gene's score with itself, which {} leaves open", option("normalize"),
                  option("fit_on", "given")));
}

// Weights under their exact `names`, without those that only repeat the usual one.
template <class Usual>
std::map<std::string, double> normalised_weights(const std::map<std::string, double>& weights,
                                                 std::string_view what, const std::vector<std::string>& names,
                                                 double most, const Usual& usual) {
  std::map<std::string, double> normal;
  for (const auto& [typed, weight] : weights) {
    require(weight >= 1e-6 && weight <= most,
            fmt::format("the weight of {} must be from 0.000001 to {:g}", typed, most));
    const std::string& name = names[choose(what, typed, names)];
    if (weight != usual(name)) normal[name] = weight;
  }
  return normal;
}

std::vector<std::string> assignments(const std::map<std::string, double>& weights) {
  std::vector<std::string> texts;
  texts.reserve(weights.size());
  for (const auto& [name, weight] : weights) texts.push_back(fmt::format("{}={}", name, weight));
  return texts;
}

Across usual_across(const MeasureOptions& o, const Model& model) {
  if (model.options().branches.size() == 1) return Across::mean;
  return o.is_plain_relatedness() && o.branch_weights.empty() ? Across::sum : Across::mean_all;
}

}  // namespace

MeasureOptions normalised(const MeasureOptions& options, const Model& model) {
  MeasureOptions o = options;
  choose_measures(o);
  const Notes unused = drop_unused(o);
  require(unused.empty(), joined(unused));
  normalise_parameters(o, model);
  o.weights =
      normalised_weights(o.weights, "followed relation", model.options().relations, 1, published_weight);
  if (!o.across) o.across = usual_across(o, model);
  require(!o.rows_are_queries || (o.is_plain_relatedness()),
          "queries are scored by plain relatedness, or by another measure");
  require(
      o.across != Across::sum || o.branch_weights.empty(),
      message("{} is the plain sum, so it takes no {}", option("across", "sum"), option("branch_weights")));
  o.branch_weights = normalised_weights(o.branch_weights, "chosen branch", model.options().branches, 1e6,
                                        [](const std::string&) { return 1.0; });
  return o;
}

Settings settings_of(const MeasureOptions& o) {
  const PrototypeOptions& p = o.prototypes;
  Settings all{{"measure", Setting::of(o.measure)},
               {"combine", o.combine.name()},
               {"normalize", o.normalize.name()},
               {"set_combine", Setting::of(o.set_combine)},
               {"across", Setting::of(o.across)},
               {"branch_weights", assignments(o.branch_weights)},
               {"weights", assignments(o.weights)},
               {"informativeness", Setting::of(o.informativeness)},
               {"alpha", Setting::of(o.alpha)},
               {"beta", Setting::of(o.beta)},
               {"kernel_steps", Setting::of(o.kernel_steps)},
               {"tcss_cutoff", Setting::of(o.tcss_cutoff)}};
  if (o.combine != Combine::prototypes) return all;
  all.insert(all.end(), {{"prototypes", p.choice.name()},
                         {"prototype_genes", p.genes},
                         {"prototype_count", p.count},
                         {"prototype_seed", p.choice == PrototypeChoice::random ? p.seed : Setting::Value()},
                         {"prototype_combine", p.combine.name()},
                         {"pca", p.pca},
                         {"components", Setting::of(p.components)},
                         {"scale", p.scale},
                         {"fit_on", Setting::of(p.fit_on)}});
  return all;
}

std::vector<MeasureOptions> measure_variants(const MeasureOptions& base,
                                             std::span<const OneOf<Measure>> measures,
                                             std::span<const OneOf<Combine>> combiners) {
  using Measures = std::vector<std::optional<OneOf<Measure>>>;
  const Measures of_terms =
      measures.empty() ? Measures{base.measure} : Measures(measures.begin(), measures.end());
  if (combiners.empty()) combiners = {&base.combine, 1};
  std::vector<MeasureOptions> variants;
  for (const Combine combiner : combiners) {
    const bool takes_none = combiners.size() > 1 && row_of(combiner).is<GraphFactory>();
    for (const auto& measure : takes_none ? Measures(1) : of_terms) {
      MeasureOptions& variant = variants.emplace_back(base);
      variant.measure = measure;
      variant.combine = combiner;
      if (of_terms.size() * combiners.size() == 1) continue;
      choose_measures(variant);
      drop_unused(variant);
    }
  }
  return variants;
}

const Choices& choices_of(Normalization) {
  using enum Normalization;
  static const Choices kChoices{
      "normalisation",
      {choice(none, "none"), choice(sqrt, "sqrt"), choice(lin, "lin"), choice(tanimoto, "tanimoto")}};
  return kChoices;
}

const Choices& choices_of(Across) {
  using enum Across;
  static const Choices kChoices{"way across branches",
                                {choice(mean_all, "mean-all", "a branch that either gene lacks counts 0"),
                                 choice(mean, "mean", "of those that both have"), choice(sum, "sum")}};
  return kChoices;
}

const Choices& choices_of(Informativeness) {
  using enum Informativeness;
  static const Choices kChoices{"informativeness",
                                {choice(sv, "sv", "Wang's semantic value"), choice(ic, "ic")}};
  return kChoices;
}

const Choices& choices_of(PrototypeChoice) {
  using enum PrototypeChoice;
  static const Choices kChoices{"choice of prototypes",
                                {choice(frequency, "frequency", "the best annotated genes"),
                                 choice(random, "random"), choice(mixture, "mixture")}};
  return kChoices;
}

const Choices& choices_of(FitOn) {
  using enum FitOn;
  static const Choices kChoices{"set of genes to fit on", {choice(all, "all"), choice(given, "given")}};
  return kChoices;
}

}  // namespace ontosim
