#include "io/data_sets/data_folders.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "base/limits.hpp"
#include "io/data_sets/data_set_file.hpp"
#include "io/sources/source_file.hpp"

namespace ontosim {
namespace {

namespace fs = std::filesystem;

// The XDG Base Directory Specification.
std::optional<std::string> users_folder() {
  for (const auto& [variable, below] : {std::pair("ONTOSIM_DATA", ""), std::pair("XDG_DATA_HOME", "/ontosim"),
                                        std::pair("HOME", "/.local/share/ontosim")}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder != '\0') return std::string(folder) + below;
  }
  return std::nullopt;
}

bool is_present(const std::string& path) {
  std::error_code unreadable;
  return fs::exists(path, unreadable) && !fs::is_directory(path, unreadable);
}

// A folder's file "default" holds the name or the path of its default data set.
std::string default_in(const std::string& folder) {
  const std::string path = folder + "/default";
  return is_present(path) ? std::string(trim(Input(path).read_all(limits::kInMemoryBytes))) : "";
}

std::vector<DataFolders::Place> places_in(const std::string& folder, bool bundled) {
  std::vector<DataFolders::Place> places;
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator(folder, unreadable)) {
    if (entry.path().extension() == ".ontosim")
      places.push_back({entry.path().string(), entry.path().stem().string(), bundled});
  }
  std::ranges::sort(places, {}, &DataFolders::Place::name);
  return places;
}

}  // namespace

std::string data_folder() {
  if (const std::optional<std::string> folder = users_folder()) return *folder;
  throw InputError("there is no home folder to keep data sets in. Set ONTOSIM_DATA to a folder.");
}

void make_data_folder() {
  std::error_code error;
  fs::create_directories(data_folder(), error);
  if (error)
    throw InputError(fmt::format("cannot make the folder {}: {}. Set ONTOSIM_DATA to another.", data_folder(),
                                 error.message()));
}

void write_default(const std::string& name) {
  make_data_folder();
  Output output(data_folder() + "/default");
  output.write(name + "\n");
  output.commit();
}

std::string fetched_path(const std::string& name) {
  return fmt::format("{}/{}.ontosim", data_folder(), name);
}

DataFolders::Place DataFolders::bundled(const std::string& name) const {
  return {fmt::format("{}/{}.ontosim", bundled_, name), name, true};
}

std::optional<DataFolders::Place> DataFolders::find_named(const std::string& name) const {
  if (users_folder() && is_present(fetched_path(name))) return Place{fetched_path(name), name};
  return is_present(bundled(name).path) ? std::optional(bundled(name)) : std::nullopt;
}

std::optional<DataFolders::Place> DataFolders::find(const std::string& name) const {
  if (name == "-" || name.find('/') != std::string::npos || is_present(name)) return Place{name};
  return find_named(name);
}

DataFolders::Place DataFolders::require(const std::string& name) const {
  if (const std::optional<Place> place = find(name)) return *place;
  throw InputError(
      fmt::format("cannot read {}: it is neither a file nor a data set at hand ({}). `ontosim fetch "
                  "ORGANISM` downloads one.",
                  name, listed(names_of(all()), 30)));
}

DataFolders::Place DataFolders::default_place() const {
  const std::optional<std::string> folder = users_folder();
  if (const std::string chosen = folder ? default_in(*folder) : ""; !chosen.empty()) {
    if (fs::path(chosen).is_absolute() && is_present(chosen)) return {chosen};
    if (const std::optional<Place> place = find_named(chosen)) return *place;
    throw InputError(
        fmt::format("your default data set, {}, is gone. Fetch it again, or choose another with `ontosim "
                    "data --default NAME`.",
                    in_quotes(chosen)));
  }
  // Fetching a name again is how a user updates the packager's default.
  return find_named(default_in(bundled_)).value_or(bundled(kFirstDefault));
}

std::vector<DataFolders::Place> DataFolders::all_bundled() const { return places_in(bundled_, true); }

std::vector<DataFolders::Place> DataFolders::all() const {
  std::vector<Place> places = places_in(users_folder().value_or(""), false);
  for (const Place& place : all_bundled()) {
    if (std::ranges::find(places, place.name, &Place::name) == places.end()) places.push_back(place);
  }
  std::ranges::sort(places, {}, &Place::name);
  return places;
}

DataSet::Contents open_place(const DataFolders::Place& place, bool in_place, const Execution& execution) {
  if (place.bundled && !is_present(place.path)) {
    throw InputError(fmt::format("the bundled data set {} is missing. Install ontosim again, or give --data.",
                                 place.path));
  }
  std::optional<DataSet::Contents> contents;
  if (place.bundled || (in_place && place.path != "-"))
    contents = map_data_set(place.path, place.bundled ? Origin::bundle : Origin::user);
  if (!contents) contents = SourceFile(place.path, {}, execution).read_data_set();
  contents->release.name = place.name;
  contents->release.bundled = place.bundled;
  return std::move(*contents);
}

}  // namespace ontosim
