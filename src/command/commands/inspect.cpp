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
    options.section(Section::input);
    options.inputs("file", paths_)
        .as_arguments("FILE")
        .help("An ontology, annotations, names, a list, a table or a data set");
    options.outputs({Format::text, Format::json});
    modelling_.declare(options, Branches::all);
  }

  void check() const override {
    if (paths_.size() != 1) throw UsageError("name one file to inspect.");
  }

  void run(Run& run) override {
    // Without other annotations, the options on reading them are about this file.
    ModellingOptions in_use = modelling_;
    const Sources given = modelling_.data.sources_of(run);
    in_use.data.may_describe_other_file = true;
    if (given.annotations.empty()) {
      in_use.data.sources = {.data = given.data, .ontology = given.ontology, .names = given.names};
      in_use.data.taxa.clear();
    }
    const Model model = in_use.load_model(run);
    const Inspection& inspection = run.results.own(inspect(paths_.front(), model, given, run.execution));
    run.record(model, {});
    run.results.document(Format::text, [&inspection](const Provenance& provenance) {
      return summary(inspection, provenance.wording);
    });
    run.results.document(Format::json, [&inspection](const Provenance& provenance) {
      return to_json(inspection, provenance);
    });
  }

 private:
  std::vector<std::string> paths_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> inspect_command() { return std::make_unique<InspectCommand>(); }

}  // namespace ontosim::command
