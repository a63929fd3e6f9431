#include "command/measure_choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "ontosim/io/lists.hpp"

namespace ontosim::command {
namespace {

template <class Choices>
std::string names_in(const Choices& choices) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : ", ") + choice.name;
  return names;
}

std::map<std::string, double> weights_in(const std::string& option, const std::vector<std::string>& entries) {
  std::map<std::string, double> weights;
  for (const std::string& entry : entries) {
    const std::size_t equals = entry.find('=');
    if (equals == std::string::npos)
      throw UsageError(fmt::format("{} takes NAME=WEIGHT, not '{}'.", option, entry));
    read_value(option, entry.substr(equals + 1), weights[entry.substr(0, equals)]);
  }
  return weights;
}

}  // namespace

void ModelChoices::declare(Options& options, const std::string& default_branch) {
  default_branch_ = default_branch;
  options.section("Model");
  options.list("--branch", model_.branches, "LIST",
               "BP, MF, CC, all, or another ontology's namespace. Default: " +
                   (default_branch.empty() ? "BP, and all for relatedness" : default_branch));
  options.list("--relations", relations_, "LIST",
               fmt::format("Edges to follow; all adds the regulates relations. Default: {}",
                           fmt::join(model_.relations, ",")));
  options.list("--evidence", model_.evidence, "LIST",
               "Keep only these codes or groups: " + names_in(evidence_groups()));
  options.list("--exclude-evidence", model_.exclude_evidence, "LIST", "Drop these codes or groups");
  options.list("--exclude-terms", model_.exclude_terms, "LIST", "Drop annotations made to these terms");
  options.list("--exclude-qualifiers", model_.exclude_qualifiers, "LIST",
               "Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of");
  options.flag("--namesakes", model_.namesakes,
               "Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1");
  options.flag("--keep-root", model_.keep_root, "Count ND rows and annotations to the root");
  options.input("--ic", ic_,
                fmt::format("Information content: {}, or a table of term and IC. Default: {}",
                            names_in(information_contents()), model_.ic),
                "NAME|FILE");
  options.value("--preset", preset_, "NAME", "The choices of another tool: " + names_in(presets()));
}

Preset ModelChoices::preset() const { return preset_.empty() ? Preset{} : choose_preset(preset_); }

std::string ModelChoices::ic_path() const {
  const std::vector<Choice> models = information_contents();
  std::error_code unreadable;
  const bool is_file =
      ic_.find_first_of("./") != std::string::npos || ic_ == "-" || std::filesystem::exists(ic_, unreadable);
  return is_file && std::ranges::find(models, ic_, &Choice::name) == models.end() ? ic_ : "";
}

Model ModelChoices::model(const DataSet& data, Run& run, bool all_branches) const {
  const ModelOptions usual = preset().model;
  ModelOptions chosen = model_;
  run.namesakes = chosen.namesakes;
  if (chosen.branches.empty() && !default_branch_.empty()) chosen.branches = {default_branch_};
  if (chosen.branches.empty() && all_branches) chosen.branches = {"all"};
  chosen.relations = relations_.empty() ? usual.relations : relations_;
  chosen.keep_root |= usual.keep_root;
  chosen.ic = ic_.empty() ? usual.ic : ic_;
  if (!ic_path().empty() || table_named(ic_, run.request.memory_tables))
    chosen.ic_table = read_term_values(run.source(ic_), data, run.noting());
  const bool loaded = run.workspace != nullptr && &run.workspace->data().contents() == &data.contents();
  Model made = loaded ? run.workspace->model(chosen, run.execution) : Model(data, chosen, run.execution);
  run.describe(made.notes());
  return made;
}

void MeasureChoices::declare(Options& options, Scored scored) {
  scored_ = scored;
  const auto add = [&](const char* name, std::string& one, std::vector<std::string>& several,
                       const std::string& help) {
    if (scored != Scored::genes_in_several_ways) return options.value(name, one, "NAME", help);
    options.list(name, several, "LIST", help + ". Several, or all, are ranked");
  };
  options.section("Measure (`ontosim measures` describes them)");
  const std::string usual = scored == Scored::features ? "jiang-conrath" : "wang";
  add("--measure", measure_.measure, measures_,
      fmt::format("Between terms: {}. Default: {}", names_in(term_measures()), usual));
  const bool genes = scored != Scored::terms && scored != Scored::features;
  if (genes) {
    add("--combine", combine_, combiners_,
        fmt::format(
            "Between genes: {}. Default: {}", names_in(gene_measures()),
            scored == Scored::by_relatedness ? "relatedness, or bma with --measure" : measure_.combine));
    declare_genes(options);
  }
  options.list("--weights", weights_, "LIST", "Wang's edge weights. Default: is_a=0.8,part_of=0.6");
  options.value("--alpha", measure_.alpha, "X",
                fmt::format("fussimeg's weight of depth. Default: {}", MeasureOptions::kUsualAlpha));
  options.value("--beta", measure_.beta, "X",
                fmt::format("fussimeg's weight of density. Default: {}", MeasureOptions::kUsualBeta));
  options.value(
      "--kernel-steps", measure_.kernel_steps, "M",
      fmt::format("For kernel-power and kernel-exp. Default: {}", MeasureOptions::kUsualKernelSteps));
  options.value("--tcss-cutoff", measure_.tcss_cutoff, "X", "Default: 3.5, and 3.2 in CC");
  if (scored != Scored::terms) declare_prototypes(options, scored);
}

