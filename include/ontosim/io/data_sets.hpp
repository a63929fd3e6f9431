// The data sets that go by a name: those that were fetched, and those that are bundled with the program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ontosim/base/table.hpp"
#include "ontosim/model/data_set.hpp"

// The CMake target ontosim::ontosim defines this as the folder of the installed data sets. A program that
// moves passes its own.
#ifndef ONTOSIM_BUNDLED_FOLDER
#define ONTOSIM_BUNDLED_FOLDER ""
#endif

namespace ontosim {

struct Folders {
  std::string bundled;
  /// Fetched data sets and the user's default go to $ONTOSIM_DATA, or else to this, or else to ontosim in the
  /// XDG data folder. What is in the last is found in any case, unless $ONTOSIM_DATA is set.
  std::string of_front_end = {};
};

struct DataSetAtHand {
  std::string name;
  std::string path;
  bool is_default = false;
  Release release;
  std::size_t annotated_genes = 0;
};

/// By name. One that cannot be opened is named in `notes`.
std::vector<DataSetAtHand> data_sets_at_hand(Notes& notes, const Folders& folders = {ONTOSIM_BUNDLED_FOLDER});
Table data_set_table(const std::vector<DataSetAtHand>& data_sets);

/// Makes a data set, by name or file, the one that this user's runs take unless told otherwise.
void set_default_data_set(const std::string& name, const Folders& folders = {ONTOSIM_BUNDLED_FOLDER});

/// The bundled data set with this fingerprint, if this installation has it.
std::optional<DataSet> bundled_data_set(const std::string& fingerprint,
                                        const Folders& folders = {ONTOSIM_BUNDLED_FOLDER});

/// Whether the annotations are known to be more than two years old.
bool is_outdated(const Release& release);
/// The name under which fetch() gets its current release; empty if it cannot.
std::string organism_to_fetch(const Release& release);

}  // namespace ontosim
