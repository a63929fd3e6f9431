#include "ontosim/io/load.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <future>

#include "base/dates.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "io/data_sets/data_folders.hpp"
#include "io/data_sets/data_set_file.hpp"
#include "io/sources/annotation_table.hpp"
#include "io/sources/source_file.hpp"

namespace ontosim {
namespace {

DataSet::Contents read_ontology(const DataFolders::Place& place, const Execution& execution) {
  DataSet::Contents whole;
  if (place.name.empty()) {
    SourceFile file(place.path, {}, execution);
    if (file.shape() != SourceFile::Shape::data_set) return file.read_ontology();
    whole = file.read_data_set();
  } else {
    whole = open_place(place, false, execution);
  }
  return {.ontology = whole.ontology, .release = {whole.release.ontology}};
}

std::unique_ptr<SourceFile> open_source(const std::string& path, const Sources& sources,
                                        const Execution& execution) {
  const auto table = table_named(path, sources.memory_tables);
  return table ? std::make_unique<SourceFile>(table)
               : std::make_unique<SourceFile>(path, sources.file, execution);
}

// Reads the ontology beside the annotations, which need it only at their end.
class PendingOntology {
 public:
  PendingOntology(const Sources& sources, const DataFolders& folders, const Execution& execution) {
    const DataFolders::Place place =
        sources.ontology.empty()
            ? folders.bundled(DataFolders::kUsualOntology)
            : folders.find(sources.ontology).value_or(DataFolders::Place{sources.ontology});
    const bool beside =
        worker_count(execution) > 1 && !sources.annotations.empty() && sources.ontology != "-";
    // Only the calling thread may report progress.
    contents_ = std::async(beside ? std::launch::async : std::launch::deferred, read_ontology, place,
                           beside ? Execution{.threads = 1} : execution);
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

void read_names(const Sources& sources, const DataFolders& folders, GenesBuilder& genes, Notes& notes,
                const Execution& execution) {
  for (const std::string& typed : sources.names) {
    std::error_code unreadable;
    const bool is_bundled =
        equal_folded(typed, "hgnc") && !std::filesystem::is_regular_file(typed, unreadable);
    const std::string path = is_bundled ? folders.hgnc_path() : typed;
    open_source(path, sources, execution)->read_names(genes, notes);
    genes.end_names(file_name(path), notes);
  }
}

void require_effect(const Sources& sources, KeptAnnotations kept) {
  if (sources.keep_objects && !kept.of_other_objects)
    throw UsageError(message("{} has nothing to keep: the annotations are all of genes. Leave it out.",
                             flag("keep_objects")));
  if (sources.keep_ancestors && !kept.listed_ancestors)
    throw UsageError(message("{} has nothing to keep: no file lists ancestors wholesale. Leave it out.",
                             flag("keep_ancestors")));
}

DataSet::Contents read_sources(const Sources& sources, const DataFolders& folders,
                               const Execution& execution) {
  GenesBuilder genes(taxon_ids(sources.taxon), {sources.keep_objects, sources.keep_ancestors});
  const PendingOntology pending(sources, folders, execution);
  const auto ontology = [&]() -> const Ontology& { return pending.get().ontology; };
  const Execution watchful = pending.watching(execution);
  Notes notes;
  std::vector<std::string> releases;
  std::vector<std::string> dates;
  bool has_table = false;
  try {
    for (const std::string& path : sources.annotations) {
      const auto file = open_source(path, sources, watchful);
      has_table = has_table || file->shape() == SourceFile::Shape::table;
      if (file->holds_all_taxa()) genes.expect_one_taxon();
      const std::string date = file->read_annotations(ontology, sources.tables, genes, notes);
      releases.emplace_back(trim(fmt::format("{} {}", file_name(path), date)));
      if (!iso_date(date).empty()) dates.push_back(iso_date(date));
      genes.end_annotations(ontology(), file_name(path), notes);
    }
  } catch (const InputError&) {
    // If both are at fault, the message must not depend on which thread was quicker.
    pending.get();
    throw;
  }
  if (!has_table && sources.tables != TableOptions{})
    throw UsageError(message("{}, {} and {} are for tables, not for formats with fixed columns.",
                             option("gene_column"), option("term_column"), option("keep_rows")));

  if (!sources.gene_map.empty())
    read_gene_map(open_source(sources.gene_map, sources, execution)->rows_as_data(), genes);
  if (!sources.strip_suffix.empty()) genes.fold_by_suffix(sources.strip_suffix);
  if (!sources.gene_map.empty() || !sources.strip_suffix.empty()) genes.end_folding(notes);
  read_names(sources, folders, genes, notes, execution);
  require_effect(sources, genes.kept());

  DataSet::Contents contents = pending.get();
  contents.release.annotations = listed(releases);
  if (!dates.empty()) contents.release.annotation_date = std::ranges::min(dates);
  contents.release.taxa = genes.taxa();
  if (releases.size() > 1 || contents.release.taxa.find(',') != std::string::npos)
    notes.push_back(caution(
        message("information content comes from all these annotations together; {} takes another corpus's",
                option("ic"))));
  contents.gene_notes = std::move(notes);
  contents.genes = genes.finish(execution);
  measure_contents(contents);
  return contents;
}

void add_names(const Sources& sources, const DataFolders& folders, DataSet::Contents& contents,
               const Execution& execution) {
  GenesBuilder genes({});
  genes.adopt(contents.genes);
  read_names(sources, folders, genes, contents.gene_notes, execution);
  contents.genes = genes.finish(execution);
  contents.release.bundled = false;
  measure_contents(contents);
}

void require_taxa(const std::string& typed, const Release& release) {
  const auto organisms_of = [](const std::vector<std::string>& taxa) {
    std::vector<std::string> names(taxa.size());
    std::ranges::transform(taxa, names.begin(), organism_name);
    sort_unique(names);
    return names;
  };
  if (typed.empty() || organisms_of(taxon_ids(typed)) == organisms_of(taxon_ids(release.taxa))) return;
  throw UsageError(message("this data set is of taxon {}. For another, use {} or give {}.{}", release.taxa,
                           command_named("fetch"), option("annotations"),
                           release.taxa.find(',') == std::string::npos
                               ? ""
                               : message(" {} limits {} to one of these.", option("organism"), flag("all"))));
}

DataSet::Contents load_contents(const Sources& sources, const DataFolders& folders,
                                const Execution& execution) {
  if (!sources.data.empty() && sources.is_text())
    throw UsageError(message("{} cannot be combined with {} or {}.", option("data"), option("ontology"),
                             option("annotations")));
  if (sources.is_text() && sources.annotations.empty() && !sources.names.empty())
    throw UsageError(message("{} needs {}, or a data set.", option("names"), option("annotations")));
  if (sources.annotations.empty() &&
      (!sources.gene_map.empty() || !sources.strip_suffix.empty() || sources.tables != TableOptions{} ||
       sources.keep_objects || sources.keep_ancestors))
    throw UsageError(message("the options on reading annotations need {}.", option("annotations")));
  if (sources.is_text()) return read_sources(sources, folders, execution);
  DataSet::Contents contents =
      open_place(sources.data.empty() ? folders.default_place() : folders.require(sources.data),
                 sources.in_place, execution);
  require_taxa(sources.taxon, contents.release);
  if (!sources.names.empty()) add_names(sources, folders, contents, execution);
  return contents;
}

}  // namespace

std::shared_ptr<const MemoryTable> table_named(const std::string& path, const MemoryTables& tables) {
  const auto found = std::ranges::find_if(tables, [&](const auto& table) { return table->name == path; });
  return found == tables.end() ? nullptr : *found;
}

DataSet load(const Sources& sources, const Execution& execution, const Folders& folders) {
  return DataSet(
      std::make_shared<const DataSet::Contents>(load_contents(sources, DataFolders(folders), execution)));
}

}  // namespace ontosim