void MeasureChoices::declare_genes(Options& options) {
  options.value("--normalize", measure_.normalize, "NAME",
                "By the genes' scores with themselves: none, sqrt, lin or tanimoto");
  options.value("--set-combine", measure_.set_combine, "NAME",
                "Between sets of genes. Default: as --combine, or else bma");
  options.value("--across", across_, "NAME",
                "Over several branches: mean-all (a branch that either gene lacks counts 0), mean (of those "
                "that both have) or sum. Default: mean-all, and sum for relatedness");
  options.list("--branch-weights", branch_weights_, "LIST", "For that mean, such as BP=2,MF=1");
  options.value("--informativeness", measure_.informativeness, "NAME",
                "What particularity weighs: sv or ic. Default: sv with wang, else ic");
}

void MeasureChoices::declare_prototypes(Options& options, Scored scored) {
  PrototypeOptions& prototypes = measure_.prototypes;
  options.section("Prototypes");
  options.value("--prototypes", prototypes.choice, "NAME",
                "frequency (the best annotated genes), random or mixture. Default: " + prototypes.choice);
  options.input("--prototype-genes", prototypes_path_, "Your own list of them");
  options.value("--prototype-count", prototypes.count, "N", fmt::format("Default: {}", prototypes.count));
  options.value("--prototype-combine", prototypes.combine, "NAME",
                "Between a gene and a prototype. Default: " + prototypes.combine);
  if (scored == Scored::features) return;
  options.flag("--no-pca", no_pca_, "Keep the features as they are");
  options.value("--components", prototypes.components, "K", "Default: enough for 95% of the variance");
  options.flag("--no-scale", no_scale_, "Score by the plain dot product");
  options.value("--fit-on", fit_on_, "NAME",
                "Fit PCA on all annotated genes, or as GOSim on those given. Default: " + prototypes.fit_on);
}

bool MeasureChoices::is_for_sets() const {
  return !combine_.empty() || measure_.normalize != "none" || !measure_.set_combine.empty() ||
         combines_branches() || !measure_.informativeness.empty() ||
         measure_.prototypes != PrototypeOptions{} || !prototypes_path_.empty() || !fit_on_.empty() ||
         no_pca_ || no_scale_;
}

bool MeasureChoices::is_named() const {
  return !measure_.measure.empty() || !combine_.empty() || measure_.normalize != "none" ||
         !weights_.empty() || combines_branches();
}

bool MeasureChoices::has_relatedness() const {
  const auto is_it = [](const std::string& name) {
    return equal_folded(name, "relatedness") || equal_folded(name, "all");
  };
  if (!combiners_.empty()) return std::ranges::any_of(combiners_, is_it);
  if (!combine_.empty()) return is_it(combine_);
  return measure_.is_relatedness() ||
         (scored_ == Scored::by_relatedness && measure_.measure.empty() && weights_.empty());
}

std::vector<MeasureOptions> MeasureChoices::options(const DataSet& data, const Preset& preset,
                                                    Run& run) const {
  MeasureOptions chosen = measure_;
  if (!combine_.empty()) chosen.combine = combine_;
  if (combine_.empty() && combiners_.empty() && has_relatedness()) chosen.combine = "relatedness";
  chosen.weights = weights_in("--weights", weights_);
  chosen.branch_weights = weights_in("--branch-weights", branch_weights_);
  if (!across_.empty()) chosen.across = across_;
  PrototypeOptions& prototypes = chosen.prototypes;
  prototypes.pca = !no_pca_;
  prototypes.scale = !no_scale_;
  prototypes.seed = run.seed;
  prototypes.fit_on = fit_on_.empty() ? preset.fit_on : fit_on_;
  if (!prototypes_path_.empty())
    prototypes.genes = read_names(run.source(prototypes_path_), data, ItemKind::gene, run.noting());
  return measure_variants(chosen, measures_, combiners_);
}

}  // namespace ontosim::command
