#include "command/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"

namespace ontosim::command {

void RunOptions::declare(Options& options) {
  options.section(Section::files);
  if (options.has("annotations")) {
    options.repeated("sheet", file.sheets).help("A workbook's sheet").by_default("found by its content");
    options.value("hidden_rows", file.hidden_rows)
        .help("What becomes of the rows that a workbook's filter hides");
    options.value("encoding", file.encoding).help("Of text files, such as cp1252").by_default("UTF-8");
  }
  if (options.has("column"))
    options.repeated("skip_rows", skip_rows)
        .shown_as("TEST")
        .help("Skip a table's rows with, for example, 'Reverse=+' or 'status!=OK'");
  options.section(Section::running);
  options.value("threads", threads).help("How many to work with").by_default("one for each processor");
  options.value("memory", memory).help("The most to use, such as 500M");
  options.value("seed", seed).help("For every random draw");
  options.value("strict", strict).help("Make any missing gene or term an error");
  options.value("quiet", quiet).letter('q').help("Give no note, warning or progress");
}

Run::Run(std::string command, const Options& given, const RunOptions& running, FrontEnd& caller,
         const Workspace* loaded)
    : options(given),
      front_end(caller),
      workspace(loaded),
      execution{
          .threads = static_cast<unsigned>(std::min<std::uint64_t>(running.threads.value_or(0), UINT32_MAX)),
          .memory = running.memory.bytes,
          .progress = [this](std::string_view stage, double done) { return progress(stage, done); }},
      seed(running.seed),
      strict(running.strict),
      file(running.file),
      results(given, caller, execution, result),
      skip_rows_(running.skip_rows) {
  result.provenance = {.command = std::move(command), .wording = caller.wording()};
  result.is_quiet = running.quiet;
  if (running.quiet) front_end.be_quiet();
  const std::vector<std::string>& paths = options.input_paths();
  if ((!file.sheets.empty() || file.hidden_rows) && std::ranges::none_of(paths, is_workbook))
    refuse({"sheet", "hidden_rows"}, "is for xlsx workbooks, and none is read");
  const auto is_text = [](const std::string& path) {
    std::error_code unreadable;
    return path == "-" || (std::filesystem::exists(path, unreadable) && !is_workbook(path));
  };
  if (!file.encoding.empty() && std::ranges::none_of(paths, is_text))
    refuse({"encoding"}, "is for text files, and none is read");
}

bool Run::progress(std::string_view stage, double done) {
  show_notes();
  return front_end.progress(stage, done);
}

void Run::show_notes() {
  for (Note& note : unshown_) {
    if (std::ranges::find(result.notes, note.message, &Note::message) != result.notes.end()) continue;
    if (!result.is_quiet) front_end.note(note);
    result.notes.push_back(std::move(note));
  }
  unshown_.clear();
}

void Run::note(Note note) {
  unshown_.push_back(std::move(note));
  show_notes();
}

void Run::note(const Notes& notes) {
  append(unshown_, notes);
  show_notes();
}

void Run::describe_release(const Release& release) {
  note(description(release.describe()));
  if (!is_outdated(release)) return;
  const std::string organism = organism_to_fetch(release);
  const Message remedy = organism.empty() ? "see whether their publisher has newer ones"
                                          : message("{} makes current ones your default",
                                                    command_named("fetch", organism, {flag("default")}));
  note({NoteKind::advice,
        message("the annotations are of {}, over two years ago; {}", release.annotation_date, remedy)});
}

ListSource Run::source(const std::string& path) const {
  return {.path = path,
          .table = table_named(path, options.memory_tables()),
          .file = file,
          .namesakes = namesakes};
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

void Run::record(const Settings& own) {
  if (!has_read_table_) refuse({"column", "skip_rows"}, "is for a table, and none is read");
  if (!has_read_labels_)
    refuse({"label_column"}, "is for a table of groups, labels or scores, and none is read");
  show_notes();
  Provenance& provenance = result.provenance;
  provenance.notes = result.notes;
  if (namesakes) provenance.add({{"namesakes", true}});
  provenance.add(own);
  provenance.add({{"seed", seed}, {"strict", strict}});
}

void Run::record(const DataSet& data, const Settings& own) {
  result.provenance.release = data.release();
  record(own);
}

void Run::record(const Model& model, const Settings& own) {
  result.provenance.options = model.settings();
  record(model.data(), own);
}

void Run::record(const Similarity& similarity, const Settings& own) {
  result.provenance.options = similarity.settings();
  record(similarity.model().data(), own);
}

}  // namespace ontosim::command
