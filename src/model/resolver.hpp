// From typed names to items, with a cause for each that cannot be used.
#pragma once

#include <functional>

#include "model/contents.hpp"
#include "model/name_census.hpp"
#include "ontosim/model/items.hpp"

namespace ontosim {

class Resolver {
 public:
  /// Whether a measure can score a term, by the branch's position in the model.
  using CanScore = std::function<bool(std::size_t branch, Node node)>;

  /// Without `can_score`, every term of the model's branches is usable. The model outlives this.
  explicit Resolver(const Model& model, CanScore can_score = {})
      : model_(model.contents()), can_score_(std::move(can_score)) {}
  /// One that also accepts genes without a term, and obsolete terms without a replacement.
  static Resolver of_anything_known(const Model& model);

  /// These are documented with Model.
  Items find(ItemKind kind, std::vector<std::string> names) const;
  Items find_sets(ItemKind kind, const Groups& sets) const;
  Items all(ItemKind kind, std::string_view organisms) const;
  void add_names(Items& items) const;

 private:
  struct Resolved;
  Resolved resolve_gene(std::string_view name, NameCensus& census) const;
  Resolved resolve_term(std::string_view name) const;
  bool is_usable(std::size_t branch, Node node) const { return !can_score_ || can_score_(branch, node); }
  bool has_terms(Index gene) const;
  bool is_annotated_term(Index term) const;
  Message why_most_are_unknown(const Items& items) const;
  std::string branch_names() const;

  const Model::Contents& model_;
  CanScore can_score_;
  bool accepts_anything_known_ = false;
};

/// Names that may be genes or terms: the genes, and then the terms.
std::array<Items, 2> find_genes_and_terms(const Resolver& resolver, const DataSet& data,
                                          std::span<const std::string> names, bool strict);

}  // namespace ontosim
