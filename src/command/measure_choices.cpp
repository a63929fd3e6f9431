#include "command/measure_choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "ontosim/io/lists.hpp"

namespace ontosim::command {
namespace {

std::vector<Choice> ic_models() { return choices_of(IcModel{}).all; }

// A model's name wins over a file that is called the same.
bool is_ic_file(const std::string& given) {
  const std::vector<std::string> models = choices_of(IcModel{}).names();
  if (std::ranges::find(models, given) != models.end()) return false;
  std::error_code unreadable;
  return given.find_first_of("./") != std::string::npos || given == "-" ||
         std::filesystem::exists(given, unreadable);
}

}  // namespace

void ModelChoices::declare(Options& options, Branches usual) {
  usual_ = usual;
  options.section(Section::model);
  options.list("branch", model_.branches)
      .help("BP, MF, CC, all, or another ontology's namespace")
      .by_default("{}", usual == Branches::all ? "all" : "BP, and all for relatedness");
  options.list("relations", model_.relations)
      .help("Edges to follow; all adds the regulates relations")
      .by_default("is_a and part_of");
  options.list("evidence", model_.evidence)
      .help("Keep only these evidence codes, or groups of them")
      .offering(evidence_groups);
  options.list("exclude_evidence", model_.exclude_evidence).help("Drop these codes or groups");
  options.list("exclude_terms", model_.exclude_terms).help("Drop annotations made to these terms");
  options.list("exclude_qualifiers", model_.exclude_qualifiers)
      .help("Drop weaker claims: contributes_to, colocalizes_with, acts_upstream_of");
  options.value("namesakes", model_.namesakes)
      .help("Let another organism's symbols stand for the genes with the same symbol, as Brca1 for BRCA1");
  options.value("keep_root", model_.keep_root).help("Count ND rows and annotations to the root");
  options.input("ic", ic_)
      .shown_as("NAME|FILE")
      .help("Information content, from a table of term and IC or by a model")
      .offering(ic_models)
      .by_default("genes");
  options.value("preset", model_.preset).help("The choices of another tool");
}

Model ModelChoices::model(const DataSet& data, Run& run, Branches needed) const {
  ModelOptions chosen = model_;
  run.namesakes = chosen.namesakes;
  if (chosen.branches.empty() && (usual_ == Branches::all || needed == Branches::all))
    chosen.branches = {"all"};
  if (!ic_.empty() && (run.is_in_memory(ic_) || is_ic_file(ic_))) {
    chosen.ic_table = read_term_values(run.source(ic_), data, run.notes());
  } else if (!ic_.empty()) {
    chosen.ic = ic_;
  }
  const bool loaded = run.workspace != nullptr && &run.workspace->data().contents() == &data.contents();
  Model made = loaded ? run.workspace->model(chosen, run.execution) : Model(data, chosen, run.execution);
  run.note(made.notes());
  return made;
}

void MeasureChoices::declare(Options& options, Scored scored) {
  scored_ = scored;
  const bool are_several = scored == Scored::genes_in_several_ways;
  const char* of_several = are_several ? " Several, or all, are ranked." : "";
  options.section(Section::measure);
  Description measure =
      are_several ? options.list("measure", measures_) : options.value("measure", measure_.measure);
  measure.help("How two terms are scored.{} {} describes them", of_several, command_named("measures"))
      .by_default("{}", name_of(scored == Scored::features ? Measure::jiang_conrath : Measure::wang));
  if (scored != Scored::terms && scored != Scored::features) {
    Description combine =
        are_several ? options.list("combine", combiners_) : options.value("combine", combine_);
    combine.help("How two genes are scored").by_default("{}", measure_.combine.name());
    if (scored == Scored::by_relatedness)
      combine.by_default("relatedness, or bma with {}", option("measure"));
    declare_genes(options);
  }
  options.list("weights", measure_.weights).help("Wang's edge weights").by_default("is_a=0.8,part_of=0.6");
  options.value("alpha", measure_.alpha)
      .help("fussimeg's weight of depth")
      .by_default("{}", MeasureOptions::kUsualAlpha);
  options.value("beta", measure_.beta)
      .help("fussimeg's weight of density")
      .by_default("{}", MeasureOptions::kUsualBeta);
  options.value("kernel_steps", measure_.kernel_steps)
      .shown_as("M")
      .help("For kernel-power and kernel-exp")
      .by_default("{}", MeasureOptions::kUsualKernelSteps);
  options.value("tcss_cutoff", measure_.tcss_cutoff)
      .help("The topological IC at which tcss cuts the graph")
      .by_default("3.5, and 3.2 in CC");
  if (scored != Scored::terms) declare_prototypes(options);
}

void MeasureChoices::declare_genes(Options& options) {
  options.value("normalize", measure_.normalize).help("By the genes' scores with themselves");
  options.value("set_combine", measure_.set_combine)
      .help("How two sets of genes are scored")
      .offering(combiners)
      .by_default("as {}, or else bma", option("combine"));
  options.value("across", measure_.across)
      .help("Over several branches")
      .by_default("mean-all, and sum for relatedness");
  options.list("branch_weights", measure_.branch_weights).help("For that mean, such as BP=2,MF=1");
  options.value("informativeness", measure_.informativeness)
      .help("What particularity weighs terms by")
      .by_default("sv with wang, else ic");
}

void MeasureChoices::declare_prototypes(Options& options) {
  PrototypeOptions& prototypes = measure_.prototypes;
  options.section(Section::prototypes);
  options.value("prototypes", prototypes.choice).help("How they are chosen");
  options.input("prototype_genes", prototypes_path_, OptionType::names).help("Your own list of them");
  options.value("prototype_count", prototypes.count).help("How many to choose");
  options.value("prototype_combine", prototypes.combine)
      .help("How a gene and a prototype are scored")
      .offering(combiners);
  if (scored_ == Scored::features) return;
  options.value("pca", prototypes.pca).help("Reduce the features to principal components");
  options.value("components", prototypes.components)
      .shown_as("K")
      .help("How many of those")
      .by_default("enough for 95% of the variance");
  options.value("scale", prototypes.scale).help("Score by the angle, and not by the plain dot product");
  options.value("fit_on", prototypes.fit_on)
      .help("Fit PCA on all annotated genes, or as GOSim on those given")
      .by_default("all");
}

bool MeasureChoices::is_for_sets() const {
  return combine_ || measure_.normalize != Normalization::none || measure_.set_combine ||
         combines_branches() || measure_.informativeness || measure_.prototypes != PrototypeOptions{} ||
         !prototypes_path_.empty();
}

bool MeasureChoices::is_named() const {
  return measure_.measure || combine_ || measure_.normalize != Normalization::none ||
         !measure_.weights.empty() || combines_branches();
}

bool MeasureChoices::has_relatedness() const {
  if (!combiners_.empty())
    return std::find(combiners_.begin(), combiners_.end(), Combine::relatedness) != combiners_.end();
  if (combine_) return combine_ == Combine::relatedness;
  return scored_ == Scored::by_relatedness && !measure_.measure && measure_.weights.empty();
}

std::vector<MeasureOptions> MeasureChoices::options(const DataSet& data, Run& run) const {
  MeasureOptions chosen = measure_;
  chosen.combine = combine_.value_or(has_relatedness() ? OneOf(Combine::relatedness) : chosen.combine);
  chosen.prototypes.seed = run.seed;
  if (!prototypes_path_.empty())
    chosen.prototypes.genes = read_names(run.source(prototypes_path_), data, ItemKind::gene, run.notes());
  return measure_variants(chosen, measures_, combiners_);
}

}  // namespace ontosim::command
