// `ontosim measures`.
#include "command/shared_options.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

class MeasuresCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"measures", "Every measure, with its range, needs and source", {"", "--format json"}};
  }

  void declare(Options& options) override {
    options.outputs({Format::text, Format::tsv, Format::csv, Format::json});
  }

  void run(Run& run) override {
    run.record({});
    run.results.document(Format::text,
                         [](const Provenance& provenance) { return catalogue(provenance.wording); });
    run.results.table("measures", measure_table());
  }
};

}  // namespace

std::unique_ptr<Command> measures_command() { return std::make_unique<MeasuresCommand>(); }

}  // namespace ontosim::command
