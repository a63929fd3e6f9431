// A data set under the user's choices: branches, relations, evidence and information content.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/base/error.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/model/data_set.hpp"
#include "ontosim/model/items.hpp"
#include "ontosim/model/provenance.hpp"
#include "ontosim/model/relative.hpp"

namespace ontosim {

struct TermValue {
  std::string term;
  double value;

  bool operator==(const TermValue&) const = default;
};

/// The models of information content. docs/model.md defines them.
enum class IcModel { genes, annotations, descendants, seco, zhou, universal };
const Choices& choices_of(IcModel);

/// Other tools, whose choices make their numbers come out. None imitates a bug.
enum class Preset { gosim, topgo, gosemsim, clusterprofiler, simona, goatools };
const Choices& choices_of(Preset);

/// These apply alike to the genes' terms, to the ancestors and to the information content.
struct ModelOptions {
  /// Namespaces, by name or initials, or "all". Empty means BP, or else the largest namespace.
  std::vector<std::string> branches;
  /// Relations to follow; "all" is is_a, part_of and the three regulates relations. Empty means is_a and
  /// part_of.
  std::vector<std::string> relations;
  /// Evidence codes or groups to keep; empty keeps all.
  std::vector<std::string> evidence;
  std::vector<std::string> exclude_evidence;
  /// Annotations made directly to these terms are dropped.
  std::vector<std::string> exclude_terms;
  /// Whether ND rows and annotations to the root count.
  bool keep_root = false;
  /// By default IcModel::genes.
  std::optional<OneOf<IcModel>> ic;
  /// The user's own values, which take the place of `ic`.
  std::vector<TermValue> ic_table;
  /// Weaker claims to drop: contributes_to, colocalizes_with, or acts_upstream_of with all its variants.
  std::vector<std::string> exclude_qualifiers;
  /// Whether another organism's symbols may stand for the genes of the same symbol. Aliases are then not
  /// used.
  bool namesakes = false;
  /// Gives the relations, `keep_root` and `ic`, where they are not set.
  std::optional<OneOf<Preset>> preset;

  bool operator==(const ModelOptions&) const = default;
};

std::vector<Choice> evidence_groups();

/// Immutable, cheap to copy and safe to share between threads.
class Model {
 public:
  explicit Model(const DataSet& data, const ModelOptions& options = {}, const Execution& execution = {});

  const DataSet& data() const;
  /// The options with names normalised and lists sorted, so that equal models have equal options.
  const ModelOptions& options() const;
  Settings settings() const;
  /// What each branch holds, and what the options dropped from it.
  const Notes& notes() const;

  /// Resolves names. One that is unknown, ambiguous or without a term here becomes a missing item.
  Items find(ItemKind kind, std::vector<std::string> names) const;
  /// Sets of genes, or with `kind` term of terms. A set without a usable member is missing.
  Items find_sets(ItemKind kind, const Groups& sets) const;
  /// Every annotated gene, or every directly annotated term (every term, if there are no annotations).
  /// `organisms` limits the genes to some taxa, by ID or name, with commas between.
  Items all(ItemKind kind, std::string_view organisms = {}) const;
  /// The items with their symbols or names, which find() adds only to genes that were given by ID.
  Items with_names(Items items) const;

  /// A term's parents, children, ancestors, descendants or genes, or a gene's terms, by the model's relations
  /// and evidence. A name that is unknown or ambiguous is an InputError.
  std::vector<Relative> relatives(Role role, const std::string& name) const;
  /// The same for each of many names in turn.
  void for_each_relatives(Role role, std::vector<std::string> names, Notes& notes,
                          const std::function<void(std::vector<Relative>)>& receive) const;

  /// One model for each of its branches.
  std::vector<Model> by_branch() const;
  /// That of BP, or else of its largest branch.
  Model main_branch() const;

  struct Contents;
  const Contents& contents() const { return *contents_; }

 private:
  Model with_only(std::size_t branch) const;

  std::shared_ptr<const Contents> contents_;
};

}  // namespace ontosim
