#include "command/shared_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "ontosim/io/json.hpp"

namespace ontosim::command {

void DataOptions::declare(Options& options) {
  options.section(Section::data);
  options.input("data", sources.data)
      .shown_as("NAME|FILE")
      .help("A data set: bundled, fetched or indexed. {} lists them, and chooses the default",
            command_named("data"));
  options.input("ontology", sources.ontology)
      .shown_as("NAME|FILE")
      .help("OBO, OBO Graphs JSON, GO.sqlite, or that of a data set")
      .by_default("go-2026, with {}", option("annotations"));
  options.inputs("annotations", sources.annotations)
      .help("GAF, GPAD, gene2go, an OrgDb, GMT, hpoa, or any table of genes and terms");
  options.inputs("names", sources.names)
      .help(
          "HGNC's table (hgnc is the bundled copy), NCBI's gene_info or a GPI, for more symbols, aliases and "
          "IDs");
  options.list("taxon", taxa).help("Keep only the rows of these NCBI taxa, such as 9606 or mouse");
  options.value("gene_column", sources.tables.gene_column)
      .help("In a table of annotations")
      .by_default("found by its content");
  options.list("term_column", sources.tables.term_columns).help("The same for the terms");
  options.repeated("keep_rows", sources.tables.keep_rows)
      .shown_as("TEST")
      .help("Keep only its rows with, for example, 'ARGOT_PPV>=0.5'");
  options.input("gene_map", sources.gene_map)
      .help("Fold transcripts or proteins into genes, by a table of both");
  options.value("strip_suffix", sources.strip_suffix)
      .shown_as("TEXT")
      .help("Or by cutting each ID at the last place of this text, such as .t or _i");
  options.value("keep_objects", sources.keep_objects)
      .help("Count complexes and RNAcentral's sequences as genes");
  options.value("keep_ancestors", sources.keep_ancestors)
      .help("Keep the ancestors that tools such as eggNOG-mapper list beside each term");
}

Sources DataOptions::sources_of(const Run& run) const {
  Sources given = sources;
  given.taxon = with_commas_between(taxa);
  given.memory_tables = run.options.memory_tables();
  given.file = run.file;
  // A program that prints its result ends before anyone changes the file.
  given.in_place = !run.front_end.layout();
  return given;
}

DataSet DataOptions::load(Run& run, DataUse use) const {
  const bool loaded = run.workspace != nullptr && sources.data.empty() && !sources.is_text();
  if (loaded && !may_describe_other_file)
    run.refuse(run.options.given_in(Section::data), "is for loading data, and this model is loaded");
  DataSet data =
      loaded ? run.workspace->data() : ontosim::load(sources_of(run), run.execution, run.front_end.folders());
  if (use == DataUse::annotations) run.describe_release(data.release());
  if (use == DataUse::names)
    run.note(description("the names of genes are those of " + data.release().describe()));
  if (sources.is_text() || !sources.names.empty()) run.note(data.notes());
  return data;
}

void ItemOptions::declare(Options& options, const char* nouns) {
  options.section(Section::input);
  options.repeated("name", arguments_).as_arguments("NAME").help("The {}", nouns);
  options.input("input", path_, OptionType::names)
      .letter('i')
      .help("A list or table of {}; - is standard input", nouns);
  options.list("column", columns_)
      .shown_as("NAME")
      .help("The table's column, by header or number")
      .by_default("found by its content");
}

ListSource ItemOptions::only_source(Run& run, const std::string& label_column) const {
  if (!arguments_.empty())
    throw UsageError(message("give names as arguments or with {}, not both.", option("input")));
  return run.source(path_, columns_, label_column);
}

std::vector<std::string> ItemOptions::names(const DataSet& data, std::optional<ItemKind> kind,
                                            Run& run) const {
  std::vector<std::string> names;
  if (!path_.empty()) names = read_names(only_source(run), data, kind, run.notes());
  for (const std::string& argument : arguments_)
    std::ranges::copy(split_names(argument, data), std::back_inserter(names));
  const auto is_file = [&](const std::string& name) {
    std::error_code unreadable;
    return !is_known_name(data, name) && std::filesystem::is_regular_file(name, unreadable);
  };
  if (!names.empty() && std::ranges::all_of(names, is_file))
    throw InputError(message("{} is a file; give it as {}, not as a name.", names.front(), option("input")));
  return names;
}

void ModellingOptions::declare(Options& options, Branches usual) {
  model.declare(options, usual);
  data.declare(options);
}

void ScoringOptions::declare(Options& options, Scored scored, Branches usual) {
  measure.declare(options, scored);
  ModellingOptions::declare(options, usual);
}

Similarity ScoringOptions::similarity_in(const Model& chosen, Run& run) const {
  const MeasureOptions options = measure.options(chosen.data(), run).front();
  return run.workspace != nullptr ? run.workspace->similarity(chosen, options) : Similarity(chosen, options);
}

Similarity ScoringOptions::similarity(Run& run) const {
  return similarity_in(model.model(data.load(run), run, needed_branches()), run);
}

std::pair<Similarity, Similarity> ScoringOptions::with_relatedness(Run& run) const {
  const Model whole = model.model(data.load(run), run, Branches::all);
  const bool is_whole = model.names_branches() || measure.has_relatedness();
  return {similarity_in(is_whole ? whole : whole.main_branch(), run),
          Similarity(whole, {.combine = Combine::relatedness})};
}

std::vector<Similarity> ScoringOptions::candidates(Run& run) const {
  const Model whole = model.model(data.load(run), run, needed_branches());
  const Model chosen = model.names_branches() || !measure.has_relatedness() ? whole : whole.main_branch();
  return candidate_measures(chosen, measure.options(chosen.data(), run), whole);
}

void declare_thresholds(Options& options, ThresholdChoice& thresholds) {
  options.thresholds(thresholds)
      .help(
          "Judge by the result of {}, or by a published threshold of similarity, alone or with one of "
          "particularity",
          command_named("threshold"))
      .by_default("against random pairs that are annotated as deeply");
}

std::optional<Calibration> find_calibration(const ThresholdChoice& given, const Similarity& similarity,
                                            Run& run) {
  if (!given.is_given()) return std::nullopt;
  if (!given.numbers.empty())
    return given_thresholds(given.numbers.front(), given.numbers.size() == 2 ? given.numbers.back() : NAN,
                            similarity);
  const Calibration calibration = given.learnt ? *given.learnt : read_calibration(given.path);
  require_fit(calibration, similarity);
  run.note(description(fmt::format("similar from {:.6f} on", calibration.threshold)));
  return calibration;
}

Items checked(Items items, Run& run) {
  require_usable(items, run.strict);
  run.note(items.notes);
  return items;
}

}  // namespace ontosim::command
