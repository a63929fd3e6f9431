#include "command/shared_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "ontosim/io/json.hpp"

namespace ontosim::command {

void DataOptions::declare(Options& options) {
  options.section("Data (`ontosim data` lists the data sets, and chooses the default)");
  options.input("--data", sources.data, "A data set: bundled, or from `ontosim fetch` or `ontosim index`",
                "NAME|FILE");
  options.input(
      "--ontology", sources.ontology,
      "OBO, OBO Graphs JSON, GO.sqlite, or that of a data set. Default, with --annotations: go-2026",
      "NAME|FILE");
  options.inputs("--annotations", sources.annotations,
                 "GAF, GPAD, gene2go, an OrgDb, GMT, hpoa, or any table of genes and terms; may be repeated");
  options.inputs("--names", sources.names,
                 "HGNC's table (hgnc is the bundled copy), NCBI's gene_info or a GPI, for more symbols, "
                 "aliases and IDs; may be repeated");
  options.value("--taxon", sources.taxon, "LIST",
                "Keep only the rows of these NCBI taxa, such as 9606 or mouse");
  options.value("--gene-column", sources.tables.gene_column, "NAME",
                "In a table of annotations. Default: found by its content");
  options.list("--term-column", sources.tables.term_columns, "LIST", "The same for the terms");
  options.repeated("--keep-rows", sources.tables.keep_rows, "TEST",
                   "Keep only its rows with, for example, 'ARGOT_PPV>=0.5'; may be repeated");
  options.input("--gene-map", sources.gene_map,
                "Fold transcripts or proteins into genes, by a table of both");
  options.value("--strip-suffix", sources.strip_suffix, "TEXT",
                "Or by cutting each ID at its last TEXT, such as .t or _i");
  options.flag("--keep-objects", sources.keep_objects, "Count complexes and RNAcentral's sequences as genes");
  options.flag("--keep-ancestors", sources.keep_ancestors,
               "Keep the ancestors that tools such as eggNOG-mapper list beside each term");
}

DataSet DataOptions::load(Run& run) const {
  Sources given = sources;
  given.memory_tables = run.request.memory_tables;
  given.file = run.file;
  // A program that prints its result ends before anyone changes the file.
  given.in_place = !run.front_end.layout();
  const bool loaded = run.workspace != nullptr && sources.data.empty() && !sources.is_text();
  // A file that is inspected is read with these.
  if (loaded && run.request.command != "inspect")
    run.refuse_sections("Data", "is for loading data, and this model is loaded");
  DataSet data = loaded ? run.workspace->data() : ontosim::load(given, run.execution, run.bundled_folder);
  run.describe_release(data.release());
  if (sources.is_text() || !sources.names.empty()) run.note(data.notes());
  return data;
}

void ItemOptions::declare(Options& options, const std::string& noun) {
  options.section("Input");
  options.repeated("NAME", arguments_, "", fmt::format("The {}s", noun));
  options.input("-i,--input", path_, fmt::format("A list or table of {}s; - is standard input", noun));
  options.list("--column", columns_, "NAME",
               "The table's column, by header or number. Default: found by its content");
}

ListSource ItemOptions::only_source(Run& run, const std::string& label_column) const {
  if (!arguments_.empty()) throw UsageError("give names as arguments or with -i, not both.");
  return run.source(path_, columns_, label_column);
}

std::vector<std::string> ItemOptions::names(const DataSet& data, std::optional<ItemKind> kind,
                                            Run& run) const {
  if (!path_.empty()) return read_names(only_source(run), data, kind, run.noting());
  std::vector<std::string> names;
  for (const std::string& argument : arguments_)
    std::ranges::copy(split_names(argument, data), std::back_inserter(names));
  return names;
}

void ModellingOptions::declare(Options& options, const std::string& default_branch) {
  model.declare(options, default_branch);
  data.declare(options);
}

void ScoringOptions::declare(Options& options, Scored scored, const std::string& default_branch) {
  measure.declare(options, scored);
  ModellingOptions::declare(options, default_branch);
}

Similarity ScoringOptions::similarity_in(const Model& chosen, Run& run) const {
  const std::vector<MeasureOptions> options = measure.options(chosen.data(), model.preset(), run);
  if (options.size() > 1) throw UsageError("only `ontosim threshold` takes all measures at once. Name one.");
  return run.workspace != nullptr ? run.workspace->similarity(chosen, options.front())
                                  : Similarity(chosen, options.front());
}

Similarity ScoringOptions::similarity(Run& run) const {
  return similarity_in(model.model(data.load(run), run, measure.has_relatedness()), run);
}

std::pair<Similarity, Similarity> ScoringOptions::with_relatedness(Run& run) const {
  const Model whole = model.model(data.load(run), run, true);
  const bool is_whole = model.names_branches() || measure.has_relatedness();
  return {similarity_in(is_whole ? whole : whole.main_branch(), run),
          Similarity(whole, {.combine = "relatedness"})};
}

std::vector<Similarity> ScoringOptions::candidates(Run& run) const {
  const Model whole = model.model(data.load(run), run, measure.has_relatedness());
  const Model chosen = model.names_branches() || !measure.has_relatedness() ? whole : whole.main_branch();
  const std::vector<MeasureOptions> variants = measure.options(chosen.data(), model.preset(), run);
  std::vector<Similarity> all;
  for (const Model& branches : measure.combines_branches() ? std::vector{chosen} : chosen.by_branch()) {
    for (const MeasureOptions& options : variants) {
      if (!options.is_relatedness()) all.emplace_back(branches, options);
    }
  }
  const auto relatedness = std::ranges::find_if(variants, &MeasureOptions::is_relatedness);
  if (relatedness != variants.end()) all.emplace_back(whole, *relatedness);
  return all;
}

void StatisticOptions::declare(Options& options) {
  options.value("--direction-column", direction_column, "NAME",
                "The column of log fold changes, other signed scores, or up and down");
  options.value("--p-scale", scale, "NAME",
                "How p-values are written: plain, log10 or neglog10. Default: as the header says");
}

ListSource StatisticOptions::applied_to(ListSource source) const {
  source.direction_column = direction_column;
  if (!scale.empty())
    source.scale = static_cast<PValueScale>(
        choose("scale", scale, std::vector<std::string>{"plain", "log10", "neglog10"}));
  return source;
}

void declare_thresholds(Options& options, std::string& thresholds) {
  options.input("--thresholds", thresholds,
                "Judge by the JSON of `ontosim threshold`, or by published thresholds of similarity and "
                "particularity, as "
                "0.47 or 0.47,0.5. Default: against random pairs that are annotated as deeply",
                "FILE|X");
}

void declare_cut(Options& options, ReduceOptions& reduce) {
  options.value("--cut-similarity", reduce.similarity, "X",
                fmt::format("Terms stay together while their mean similarity is at least X, so a higher one "
                            "gives more groups. Default: {}",
                            reduce.similarity));
}

std::optional<Calibration> find_calibration(const std::string& given, const Similarity& similarity,
                                            Run& run) {
  if (given.empty()) return std::nullopt;
  // Held thresholds are numbers, or their JSON in one cell.
  const auto held = table_named(given, run.request.memory_tables);
  const std::string text =
      held ? std::visit([](const auto& cells) { return fmt::format("{}", fmt::join(cells, ",")); },
                        held->columns.at(0))
           : given;
  const std::vector<std::string_view> parts = split_list(text, ',');
  std::error_code unreadable;
  if (!parts.empty() &&
      std::ranges::all_of(parts, [](auto part) { return parse_number(part).has_value(); }) &&
      !std::filesystem::exists(text, unreadable)) {
    if (parts.size() > 2)
      throw UsageError("--thresholds takes two numbers at most: of similarity, and of particularity.");
    return given_thresholds(*parse_number(parts[0]), parts.size() == 2 ? *parse_number(parts[1]) : NAN,
                            similarity);
  }
  const Calibration calibration = held ? parse_calibration(text, given) : read_calibration(given);
  require_fit(calibration, similarity);
  run.describe({fmt::format("similar from {:.6f} on", calibration.threshold)});
  return calibration;
}

Items checked(Items items, Run& run) {
  require_usable(items, run.strict);
  run.note(items.notes);
  return items;
}

}  // namespace ontosim::command
