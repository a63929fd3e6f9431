// The options that choose a model and a measure.
#pragma once

#include "command/command.hpp"
#include "ontosim/similarity/measure.hpp"

namespace ontosim::command {

class ModelChoices {
 public:
  /// An empty `default_branch` leaves it to the library.
  void declare(Options& options, const std::string& default_branch = {});
  /// The preset's choices, where the user made none.
  /// With `all_branches`, the user who names no branch gets all.
  Model model(const DataSet& data, Run& run, bool all_branches = false) const;
  bool names_branches() const { return !model_.branches.empty(); }
  Preset preset() const;

 private:
  /// The user's table of IC, if any.
  std::string ic_path() const;

  std::string default_branch_;
  std::string preset_;
  ModelOptions model_;
  std::vector<std::string> relations_;
  std::string ic_;
};

/// What a command scores, which decides the options that it offers.
enum class Scored { terms, genes, by_relatedness, genes_in_several_ways, features };

class MeasureChoices {
 public:
  void declare(Options& options, Scored scored);
  /// Every measure that was named, with every combiner.
  std::vector<MeasureOptions> options(const DataSet& data, const Preset& preset, Run& run) const;
  /// Whether the user said how branches are to be combined.
  bool combines_branches() const { return !across_.empty() || !branch_weights_.empty(); }
  /// Whether the user chose anything about the measure.
  bool is_named() const;
  /// Whether the user chose anything that is only about sets of terms.
  bool is_for_sets() const;
  /// Whether it is relatedness, or among several includes it.
  bool has_relatedness() const;
  /// The gene measure, unless the user names one.
  void set_combine(const std::string& name) { measure_.combine = name; }

 private:
  void declare_genes(Options& options);
  void declare_prototypes(Options& options, Scored scored);

  Scored scored_ = Scored::genes;
  MeasureOptions measure_;
  std::string combine_;
  std::vector<std::string> measures_;
  std::vector<std::string> combiners_;
  std::vector<std::string> weights_;
  std::string across_;
  std::vector<std::string> branch_weights_;
  std::string prototypes_path_;
  std::string fit_on_;
  bool no_pca_ = false;
  bool no_scale_ = false;
};

}  // namespace ontosim::command
