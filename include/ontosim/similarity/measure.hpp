// How two terms, and two genes, are scored. An option that the chosen measures do not use is refused.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ontosim/model/model.hpp"

namespace ontosim {

/// Between two terms. term_measures() describes them.
enum class Measure {
  wang,
  resnik,
  resnik_raw,
  lin,
  jiang_conrath,
  relevance,
  simic,
  faith,
  grasm_resnik,
  grasm_lin,
  grasm_jiang_conrath,
  xgrasm,
  fussimeg,
  gogo,
  aic,
  gic,
  ancestor_jaccard,
  wu_palmer,
  rada,
  leacock,
  gene_jaccard,
  kappa,
  tcss,
  kernel_laplacian,
  kernel_power,
  kernel_lle,
  kernel_exp
};
/// Between two genes. gene_measures() describes them.
enum class Combine {
  bma,
  funsim_avg,
  funsim_max,
  max,
  mean,
  hausdorff,
  oa,
  oa_sum,
  dot,
  simgic,
  simui,
  overlap,
  relatedness,
  prototypes
};
/// By the genes' scores with themselves.
enum class Normalization { none, sqrt, lin, tanimoto };

enum class Across {
  /// A branch that either gene lacks counts 0.
  mean_all,
  /// Of the branches that both have.
  mean,
  sum
};

/// What particularity weighs terms by: Wang's semantic value, or information content.
enum class Informativeness { sv, ic };

enum class PrototypeChoice {
  /// The best annotated genes.
  frequency,
  random,
  /// The centres of a Gaussian mixture over the features of the best annotated, or of the user's own.
  mixture
};

/// The genes that PCA and the mixture are fitted on.
enum class FitOn {
  /// All annotated ones, so that a pair always scores the same.
  all,
  /// Those of each call, as in GOSim.
  given
};

const Choices& choices_of(Measure);
const Choices& choices_of(Combine);
const Choices& choices_of(Normalization);
const Choices& choices_of(Across);
const Choices& choices_of(Informativeness);
const Choices& choices_of(PrototypeChoice);
const Choices& choices_of(FitOn);

struct PrototypeOptions {
  OneOf<PrototypeChoice> choice = PrototypeChoice::frequency;
  /// The user's own prototypes.
  std::vector<std::string> genes;
  std::uint64_t count = 250;
  std::uint64_t seed = 1;
  /// The combiner that compares a gene with a prototype.
  OneOf<Combine> combine = Combine::max;
  bool pca = true;
  /// By default the fewest that explain 95% of the variance.
  std::optional<std::uint64_t> components;
  /// Whether vectors get length 1, and the score is (cosine + 1) / 2. Otherwise it is their dot product.
  bool scale = true;
  /// By default all, or given under the preset gosim.
  std::optional<OneOf<FitOn>> fit_on;

  bool operator==(const PrototypeOptions&) const = default;
};

struct MeasureOptions {
  static constexpr double kUsualAlpha = 0.5;
  static constexpr double kUsualBeta = 0.5;
  static constexpr std::uint64_t kUsualKernelSteps = 7;

  /// By default wang; jiang-conrath for prototypes; and none for a gene measure that takes none.
  std::optional<OneOf<Measure>> measure;
  OneOf<Combine> combine = Combine::bma;
  OneOf<Normalization> normalize = Normalization::none;
  /// The combiner between sets of genes. By default `combine` if that is a combiner, else bma.
  std::optional<OneOf<Combine>> set_combine;
  /// Over several branches. By default mean_all, and for relatedness the sum.
  std::optional<OneOf<Across>> across;
  /// A branch without a weight weighs 1.
  std::map<std::string, double> branch_weights;

  /// Wang's edge weights by relation, each in (0, 1]. Otherwise is_a weighs 0.8 and the rest 0.6.
  std::map<std::string, double> weights;
  /// By default sv for wang, else ic.
  std::optional<OneOf<Informativeness>> informativeness;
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

  bool is_relatedness() const { return combine == Combine::relatedness; }
  bool is_plain_relatedness() const { return is_relatedness() && normalize == Normalization::none; }
  bool operator==(const MeasureOptions&) const = default;
};

struct MeasureInfo {
  std::string name;
  std::string summary;
  std::string range;
  std::string needs;
  std::string citation;
  /// Whether every matrix of its scores is positive semidefinite, as kernel methods need.
  bool is_kernel = false;
};

std::vector<MeasureInfo> term_measures();
std::vector<MeasureInfo> gene_measures();
/// The gene measures that combine scores, and so also serve between sets of genes.
std::vector<Choice> combiners();

/// `base` with each of the measures and each of the combiners. An empty list keeps its own. Where there are
/// several, each keeps only the options that it uses.
std::vector<MeasureOptions> measure_variants(const MeasureOptions& base,
                                             std::span<const OneOf<Measure>> measures,
                                             std::span<const OneOf<Combine>> combiners);

}  // namespace ontosim
