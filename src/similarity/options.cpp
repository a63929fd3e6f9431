#include "similarity/options.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"
#include "similarity/catalog.hpp"
#include "similarity/terms/weighted_ancestors.hpp"

namespace ontosim {
namespace {

std::string one_of(std::string_view what, const std::string& typed, const std::vector<std::string>& choices) {
  return choices[choose(what, typed, choices)];
}

void require(bool holds, std::string_view reason) {
  if (!holds) throw UsageError(fmt::format("{}.", reason));
}

// The names of both measures, and what particularity weighs.
void normalise_names(MeasureOptions& o) {
  const GeneMeasureRow& genes = choose_gene_measure(o.combine);
  o.combine = genes.name;
  if (genes.is<GraphFactory>()) {
    require(o.measure.empty(),
            fmt::format("{} compares the genes' terms themselves, so it takes no --measure", o.combine));
  } else {
    const std::string_view usual = genes.is<ByPrototypes>() ? "jiang-conrath" : "wang";
    o.measure = choose_term_measure(o.measure.empty() ? usual : o.measure).name;
  }
  if (o.set_combine.empty())
    o.set_combine = genes.is<CombinerFactory*>() ? o.combine : MeasureOptions{}.combine;
  o.set_combine = choose_combiner("--set-combine", o.set_combine).name;
  if (o.informativeness.empty()) o.informativeness = o.measure == "wang" ? "sv" : "ic";
  o.informativeness = one_of("informativeness", o.informativeness, {"sv", "ic"});
}

// Resets what the measures do not use, and returns what that was for. Names are normalised.
std::vector<std::string> drop_unused(MeasureOptions& o) {
  std::vector<std::string> dropped;
  const auto only_if = [&]<class T>(bool used, T& value, const char* reason) {
    if (!used && std::exchange(value, T{}) != T{}) dropped.emplace_back(reason);
  };
  only_if(o.measure == "wang" || o.informativeness == "sv", o.weights, "--weights is for wang");
  only_if(o.measure == "fussimeg", o.alpha, "--alpha is for fussimeg");
  only_if(o.measure == "fussimeg", o.beta, "--beta is for fussimeg");
  only_if(o.measure == "kernel-power" || o.measure == "kernel-exp", o.kernel_steps,
          "--kernel-steps is for kernel-power and kernel-exp");
  only_if(o.measure == "tcss", o.tcss_cutoff, "--tcss-cutoff is for tcss");
  if (o.combine != "prototypes") {
    // A preset and the run's seed set these two whatever the measure.
    o.prototypes.fit_on = PrototypeOptions{}.fit_on;
    o.prototypes.seed = PrototypeOptions{}.seed;
  }
  only_if(o.combine == "prototypes", o.prototypes, "the options on prototypes are for --combine prototypes");
  return dropped;
}

void normalise_parameters(MeasureOptions& o) {
  if (o.measure == "fussimeg") {
    o.alpha = o.alpha.value_or(MeasureOptions::kUsualAlpha);
    o.beta = o.beta.value_or(MeasureOptions::kUsualBeta);
    require(o.alpha >= 0 && o.alpha <= 100 && o.beta >= 0 && o.beta <= 1,
            "--alpha must be from 0 to 100, and --beta from 0 to 1");
  }
  if (o.measure == "kernel-power" || o.measure == "kernel-exp") {
    o.kernel_steps = o.kernel_steps.value_or(MeasureOptions::kUsualKernelSteps);
    require(o.kernel_steps >= 1U && o.kernel_steps <= 1000U, "--kernel-steps must be from 1 to 1,000");
  }
  require(!o.tcss_cutoff || *o.tcss_cutoff >= 0, "--tcss-cutoff cannot be negative");
  o.normalize = one_of("normalisation", o.normalize, {"none", "sqrt", "lin", "tanimoto"});

  PrototypeOptions& p = o.prototypes;
  p.choice = one_of("choice of prototypes", p.choice, {"frequency", "random", "mixture"});
  p.fit_on = one_of("set of genes to fit on", p.fit_on, {"all", "given"});
  p.combine = choose_combiner("--prototype-combine", p.combine).name;
  require(p.count >= 1 && p.count <= 5000 && p.genes.size() <= 5000, "there must be 1 to 5,000 prototypes");
  require(p.genes.empty() || p.choice != "random", "your own prototypes cannot also be drawn at random");
  require(p.components != 0U && (p.pca || !p.components), "--components must be at least 1, and needs PCA");
  if (!p.pca && p.choice != "mixture") p.fit_on = "all";
  require(p.fit_on == "all" || o.normalize == "none",
          "--normalize needs a gene's score with itself, which --fit-on given leaves open");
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
    const std::string name = one_of(what, typed, names);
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

std::string usual_across(const MeasureOptions& o, const Model& model) {
  if (model.options().branches.size() == 1) return "mean";
  return o.is_relatedness() && o.normalize == "none" && o.branch_weights.empty() ? "sum" : "mean-all";
}

}  // namespace

MeasureOptions normalised(const MeasureOptions& options, const Model& model) {
  MeasureOptions o = options;
  normalise_names(o);
  const std::vector<std::string> unused = drop_unused(o);
  require(unused.empty(), listed(unused));
  normalise_parameters(o);
  o.weights =
      normalised_weights(o.weights, "followed relation", model.options().relations, 1, published_weight);
  if (o.across.empty()) o.across = usual_across(o, model);
  o.across = one_of("way across branches", o.across, {"mean-all", "mean", "sum"});
  require(!o.rows_are_queries || (o.is_relatedness() && o.normalize == "none"),
          "queries are scored by plain relatedness, or by another measure");
  require(o.across != "sum" || o.branch_weights.empty(),
          "--across sum is the plain sum, so it takes no --branch-weights");
  o.branch_weights = normalised_weights(o.branch_weights, "chosen branch", model.options().branches, 1e6,
                                        [](const std::string&) { return 1.0; });
  return o;
}

Settings settings_of(const MeasureOptions& o) {
  const PrototypeOptions& p = o.prototypes;
  Settings all{{"measure", o.measure.empty() ? Setting::Value() : o.measure},
               {"combine", o.combine},
               {"normalize", o.normalize},
               {"set_combine", o.set_combine},
               {"across", o.across},
               {"branch_weights", assignments(o.branch_weights)},
               {"weights", assignments(o.weights)},
               {"informativeness", o.informativeness},
               {"alpha", Setting::of(o.alpha)},
               {"beta", Setting::of(o.beta)},
               {"kernel_steps", Setting::of(o.kernel_steps)},
               {"tcss_cutoff", Setting::of(o.tcss_cutoff)}};
  if (o.combine != "prototypes") return all;
  all.insert(all.end(), {{"prototypes", p.choice},
                         {"prototype_genes", p.genes},
                         {"prototype_count", p.count},
                         {"prototype_seed", p.choice == "random" ? p.seed : Setting::Value()},
                         {"prototype_combine", p.combine},
                         {"pca", p.pca},
                         {"components", Setting::of(p.components)},
                         {"scale", p.scale},
                         {"fit_on", p.fit_on}});
  return all;
}

std::vector<MeasureOptions> measure_variants(const MeasureOptions& base, std::vector<std::string> measures,
                                             std::vector<std::string> combiners) {
  const auto expand = [](std::vector<std::string>& names, const std::string& fallback,
                         const std::vector<MeasureInfo>& all) {
    if (names.empty()) names = {fallback};
    if (names.size() == 1 && equal_folded(names.front(), "all")) names = names_of(all);
  };
  expand(measures, base.measure, term_measures());
  expand(combiners, base.combine, gene_measures());
  std::vector<MeasureOptions> variants;
  for (const std::string& combiner : combiners) {
    const bool takes_none = combiners.size() > 1 && choose_gene_measure(combiner).is<GraphFactory>();
    for (const std::string& measure : takes_none ? std::vector<std::string>(1) : measures) {
      MeasureOptions& variant = variants.emplace_back(base);
      variant.measure = measure;
      variant.combine = combiner;
      if (measures.size() * combiners.size() == 1) continue;
      normalise_names(variant);
      drop_unused(variant);
    }
  }
  return variants;
}

std::vector<Preset> presets() {
  const ModelOptions gosim{.relations = {"all"}, .keep_root = true, .ic = "annotations"};
  const std::string of_gosim = "--relations all --ic annotations --keep-root";
  return {{"gosim", of_gosim + " --fit-on given", gosim, "given"},
          {"topgo", of_gosim, gosim},
          {"gosemsim", of_gosim, gosim},
          {"simona", "--keep-root", {.keep_root = true}},
          {"goatools", "--relations is_a", {.relations = {"is_a"}}}};
}

Preset choose_preset(const std::string& name) { return choose_row("preset", name, presets()); }

}  // namespace ontosim
