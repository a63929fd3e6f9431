// Genes as feature vectors.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/similarity/similarity.hpp"

namespace ontosim {

/// As in GOSim, PCA and scaling are on by default for prototypes and off for terms. PCA is fitted on the
/// genes given.
struct EmbedOptions {
  std::optional<bool> pca;
  /// By default the fewest that explain 95% of the variance. Giving it turns PCA on.
  std::optional<std::uint64_t> components;
  /// Whether each vector gets length 1, after any PCA.
  std::optional<bool> scale;
};

/// PCA was asked for, but there are no two genes with different features.
class NoComponents : public InputError {
 public:
  using InputError::InputError;
};

struct Embedding {
  struct Entry {
    std::uint32_t gene;
    std::uint32_t feature;
    float value;
  };

  Items genes;
  std::vector<std::string> features;
  bool pca = false;
  bool scaled = false;
  /// Genes x features, with NaN for a missing gene. Empty for term vectors without PCA.
  Matrix<float> dense;
  /// Those term vectors: their values other than 0, by gene.
  std::vector<Entry> sparse;
  /// Each component's share of the variance.
  std::vector<double> explained;
  /// Under PCA, genes x 2: the first two components before any scaling.
  Matrix<float> leading_components;
  Notes notes;

  bool is_sparse() const { return dense.rows() == 0; }
  /// All vectors in full, band by band.
  void stream(BandSink& sink) const;
};

/// The gene measure decides the features: under dot, a gene has each of its terms' and their ancestors' IC;
/// under prototypes, its similarity to each prototype.
Embedding embed(const Similarity& similarity, const Items& genes, const EmbedOptions& options = {},
                const Execution& execution = {});

}  // namespace ontosim
