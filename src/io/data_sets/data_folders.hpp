// Finds and opens data sets by name.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/contents.hpp"
#include "ontosim/base/execution.hpp"
#include "ontosim/io/data_sets.hpp"

namespace ontosim {

class DataFolders {
 public:
  static constexpr const char* kFirstDefault = "human-2022";
  static constexpr const char* kUsualOntology = "go-2026";

  struct Place {
    std::string path;
    /// Empty for a file that was given by its path.
    std::string name;
    bool bundled = false;
  };

  explicit DataFolders(const Folders& folders);

  /// A file of that name wins over a fetched data set, and that over a bundled one.
  std::optional<Place> find(const std::string& name) const;
  /// The same, or an InputError that lists the names.
  Place require(const std::string& name) const;
  /// The user's choice, or else the packager's, or else kFirstDefault.
  Place default_place() const;
  Place bundled(const std::string& name) const;
  std::vector<Place> all_bundled() const;
  /// Without the bundled ones that a fetched one hides.
  std::vector<Place> all() const;
  /// HGNC's table of human names.
  std::string hgnc_path() const { return bundled_ + "/hgnc.tsv.gz"; }

  /// Makes the folder of the user's data sets, if it is not there, and returns it.
  std::string make_users_folder() const;
  /// Records the name or the absolute path of the user's default there.
  void write_default(const std::string& name) const;

 private:
  std::optional<Place> find_named(const std::string& name) const;

  std::string bundled_;
  /// The user's own. The first is written to.
  std::vector<std::string> users_;
};

std::string data_set_path(const std::string& folder, const std::string& name);

/// With `in_place`, a user's file is viewed and not copied, as a bundled one always is.
DataSet::Contents open_place(const DataFolders::Place& place, bool in_place, const Execution& execution);

}  // namespace ontosim
