// Scores genes and terms. A score is the same bit for bit whether it is asked for alone or in a matrix, at
// any thread count or memory cap, and on any instruction set. A square matrix is exactly symmetric.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ontosim/base/execution.hpp"
#include "ontosim/base/matrix.hpp"
#include "ontosim/model/model.hpp"
#include "ontosim/similarity/measure.hpp"
#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

/// Some whole rows of a matrix. The memory is reused for later bands.
struct Band {
  std::size_t first_row;
  MatrixView<const float> scores;
};

/// Receives a matrix band by band, so that the whole of it never has to exist.
class BandSink {
 public:
  virtual ~BandSink() = default;
  /// The sink's own scratch memory for each score of a band, which counts against the cap.
  virtual std::size_t bytes_per_score() const { return 0; }
  virtual void begin(unsigned /*workers*/) {}
  /// Called from several threads at once, in any order.
  virtual void take(const Band& /*band*/, unsigned /*worker*/) {}
  /// Follows take() on the same thread, one band at a time in row order.
  virtual void commit(const Band& /*band*/, unsigned /*worker*/) {}
};

/// The lowest score that reaches a threshold. Scores are floats, and 0.8 as a float must reach 0.8.
constexpr float least_reaching(double threshold) { return static_cast<float>(threshold); }

struct ScoredPair {
  Pair pair;
  float score;
};

/// Which cells of a matrix become edges. An item is never paired with itself.
struct EdgeOptions {
  /// Each row's best columns, best first; ties go to the earlier column.
  std::optional<std::size_t> top;
  /// Scores that are printed as this or more, with six decimals. In a square without `top`, each pair comes
  /// once.
  std::optional<double> min;
  /// Scores at or above this, exactly.
  std::optional<double> threshold;
  /// If set, only the cells that it accepts. It is called from several threads.
  std::function<bool(Pair, float score)> accepts;

  /// The lowest score that both `min` and `threshold` let pass.
  float least() const;
};

/// A model with a measure. Immutable, cheap to copy and safe to share between threads.
class Similarity {
 public:
  explicit Similarity(const Model& model, const MeasureOptions& options = {});

  const Model& model() const;
  /// The options with names normalised.
  const MeasureOptions& options() const;
  /// The model's settings, then the measure's.
  Settings settings() const;

  /// A UsageError that names the purpose, if a pair's score depends on the other genes of a call.
  void require_fixed_scores(const Message& purpose) const;

  /// As the model's functions of these names, but an item that this measure cannot score is missing too.
  Items find(ItemKind kind, std::vector<std::string> names) const;
  Items find_sets(ItemKind kind, const Groups& sets) const;
  Items all(ItemKind kind, std::string_view organisms = {}) const;
  /// The IDs of each branch's prototypes in turn. Empty under any other gene measure.
  std::vector<std::string> prototypes() const;

  Matrix<float> matrix(const Items& rows, const Items& columns, const Execution& execution = {}) const;
  /// Bands are numbered by their place in `rows`, whatever the shard.
  void stream(const Items& rows, const Items& columns, BandSink& sink, const Execution& execution = {},
              Shard shard = {}) const;
  /// Calls `receive` with the edges in row order, one call at a time but from any thread.
  /// Returns how many distinct pairs with a score were looked at, or a little more.
  std::size_t edges(const Items& rows, const Items& columns, const EdgeOptions& options,
                    const std::function<void(std::span<const ScoredPair>)>& receive,
                    const Execution& execution = {}, Shard shard = {}) const;
  std::vector<float> pairs(const Items& items, std::span<const Pair> pairs,
                           const Execution& execution = {}) const;

  /// Two genes or two terms by name. NaN if one is missing, which `notes` then explains.
  float pair(const std::string& a, const std::string& b, Notes& notes) const;

  struct Contents;
  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

/// The instruction set that the engine runs on here, such as "AVX2".
std::string instruction_set();

}  // namespace ontosim
