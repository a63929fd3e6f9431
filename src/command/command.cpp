#include "command/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"

namespace ontosim::command {
namespace {

Execution execution_of(const RunOptions& running, FrontEnd& front_end) {
  if (running.quiet) front_end.be_quiet();
  Execution execution{.threads = static_cast<unsigned>(std::min<std::uint64_t>(running.threads, UINT32_MAX)),
                      .progress = [&front_end](std::string_view stage, double done) {
                        return front_end.progress(stage, done);
                      }};
  if (!running.memory.empty()) execution.memory = parse_size(running.memory);
  return execution;
}

}  // namespace

void RunOptions::declare(Options& options) {
  const std::vector<OptionHelp> own = options.help();
  const auto has = [&](std::string_view keyword) {
    return std::ranges::find(own, keyword, &OptionHelp::keyword) != own.end();
  };
  options.section("Reading files");
  if (has("annotations")) {
    options.repeated("--sheet", file.sheets, "NAME",
                     "A workbook's sheet; may be repeated. Default: found by its content");
    options.value("--hidden-rows", hidden_rows, "NAME",
                  "keep or drop the rows that a workbook's filter hides");
    options.value("--encoding", file.encoding, "NAME", "Of text files, such as cp1252. Default: UTF-8");
  }
  if (has("column"))
    options.repeated("--skip-rows", skip_rows, "TEST",
                     "Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'; may be repeated");
  options.section("Running");
  options.value("--threads", threads, "N", "Default: every processor");
  options.value("--memory", memory, "SIZE",
                fmt::format("The most to hold, such as 500M. Default: {}G", Execution{}.memory >> 30));
  options.value("--seed", seed, "N", fmt::format("For every random draw. Default: {}", seed));
  options.flag("--strict", strict, "Make any missing gene or term an error");
  options.flag("-q,--quiet", quiet, "Print only the result and errors");
}

Run::Run(const Request& given, const Options& options, const RunOptions& running, FrontEnd& caller,
         const Workspace* loaded, std::string bundle)
    : request(given),
      front_end(caller),
      workspace(loaded),
      bundled_folder(std::move(bundle)),
      execution(execution_of(running, caller)),
      seed(running.seed),
      strict(running.strict),
      file(running.file),
      results(options, given, caller, outcome),
      options_(options),
      quiet_(running.quiet),
      skip_rows_(running.skip_rows) {
  if (!running.hidden_rows.empty())
    file.hidden_rows =
        choose("choice for hidden rows", running.hidden_rows, std::vector<std::string>{"keep", "drop"}) == 0
            ? FileOptions::HiddenRows::keep
            : FileOptions::HiddenRows::drop;
  const std::vector<std::string>& paths = options.input_paths();
  if ((!file.sheets.empty() || !running.hidden_rows.empty()) && std::ranges::none_of(paths, is_workbook))
    refuse("sheet hidden_rows", "is for xlsx workbooks, and none is read");
  const auto is_text = [](const std::string& path) {
    std::error_code unreadable;
    return path == "-" || (std::filesystem::exists(path, unreadable) && !is_workbook(path));
  };
  if (!file.encoding.empty() && std::ranges::none_of(paths, is_text))
    refuse("encoding", "is for text files, and none is read");
}

bool Run::is_given(std::string_view keyword) const {
  return std::ranges::any_of(request.options, [&](const Request::Option& option) {
    return option.keyword == keyword && !option.is_default && option.value != "false";
  });
}

void Run::refuse(std::string_view keywords, std::string_view reason) const {
  for (const std::string_view keyword : split_list(keywords, ' ')) {
    if (!is_given(keyword)) continue;
    std::string name(keyword);
    std::ranges::replace(name, '_', '-');
    throw UsageError(fmt::format("--{} {}. Leave it out.", name, reason));
  }
}

void Run::refuse_sections(std::string_view starts, std::string_view reason, std::string_view except) const {
  for (const OptionHelp& option : options_.help()) {
    if (is_among(option.section.substr(0, option.section.find(' ')), starts) &&
        !is_among(option.keyword(), except))
      refuse(option.keyword(), reason);
  }
}

bool Run::add_note(const std::string& text) {
  if (std::ranges::find(outcome.notes, text) != outcome.notes.end()) return false;
  outcome.notes.push_back(text);
  if (!quiet_) front_end.note(text);
  return !quiet_;
}

void Run::note(const std::string& text) {
  if (add_note(text)) outcome.warnings.push_back(text);
}

void Run::note(const Notes& notes) {
  for (const std::string& text : notes) note(text);
}

void Run::describe(const Notes& notes) {
  for (const std::string& text : notes) add_note(text);
}

void Run::describe_release(const Release& release) {
  add_note(release.describe());
  if (!is_outdated(release)) return;
  const std::string organism = organism_to_fetch(release);
  const std::string advice =
      fmt::format("the annotations are of {}, over two years ago; {}", release.annotation_date,
                  organism.empty() ? "see whether their publisher has newer ones"
                                   : front_end.fetch_call(organism) + " makes current ones your default");
  if (add_note(advice)) outcome.advice = advice;
}

ListSource Run::source(const std::string& path) const {
  return {
      .path = path, .table = table_named(path, request.memory_tables), .file = file, .namesakes = namesakes};
}

ListSource Run::source(const std::string& path, std::vector<std::string> columns, std::string label_column) {
  has_read_table_ = true;
  has_read_labels_ = has_read_labels_ || !label_column.empty();
  ListSource main = source(path);
  main.columns = std::move(columns);
  main.label_column = std::move(label_column);
  main.skip_rows = skip_rows_;
  return main;
}

void Run::record(Provenance provenance, const Settings& own) {
  if (!has_read_table_) refuse("column skip_rows", "is for a table, and none is read");
  if (!has_read_labels_)
    refuse("label_column", "is for a table of groups, labels or scores, and none is read");
  if (namesakes) provenance.add({{"namesakes", true}});
  provenance.command = request.command;
  provenance.notes = outcome.notes;
  provenance.add(own);
  provenance.add({{"seed", seed}, {"strict", strict}});
  results.record(std::move(provenance));
}

void Run::record(const Settings& own) { record(Provenance{}, own); }

void Run::record(const DataSet& data, const Settings& own) {
  record(Provenance{.release = data.release()}, own);
}

void Run::record(const Model& model, const Settings& own) {
  record(Provenance{.release = model.data().release(), .options = model.settings()}, own);
}

void Run::record(const Similarity& similarity, const Settings& own) {
  outcome.similarity = similarity;
  record(Provenance{.release = similarity.model().data().release(), .options = similarity.settings()}, own);
}

}  // namespace ontosim::command
