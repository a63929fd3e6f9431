#include "ontosim/io/data_sets.hpp"

#include <filesystem>

#include "base/dates.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/data_sets/data_folders.hpp"
#include "model/taxa.hpp"

namespace ontosim {

std::vector<DataSetAtHand> data_sets_at_hand(Notes& notes, const Folders& folders) {
  const DataFolders data_folders(folders);
  std::vector<DataFolders::Place> places = data_folders.all();
  std::string default_path;
  try {
    const DataFolders::Place usual = data_folders.default_place();
    default_path = usual.path;
    if (std::ranges::find(places, usual.path, &DataFolders::Place::path) == places.end())
      places.push_back(usual);
  } catch (const InputError& gone) {
    notes.push_back(caution(gone.message()));
  }
  std::vector<DataSetAtHand> data_sets;
  for (const DataFolders::Place& place : places) {
    try {
      const DataSet::Contents contents = open_place(place, true, {});
      const auto annotated = std::ranges::count_if(indices(contents.genes.size()), [&](Index gene) {
        return !contents.genes.annotations[gene].empty();
      });
      data_sets.push_back({place.name.empty() ? place.path : place.name, place.path,
                           place.path == default_path, contents.release,
                           static_cast<std::size_t>(annotated)});
    } catch (const InputError& unreadable) {
      notes.push_back(caution(unreadable.message()));
    }
  }
  return data_sets;
}

Table data_set_table(const std::vector<DataSetAtHand>& data_sets) {
  const auto of_release = [&data_sets](std::string Release::*field) {
    return [&data_sets, field](std::size_t i) { return data_sets[i].release.*field; };
  };
  const auto organisms_at = [&data_sets](std::size_t i) {
    std::vector<std::string> names;
    for (const std::string_view taxon : split_list(data_sets[i].release.taxa, ','))
      names.emplace_back(organism_name(taxon));
    return listed(names, 3);
  };
  Table table(data_sets.size());
  return table.add_text("name", [&](std::size_t i) { return data_sets[i].name; })
      .add_text("default", [&](std::size_t i) { return data_sets[i].is_default ? "yes" : "no"; })
      .add_text("organism", organisms_at)
      .add("genes", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(data_sets[i].annotated_genes); })
      .add_text("ontology", of_release(&Release::ontology))
      .add_text("annotations", of_release(&Release::annotation_date))
      .add_text("release", of_release(&Release::date))
      .add_text("doi", of_release(&Release::doi))
      .add_text("file",
                [&](std::size_t i) { return data_sets[i].release.bundled ? "bundled" : data_sets[i].path; });
}

void set_default_data_set(const std::string& name, const Folders& folders) {
  if (name == "-") throw UsageError("standard input cannot be the default. Save the data set to a file.");
  const DataFolders data_folders(folders);
  const DataFolders::Place place = data_folders.require(name);
  open_place(place, true, {});
  data_folders.write_default(place.name.empty() ? std::filesystem::absolute(place.path).string()
                                                : place.name);
}

std::optional<DataSet> bundled_data_set(const std::string& fingerprint, const Folders& folders) {
  for (const DataFolders::Place& place : DataFolders(folders).all_bundled()) {
    const DataSet data(std::make_shared<const DataSet::Contents>(open_place(place, true, {})));
    if (data.release().fingerprint == fingerprint) return data;
  }
  return std::nullopt;
}

bool is_outdated(const Release& release) {
  return !release.annotation_date.empty() && release.annotation_date < years_ago(2);
}

std::string organism_to_fetch(const Release& release) {
  const Organism* organism = organism_of(release.taxa);
  return organism != nullptr && release.ontology.starts_with("go") ? std::string(organism->name) : "";
}

}  // namespace ontosim
