#include "io/data_sets/data_folders.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "io/data_sets/data_set_file.hpp"
#include "io/sources/source_file.hpp"

namespace ontosim {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// The XDG Base Directory Specification.
std::vector<std::string> users_folders(const std::string& of_front_end) {
  if (std::string chosen = variable("ONTOSIM_DATA"); !chosen.empty()) return {std::move(chosen)};
  std::vector<std::string> folders;
  if (!of_front_end.empty()) folders.push_back(of_front_end);
  if (const std::string data = variable("XDG_DATA_HOME"); !data.empty()) {
    folders.push_back(data + "/ontosim");
  } else if (const std::string home = variable("HOME"); !home.empty()) {
    folders.push_back(home + "/.local/share/ontosim");
  }
  return folders;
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

DataFolders::DataFolders(const Folders& folders)
    : bundled_(folders.bundled), users_(users_folders(folders.of_front_end)) {}

std::string DataFolders::make_users_folder() const {
  if (users_.empty())
    throw InputError("there is no home folder to keep data sets in. Set ONTOSIM_DATA to a folder.");
  std::error_code error;
  fs::create_directories(users_.front(), error);
  if (error)
    throw InputError(message("cannot make the folder {}: {}. Set ONTOSIM_DATA to another.", users_.front(),
                             error.message()));
  return users_.front();
}

void DataFolders::write_default(const std::string& name) const {
  Output output(make_users_folder() + "/default");
  output.write(name + "\n");
  output.commit();
}

std::string data_set_path(const std::string& folder, const std::string& name) {
  return fmt::format("{}/{}.ontosim", folder, name);
}

DataFolders::Place DataFolders::bundled(const std::string& name) const {
  return {data_set_path(bundled_, name), name, true};
}

std::optional<DataFolders::Place> DataFolders::find_named(const std::string& name) const {
  for (const std::string& folder : users_) {
    if (is_present(data_set_path(folder, name))) return Place{data_set_path(folder, name), name};
  }
  return is_present(bundled(name).path) ? std::optional(bundled(name)) : std::nullopt;
}

std::optional<DataFolders::Place> DataFolders::find(const std::string& name) const {
  if (name == "-" || name.find('/') != std::string::npos || is_present(name)) return Place{name};
  return find_named(name);
}

DataFolders::Place DataFolders::require(const std::string& name) const {
  if (const std::optional<Place> place = find(name)) return *place;
  throw InputError(
      message("cannot read {}: it is neither a file nor a data set at hand ({}). {} downloads one.", name,
              listed(names_of(all()), 30), command_named("fetch", "ORGANISM")));
}

DataFolders::Place DataFolders::default_place() const {
  for (const std::string& folder : users_) {
    const std::string chosen = default_in(folder);
    if (chosen.empty()) continue;
    if (fs::path(chosen).is_absolute() && is_present(chosen)) return {chosen};
    if (const std::optional<Place> place = find_named(chosen)) return *place;
    throw InputError(message("your default data set, {}, is gone. Fetch it again, or choose another with {}.",
                             in_quotes(chosen), command_named("data", {}, {option("default", "NAME")})));
  }
  // Fetching a name again is how a user updates the packager's default.
  return find_named(default_in(bundled_)).value_or(bundled(kFirstDefault));
}

std::vector<DataFolders::Place> DataFolders::all_bundled() const { return places_in(bundled_, true); }

std::vector<DataFolders::Place> DataFolders::all() const {
  std::vector<Place> places;
  const auto add = [&](const std::vector<Place>& more) {
    for (const Place& place : more) {
      if (std::ranges::find(places, place.name, &Place::name) == places.end()) places.push_back(place);
    }
  };
  for (const std::string& folder : users_) add(places_in(folder, false));
  add(all_bundled());
  std::ranges::sort(places, {}, &Place::name);
  return places;
}

DataSet::Contents open_place(const DataFolders::Place& place, bool in_place, const Execution& execution) {
  if (place.bundled && !is_present(place.path)) {
    throw InputError(message("the bundled data set {} is missing. Install ontosim again, or give {}.",
                             place.path, option("data")));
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
