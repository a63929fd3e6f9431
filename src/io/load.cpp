#include "ontosim/io/load.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <future>

#include "base/parallel.hpp"
#include "io/bundled.hpp"
#include "io/columns.hpp"
#include "io/data_set_file.hpp"
#include "io/sources/annotation_table.hpp"
#include "io/sources/source_file.hpp"

namespace ontosim {
namespace {

DataSet::Contents open_bundled() {
  DataSet::Contents contents =
      open_data_set(bundled_data_set(), nullptr, "the bundled data set", Origin::program);
  contents.release.bundled = true;
  return contents;
}

// A file of that name wins over a fetched data set.
std::string data_set_path(const std::string& name) {
  namespace fs = std::filesystem;
  std::error_code unreadable;
  if (name == "-" || name.find('/') != std::string::npos ||
      (fs::exists(name, unreadable) && !fs::is_directory(name, unreadable)))
    return name;
  std::string path = fetched_path(name);
  if (fs::exists(path, unreadable)) return path;
  std::vector<std::string> fetched;
  for (const auto& entry : fs::directory_iterator(data_folder(), unreadable)) {
    if (entry.path().extension() == ".ontosim") fetched.push_back(entry.path().stem().string());
  }
  std::ranges::sort(fetched);
  throw InputError(
      fmt::format("cannot read {}: it is neither a file nor a fetched data set{}. `ontosim fetch ORGANISM` "
                  "downloads one.",
                  name, fetched.empty() ? "" : fmt::format(" ({})", listed(fetched, 30))));
}

DataSet::Contents read_ontology(const std::string& path, const Execution& execution) {
  if (!path.empty()) return SourceFile(path, execution).read_ontology();
  DataSet::Contents bundled = open_bundled();
  return {.ontology = bundled.ontology, .release = {bundled.release.ontology}};
}

std::unique_ptr<SourceFile> open_source(const std::string& path, const Sources& sources,
                                        const Execution& execution) {
  const auto held = held_as(path, sources.held);
  return held ? std::make_unique<SourceFile>(*held) : std::make_unique<SourceFile>(path, execution);
}

// Reads the ontology beside the annotations, which need it only at their end.
class PendingOntology {
 public:
  PendingOntology(const Sources& sources, const Execution& execution) {
    const bool beside =
        worker_count(execution) > 1 && !sources.annotations.empty() && sources.ontology != "-";
    // Only the calling thread may report progress.
    contents_ = std::async(beside ? std::launch::async : std::launch::deferred, read_ontology,
                           sources.ontology, beside ? Execution{.threads = 1} : execution);
    if (!beside) get();
  }

  const DataSet::Contents& get() const { return contents_.get(); }

  /// An execution whose work ends with the ontology's error as soon as there is one.
  Execution watching(const Execution& execution) const {
    Execution watchful = execution;
    watchful.progress = [this, &execution](std::string_view stage, double done) {
      if (contents_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) get();
      return !execution.progress || execution.progress(stage, done);
    };
    return watchful;
  }

 private:
  std::shared_future<DataSet::Contents> contents_;
};

DataSet::Contents read_sources(const Sources& sources, const Execution& execution) {
  GenesBuilder genes(taxon_ids(sources.taxon));
  const PendingOntology pending(sources, execution);
  const auto ontology = [&]() -> const Ontology& { return pending.get().ontology; };
  const Execution watchful = pending.watching(execution);
  Notes notes;
  std::vector<std::string> releases;
  bool has_table = false;
  try {
    for (const std::string& path : sources.annotations) {
      const auto file = open_source(path, sources, watchful);
      has_table = has_table || file->shape() == SourceFile::Shape::table;
      if (file->holds_all_taxa()) genes.expect_one_taxon();
      const std::string date = file->read_annotations(ontology, sources.tables, genes, notes);
      releases.emplace_back(trim(fmt::format("{} {}", file_name(path), date)));
      genes.end_annotations(ontology(), file_name(path), notes);
    }
  } catch (const InputError&) {
    // If both are at fault, the message must not depend on which thread was quicker.
    pending.get();
    throw;
  }
  if (!has_table && sources.tables != TableOptions{})
    throw UsageError(
        "--gene-column, --term-column and --keep-rows are for tables, not for formats with fixed columns.");

  if (!sources.gene_map.empty())
    read_gene_map(read_sheet({.path = sources.gene_map, .held = held_as(sources.gene_map, sources.held)}),
                  genes);
  if (!sources.strip_suffix.empty()) genes.fold_by_suffix(sources.strip_suffix);
  if (!sources.gene_map.empty() || !sources.strip_suffix.empty()) genes.end_folding(notes);
  for (const std::string& path : sources.names) {
    open_source(path, sources, execution)->read_names(genes, notes);
    genes.end_names(file_name(path), notes);
  }

  DataSet::Contents contents = pending.get();
  contents.release.annotations = listed(releases);
  contents.release.taxa = genes.taxa();
  if (releases.size() > 1 || contents.release.taxa.find(',') != std::string::npos)
    notes.emplace_back(
        "information content comes from all these annotations together; --ic takes another corpus's");
  contents.gene_notes = std::move(notes);
  contents.genes = genes.finish(execution);
  measure_contents(contents);
  return contents;
}

DataSet::Contents load_contents(const Sources& sources, const Execution& execution) {
  if (!sources.data.empty() && sources.is_text())
    throw UsageError("--data cannot be combined with --ontology or --annotations.");
  if (sources.annotations.empty() && !sources.names.empty()) throw UsageError("--names needs --annotations.");
  if (sources.annotations.empty() &&
      !(sources.gene_map.empty() && sources.strip_suffix.empty() && sources.tables == TableOptions{}))
    throw UsageError("the options on reading annotations need --annotations.");
  if (sources.is_text()) return read_sources(sources, execution);
  DataSet::Contents contents = sources.data.empty()
                                   ? open_bundled()
                                   : SourceFile(data_set_path(sources.data), execution).read_data_set();
  if (!sources.taxon.empty() &&
      fmt::format("{}", fmt::join(taxon_ids(sources.taxon), ",")) != contents.release.taxa) {
    throw UsageError(
        fmt::format("this data set is of taxon {}. For another, use `ontosim fetch` or give --annotations.",
                    contents.release.taxa));
  }
  return contents;
}

}  // namespace

std::shared_ptr<const HeldTable> held_as(const std::string& path, const HeldTables& tables) {
  const auto found = std::ranges::find_if(tables, [&](const auto& table) { return table->name == path; });
  return found == tables.end() ? nullptr : *found;
}

// The XDG Base Directory Specification.
std::string data_folder() {
  for (const auto& [variable, below] : {std::pair("ONTOSIM_DATA", ""), std::pair("XDG_DATA_HOME", "/ontosim"),
                                        std::pair("HOME", "/.local/share/ontosim")}) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder != '\0') return std::string(folder) + below;
  }
  throw InputError("there is no home folder to keep data sets in. Set ONTOSIM_DATA to a folder.");
}

std::string fetched_path(const std::string& name) {
  return fmt::format("{}/{}.ontosim", data_folder(), name);
}

DataSet load(const Sources& sources, const Execution& execution) {
  return DataSet(std::make_shared<const DataSet::Contents>(load_contents(sources, execution)));
}

}  // namespace ontosim
