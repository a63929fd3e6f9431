// The options that choose a model and a measure.
#pragma once

#include "command/command.hpp"
#include "ontosim/similarity/measure.hpp"

namespace ontosim::command {

/// The branches that a command takes where the user names none.
enum class Branches { main, all };

class ModelChoices {
 public:
  void declare(Options& options, Branches usual);
  /// A measure that needs all branches gets them, unless the user names some.
  Model model(const DataSet& data, Run& run, Branches needed = Branches::main) const;
  const ModelOptions& chosen() const { return model_; }
  bool names_branches() const { return !model_.branches.empty(); }

 private:
  Branches usual_ = Branches::main;
  ModelOptions model_;
  /// A model's name, or the user's table.
  std::string ic_;
};

/// What a command scores, which decides the options that it offers.
enum class Scored { terms, genes, by_relatedness, genes_in_several_ways, features };

class MeasureChoices {
 public:
  void declare(Options& options, Scored scored);
  /// Every measure that was named, with every combiner.
  std::vector<MeasureOptions> options(const DataSet& data, Run& run) const;
  /// Whether the user chose anything about the measure.
  bool is_named() const;
  /// Whether the user chose anything that is only about sets of terms.
  bool is_for_sets() const;
  /// Whether it is relatedness, or among several includes it.
  bool has_relatedness() const;
  /// For a command that has no option for the gene measure.
  void set_combine(Combine combine) { measure_.combine = combine; }

 private:
  void declare_genes(Options& options);
  void declare_prototypes(Options& options);
  bool combines_branches() const { return measure_.across || !measure_.branch_weights.empty(); }

  Scored scored_ = Scored::genes;
  MeasureOptions measure_;
  std::optional<OneOf<Combine>> combine_;
  std::vector<OneOf<Measure>> measures_;
  std::vector<OneOf<Combine>> combiners_;
  std::string prototypes_path_;
};

}  // namespace ontosim::command
