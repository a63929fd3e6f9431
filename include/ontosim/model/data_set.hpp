// An ontology with its annotations and gene names, as read and before any choice is made.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "ontosim/base/error.hpp"

namespace ontosim {

/// Which data a result came from.
struct Release {
  std::string ontology;     ///< such as "go 2022-07-01"
  std::string annotations;  ///< file names with their dates; empty if there are none
  std::string taxa;         ///< the annotated genes' NCBI taxon IDs, separated by commas
  std::string fingerprint;  ///< a hash of the terms, edges and annotations
  bool bundled = false;
  std::string name;             ///< that of a bundled or fetched data set
  std::string date;             ///< of the GO release that it was fetched from
  std::string doi;              ///< of that release
  std::string annotation_date;  ///< of the oldest file of annotations that states one, as 2022-09-12

  /// Whether its terms are the user's gene sets, which have no graph.
  bool holds_gene_sets = false;

  /// One line for the user.
  std::string describe() const;
  bool operator==(const Release&) const = default;
};

/// Immutable, cheap to copy and safe to share between threads. ontosim/io/load.hpp makes one.
class DataSet {
 public:
  struct Contents;
  explicit DataSet(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

  Release release() const;
  /// What was dropped or changed when the source files were read.
  Notes notes() const;
  const Contents& contents() const { return *contents_; }

 private:
  std::shared_ptr<const Contents> contents_;
};

}  // namespace ontosim
