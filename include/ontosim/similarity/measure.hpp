// How two terms, and two genes, are scored. An option that the chosen measures do not use is refused.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/base/table.hpp"
#include "ontosim/model/model.hpp"

namespace ontosim {

struct PrototypeOptions {
  /// "frequency": the best annotated genes; "random"; "mixture": the centres of a Gaussian mixture over the
  /// features of the best annotated, or of `genes`.
  std::string choice = "frequency";
  /// The user's own prototypes.
  std::vector<std::string> genes;
  std::uint64_t count = 250;
  std::uint64_t seed = 1;
  /// The combiner that compares a gene with a prototype.
  std::string combine = "max";
  bool pca = true;
  /// By default the fewest that explain 95% of the variance.
  std::optional<std::uint64_t> components;
  /// Whether vectors get length 1, and the score is (cosine + 1) / 2. Otherwise it is their dot product.
  bool scale = true;
  /// The genes that PCA and the mixture are fitted on: "all" annotated ones, so that a pair always scores the
  /// same, or as in GOSim those "given" in each call.
  std::string fit_on = "all";

  bool operator==(const PrototypeOptions&) const = default;
};

struct MeasureOptions {
  static constexpr double kUsualAlpha = 0.5;
  static constexpr double kUsualBeta = 0.5;
  static constexpr std::uint64_t kUsualKernelSteps = 7;

  /// A name from term_measures(). Empty means wang; jiang-conrath for prototypes; and none for a gene
  /// measure that takes none.
  std::string measure;
  /// A name from gene_measures().
  std::string combine = "bma";
  /// "none", "sqrt", "lin" or "tanimoto".
  std::string normalize = "none";
  /// The combiner between sets of genes. Empty means `combine` if that is a combiner, else bma.
  std::string set_combine;
  /// Over several branches: "mean-all", in which a branch that either gene lacks counts 0; "mean", of those
  /// that both have; or "sum". Empty means the first, or for relatedness the sum. A branch without a weight
  /// weighs 1.
  std::string across;
  std::map<std::string, double> branch_weights;

  /// Wang's edge weights by relation, each in (0, 1]. Otherwise is_a weighs 0.8 and the rest 0.6.
  std::map<std::string, double> weights;
  /// What particularity weighs terms by: "sv", Wang's semantic value, or "ic". Empty means sv for wang, else
  /// ic.
  std::string informativeness;
  /// FuSSiMeG's weights of depth and density.
  std::optional<double> alpha;
  std::optional<double> beta;
  /// m, for kernel-power and kernel-exp.
  std::optional<std::uint64_t> kernel_steps;
  /// By default 3.5, and 3.2 in CC.
  std::optional<double> tcss_cutoff;
  PrototypeOptions prototypes;
  /// Under relatedness: whether each row is a few observed terms, to be found among whole genes or diseases.
  /// The score is then not symmetric.
  bool rows_are_queries = false;

  bool is_relatedness() const { return combine == "relatedness"; }
  bool operator==(const MeasureOptions&) const = default;
};

struct MeasureInfo {
  std::string name;
  std::string summary;
  std::string range;
  std::string needs;
  std::string citation;
};

std::vector<MeasureInfo> term_measures();
std::vector<MeasureInfo> gene_measures();
/// Both lists, with the option that takes each name.
Table measure_table();

/// `base` with each of the measures and each of the combiners. An empty list keeps its own; "all" is every
/// one. Where there are several, each keeps only the options that it uses.
std::vector<MeasureOptions> measure_variants(const MeasureOptions& base, std::vector<std::string> measures,
                                             std::vector<std::string> combiners);

/// A bundle of options under which another tool's numbers come out. None imitates a bug.
struct Preset {
  std::string name;
  std::string summary;
  ModelOptions model;
  /// For PrototypeOptions::fit_on.
  std::string fit_on = PrototypeOptions{}.fit_on;
};

std::vector<Preset> presets();
Preset choose_preset(const std::string& name);

}  // namespace ontosim
