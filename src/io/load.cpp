#include "ontosim/io/load.hpp"

#include <fmt/format.h>

#include "io/bundled.hpp"
#include "io/data_set_file.hpp"
#include "io/readers.hpp"

namespace ontosim {
namespace {

DataSet::Contents open_bundled() {
  DataSet::Contents contents = open_data_set(bundled_data_set(), nullptr, "the bundled data set");
  contents.release.bundled = true;
  return contents;
}

DataSet::Contents open_file(const std::string& path) {
  constexpr std::size_t kLargest = std::size_t{16} << 30;
  Input input(path);
  const auto bytes = std::make_shared<const std::string>(input.read_all(kLargest));
  return open_data_set(*bytes, bytes, input.name());
}

DataSet::Contents read_ontology(const std::string& path, const Execution& execution) {
  if (path.empty()) {
    DataSet::Contents bundled = open_bundled();
    return {.ontology = bundled.ontology, .release = {bundled.release.ontology}};
  }
  DataSet::Contents contents;
  LineReader lines(path, execution);
  OntologyFile file = read_obo(lines, contents.ontology_notes);
  contents.ontology =
      build_ontology(std::move(file.terms), file.default_namespace, file_name(path), contents.ontology_notes);
  contents.release.ontology =
      trim(fmt::format("{} {}", file.name.empty() ? file_name(path) : file.name, file.version));
  return contents;
}

std::string taxon_id(std::string_view typed) {
  const std::string_view id = typed.substr(typed.find(':') + 1);
  if (!typed.empty() && !all_digits(id)) {
    throw UsageError(
        fmt::format("--taxon takes an NCBI taxon ID, such as 9606 for human, not {}.", in_quotes(typed)));
  }
  return std::string(id);
}

DataSet::Contents read_sources(const Sources& sources, const Execution& execution) {
  const std::string taxon = taxon_id(sources.taxon);
  DataSet::Contents contents = read_ontology(sources.ontology, execution);
  GenesBuilder genes(contents.ontology, taxon);
  std::vector<std::string> releases;
  for (const std::string& path : sources.annotations) {
    LineReader lines(path, execution);
    releases.emplace_back(trim(fmt::format("{} {}", file_name(path), read_gaf(lines, genes))));
    genes.end_annotations(file_name(path), contents.gene_notes);
  }
  if (!sources.names.empty()) {
    LineReader lines(sources.names, execution);
    read_gene_info(lines, genes);
    genes.end_names(file_name(sources.names), contents.gene_notes);
  }
  contents.release.annotations = listed(releases);
  contents.release.taxa = genes.taxa();
  contents.genes = genes.finish();
  measure_contents(contents);
  return contents;
}

DataSet::Contents load_contents(const Sources& sources, const Execution& execution) {
  if (!sources.data.empty() && sources.is_text())
    throw UsageError("--data cannot be combined with --ontology or --annotations.");
  if (sources.annotations.empty() && !sources.names.empty()) throw UsageError("--names needs --annotations.");
  if (sources.is_text()) return read_sources(sources, execution);
  DataSet::Contents contents = sources.data.empty() ? open_bundled() : open_file(sources.data);
  if (!sources.taxon.empty() && taxon_id(sources.taxon) != contents.release.taxa) {
    throw UsageError(
        fmt::format("this data set is of taxon {}. For another, give --annotations.", contents.release.taxa));
  }
  return contents;
}

}  // namespace

DataSet load(const Sources& sources, const Execution& execution) {
  return DataSet(std::make_shared<const DataSet::Contents>(load_contents(sources, execution)));
}

}  // namespace ontosim
