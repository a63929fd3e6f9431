// A data set under the user's choices: branches, relations, evidence and information content.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ontosim/base/error.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/base/table.hpp"
#include "ontosim/model/data_set.hpp"
#include "ontosim/model/provenance.hpp"

namespace ontosim {

struct TermValue {
  std::string term;
  double value;

  bool operator==(const TermValue&) const = default;
};

/// Every choice governs everything: the genes' terms, the ancestors and the information content.
struct ModelOptions {
  /// Namespaces, by name or initials, or "all". Empty means BP, or else the largest namespace.
  std::vector<std::string> branches;
  /// Relations to follow; "all" is is_a, part_of and the three regulates relations.
  std::vector<std::string> relations = {"is_a", "part_of"};
  /// Evidence codes or groups to keep; empty keeps all.
  std::vector<std::string> evidence;
  std::vector<std::string> exclude_evidence;
  /// Annotations made directly to these terms are dropped.
  std::vector<std::string> exclude_terms;
  /// Whether ND rows and annotations to the root count.
  bool keep_root = false;
  /// A name from information_contents().
  std::string ic = "genes";
  /// The user's own values, which take the place of `ic`.
  std::vector<TermValue> ic_table;
  /// Weaker claims to drop: contributes_to, colocalizes_with, or acts_upstream_of with all its variants.
  std::vector<std::string> exclude_qualifiers;
  /// Whether another organism's symbols may stand for the genes of the same symbol. Aliases are then not
  /// used.
  bool namesakes = false;

  bool operator==(const ModelOptions&) const = default;
};

/// One row of a list of things that the user can choose by name.
struct Choice {
  std::string name;
  std::string summary;
};

std::vector<Choice> information_contents();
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

  /// Every term: term, ic, branch, genes (at or below it) and name.
  Table ic_table() const;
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
