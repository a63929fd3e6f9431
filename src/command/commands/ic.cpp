// `ontosim ic`.
#include "command/shared_options.hpp"
#include "ontosim/analysis/info.hpp"

namespace ontosim::command {
namespace {

class IcCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"ic",
            "Every term's information content, as a table that --ic reads back",
            {"-o ic.tsv", "--ic seco --branch all -o ic.csv"}};
  }

  void declare(Options& options) override {
    options.outputs({Format::tsv, Format::csv, Format::json});
    modelling_.declare(options);
  }

  void run(Run& run) override {
    const Model model = modelling_.load_model(run);
    run.record(model, {});
    for (const auto& [part, kin] :
         {std::pair("parents", Kin::parents), std::pair("ancestors", Kin::ancestors)})
      run.results.further_table(part, [&, wanted = kin] { return kin_table(model, wanted); });
    run.results.further_table("definitions", [&] { return definition_table(model.data()); });
    run.results.table("terms", model.ic_table());
  }

 private:
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> ic_command() { return std::make_unique<IcCommand>(); }

}  // namespace ontosim::command
