#include "command/command.hpp"

#include <fmt/format.h>

#include <algorithm>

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
      results(options, given, caller, outcome),
      quiet_(running.quiet) {}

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

ListSource Run::source(const std::string& path, std::vector<std::string> columns,
                       std::string label_column) const {
  return {path, std::move(columns), std::move(label_column), held_as(path, request.held)};
}

void Run::record(Provenance provenance, const Settings& own) {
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
