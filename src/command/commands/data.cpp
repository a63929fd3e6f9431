// `ontosim data`.
#include <fmt/format.h>

#include "command/command.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

class DataCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"data",
            "The data sets at hand with their dates, and which is the default",
            {"", "--default human-2022"}};
  }

  void declare(Options& options) override {
    options.input("default", default_)
        .shown_as("NAME|FILE")
        .help("Make this data set the one that your runs take");
    options.outputs({Format::text, Format::tsv, Format::csv, Format::json});
  }

  void run(Run& run) override {
    if (!default_.empty()) {
      set_default_data_set(default_, run.front_end.folders());
      run.note(description(fmt::format("{} is now your default", default_)));
    }
    const std::vector<DataSetAtHand>& data_sets =
        run.results.own(data_sets_at_hand(run.notes(), run.front_end.folders()));
    run.record({});
    run.results.document(Format::text, [&data_sets](const Provenance&) { return summary(data_sets); });
    run.results.table("data_sets", data_set_table(data_sets));
  }

 private:
  std::string default_;
};

}  // namespace

std::unique_ptr<Command> data_command() { return std::make_unique<DataCommand>(); }

}  // namespace ontosim::command
