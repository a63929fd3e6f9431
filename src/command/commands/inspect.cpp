// `ontosim inspect`.
#include "ontosim/inspection/inspect.hpp"

#include "command/shared_options.hpp"
#include "ontosim/io/json.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

class InspectCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"inspect",
            "What a file is, what is read from it, and how well that fits the data in use",
            {"human.gaf.gz", "genes.txt --format json"}};
  }

  void declare(Options& options) override {
    options.section("Input");
    options.inputs("FILE", paths_, "An ontology, annotations, names, a list, a table or a data set");
    options.outputs({Format::text, Format::json});
    modelling_.declare(options, "all");
  }

  void check() const override {
    if (paths_.size() != 1) throw UsageError("name one file to inspect.");
  }

  void run(Run& run) override {
    // Without other annotations, the options on reading them are about this file.
    ModellingOptions in_use = modelling_;
    Sources given = modelling_.data.sources;
    given.file = run.file;
    if (given.annotations.empty())
      in_use.data.sources = {.data = given.data, .ontology = given.ontology, .names = given.names};
    const Model model = in_use.load_model(run);
    const Inspection inspection = inspect(paths_.front(), model, given, run.execution);
    run.record(model, {});
    run.results.document(Format::text, [&] { return summary(inspection); });
    run.results.document(Format::json, [&] { return to_json(inspection, run.results.provenance()); });
  }

 private:
  std::vector<std::string> paths_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> inspect_command() { return std::make_unique<InspectCommand>(); }

}  // namespace ontosim::command
