#include "shared_options.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>

#include "interrupts.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::cli {

namespace {

namespace fs = std::filesystem;

// Text under such a name would only fail in the next program.
void refuse_foreign_extension(const std::string& path) {
  const std::string extension = fs::path(path).extension().string();
  constexpr std::array kForeign{".gz",  ".zip", ".xlsx", ".xls", ".html",    ".npz",
                                ".png", ".jpg", ".pdf",  ".rds", ".parquet", ".h5"};
  if (std::ranges::find(kForeign, extension) != kForeign.end()) {
    throw UsageError(fmt::format(
        "a result cannot be written as {}. Choose another extension; --report writes HTML.", extension));
  }
}

}  // namespace

void RunOptions::declare(Options& options) {
  options.section("Running");
  options.value("--threads", threads_, "N", "Default: every processor");
  options.value("--memory", memory_, "SIZE",
                fmt::format("The most to hold, such as 500M. Default: {}G", Execution{}.memory >> 30));
  options.value("--seed", seed, "N", fmt::format("For every random draw. Default: {}", seed));
  options.flag("--strict", strict, "Make any missing gene or term an error");
  options.flag("-q,--quiet", quiet_, "Print only the result and errors");
}

Execution RunOptions::start(Console& console) const {
  if (quiet_) console.be_quiet();
  Execution execution{.threads = static_cast<unsigned>(std::min<std::uint64_t>(threads_, UINT32_MAX)),
                      .progress = [&console](std::string_view stage, double done) {
                        console.progress(stage, done);
                        return true;
                      }};
  if (!memory_.empty()) execution.memory = parse_size(memory_);
  return execution;
}

void DataOptions::declare(Options& options) {
  options.section("Data (default: the bundled human release)");
  options.value("--data", sources.data, "FILE", "A data set made by `ontosim index`");
  options.value("--ontology", sources.ontology, "FILE", "An OBO file, plain or gzip");
  options.repeated("--annotations", sources.annotations, "FILE",
                   "A GAF file, plain or gzip; may be repeated");
  options.value("--names", sources.names, "FILE", "NCBI's gene_info, for more symbols, aliases and IDs");
  options.value("--taxon", sources.taxon, "ID", "Keep only the rows of this NCBI taxon");
}

DataSet DataOptions::load(Console& console, const Execution& execution) const {
  DataSet data = ontosim::load(sources, execution);
  console.note(data.release().describe());
  if (sources.is_text()) console.note(data.notes());
  return data;
}

std::vector<std::string> DataOptions::paths() const {
  std::vector<std::string> all = sources.annotations;
  all.insert(all.end(), {sources.data, sources.ontology, sources.names});
  return all;
}

void ItemOptions::declare(Options& options, const std::string& noun) {
  options.section("Input");
  options.repeated("NAME", arguments_, "", fmt::format("The {}s", noun));
  options.value("-i,--input", path_, "FILE",
                fmt::format("A list or table of {}s; - is standard input", noun));
  options.list("--column", columns_, "NAME",
               "The table's column, by header or number. Default: found by its content");
}

ListSource ItemOptions::only_source() const {
  if (!arguments_.empty()) throw UsageError("give names as arguments or with -i, not both.");
  return source(path_);
}

std::vector<std::string> ItemOptions::names(const DataSet& data, std::optional<ItemKind> kind,
                                            Console& console) const {
  if (path_.empty()) {
    std::vector<std::string> names;
    for (const std::string& argument : arguments_)
      std::ranges::copy(split_names(argument, data), std::back_inserter(names));
    return names;
  }
  Notes notes;
  std::vector<std::string> names = read_names(only_source(), data, kind, notes);
  console.note(notes);
  return names;
}

void OutputOptions::declare(Options& options, std::initializer_list<Format> formats) {
  formats_ = formats;
  std::vector<std::string_view> names;
  std::ranges::transform(formats_, std::back_inserter(names), format_name);
  options.section("Output");
  options.value("-o,--output", path_, "FILE", "Instead of standard output; the extension picks the format");
  options.value("--format", format_, "NAME",
                fmt::format("{}. Default: {}", fmt::join(names, ", "), names.front()));
}

Format OutputOptions::format() const {
  if (format_.empty()) refuse_foreign_extension(path_);
  std::vector<std::string> names;
  for (const Format format : formats_) names.emplace_back(format_name(format));
  const std::string_view wanted =
      format_.empty() ? format_name(format_of_path(path_).value_or(formats_.front())) : format_;
  return formats_[choose("format", wanted, names)];
}

