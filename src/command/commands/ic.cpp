// `ontosim ic`.
#include "command/shared_options.hpp"
#include "ontosim/analysis/info.hpp"

namespace ontosim::command {
namespace {

class IcCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"ic",
            "Every term's information content, as a table that can be read back",
            {"-o ic.tsv", "--ic seco --branch all -o ic.csv"}};
  }

  void declare(Options& options) override {
    options.outputs({Format::tsv, Format::csv, Format::json});
    modelling_.declare(options);
  }

  void run(Run& run) override {
    const Model& model = run.results.own(modelling_.load_model(run));
    run.record(model, {});
    run.results.auxiliary_table("definitions", [&model] { return definition_table(model.data()); });
    run.results.table("terms", ic_table(model));
  }

 private:
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> ic_command() { return std::make_unique<IcCommand>(); }

}  // namespace ontosim::command