void OutputOptions::protect(std::vector<std::string> inputs, std::initializer_list<std::string> more) {
  taken_ = std::move(inputs);
  taken_.insert(taken_.end(), more);
  if (std::ranges::count(taken_, "-") > 1) throw UsageError("only one file can be standard input (-).");
}

Output& OutputOptions::open(Console& console, Writing writing) {
  if ((path_.empty() || path_ == "-") && isatty(STDOUT_FILENO) != 0) {
    if (format() == Format::npy) throw UsageError("npy is not text. Name a file with -o.");
    if (writing == Writing::as_it_goes) console.end_progress(true);
  }
  return open_another(path_);
}

Output& OutputOptions::open_another(const std::string& path) {
  std::error_code unreadable;
  if (!path.empty() && path != "-" && !fs::is_other(path, unreadable)) {
    const auto whole = [&](const std::string& name) {
      return fs::weakly_canonical(fs::absolute(name), unreadable);
    };
    if (std::ranges::any_of(taken_, [&](const std::string& other) {
          return !other.empty() && whole(other) == whole(path) && !unreadable;
        })) {
      throw UsageError(
          fmt::format("{} is already an input or an output of this run. Choose another name.", path));
    }
    taken_.push_back(path);
    const HeldInterrupts held;
    remove_on_interrupt(outputs_.emplace_back(path).unfinished_path());
    return outputs_.back();
  }
  return outputs_.emplace_back(path);
}

void OutputOptions::commit() {
  const HeldInterrupts held;
  for (Output& output : outputs_) output.commit();
}

void ModellingOptions::declare(Options& options, const std::string& default_branch) {
  model.declare(options, default_branch);
  data.declare(options);
  run.declare(options);
}

Model ModellingOptions::load_model(Console& console, const Execution& execution) const {
  return model.model(data.load(console, execution), console);
}

std::vector<std::string> ModellingOptions::inputs() const {
  std::vector<std::string> all = data.paths();
  all.push_back(model.ic_path());
  return all;
}

Provenance ModellingOptions::provenance(const std::string& command, const std::optional<Model>& used,
                                        const Console& console, const Settings& own) const {
  Provenance record{.command = command, .notes = console.notes()};
  if (used) {
    record.release = used->data().release();
    record.options = used->settings();
  }
  record.add(own);
  record.add({{"seed", run.seed}, {"strict", run.strict}});
  return record;
}

void ScoringOptions::declare(Options& options, Scored scored, const std::string& default_branch) {
  measure.declare(options, scored);
  ModellingOptions::declare(options, default_branch);
}

Similarity ScoringOptions::similarity(Console& console, const Execution& execution) const {
  const Model chosen = load_model(console, execution);
  const std::vector<MeasureOptions> options =
      measure.options(chosen.data(), model.preset(), run.seed, console);
  if (options.size() > 1) throw UsageError("only `ontosim threshold` takes all measures at once. Name one.");
  return Similarity(chosen, options.front());
}

std::vector<Similarity> ScoringOptions::contenders(Console& console, const Execution& execution) const {
  const Model chosen = load_model(console, execution);
  const std::vector<MeasureOptions> variants =
      measure.options(chosen.data(), model.preset(), run.seed, console);
  std::vector<Similarity> all;
  for (const Model& branches : measure.combines_branches() ? std::vector{chosen} : chosen.by_branch()) {
    for (const MeasureOptions& options : variants) all.emplace_back(branches, options);
  }
  return all;
}

std::vector<std::string> ScoringOptions::inputs() const {
  std::vector<std::string> all = ModellingOptions::inputs();
  all.push_back(measure.prototypes_path());
  return all;
}

Provenance ScoringOptions::provenance(const std::string& command, const std::optional<Similarity>& used,
                                      const Console& console, const Settings& own) const {
  Provenance record =
      ModellingOptions::provenance(command, used ? std::optional(used->model()) : std::nullopt, console,
                                   used ? used->settings() : Settings());
  record.add(own);
  return record;
}

std::vector<std::string> split_names(const std::string& argument, const DataSet& data) {
  if (argument.find(',') == std::string::npos || is_known_name(data, argument)) return {argument};
  std::vector<std::string> names;
  std::istringstream parts(argument);
  for (std::string part; std::getline(parts, part, ',');) names.push_back(part);
  std::erase(names, "");
  return names;
}

Format table_format(const std::string& path) {
  refuse_foreign_extension(path);
  const Format format = format_of_path(path).value_or(Format::tsv);
  if (format > Format::json)
    throw UsageError(fmt::format("{}: a table is written as tsv, csv or json.", path));
  return format == Format::text ? Format::tsv : format;
}

void check_items(const Items& items, bool strict, Console& console) {
  require_usable(items, strict);
  console.note(items.notes);
}

}  // namespace ontosim::cli
