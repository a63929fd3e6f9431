// `ontosim index`.
#include <fmt/format.h>

#include "command/shared_options.hpp"

namespace ontosim::command {
namespace {

class IndexCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"index",
            "Turn ontology, annotation and name files into one data set that opens at once",
            {"--ontology go.obo.gz --annotations human.gaf.gz -o human.ontosim",
             "--annotations human.gaf.gz --names human.gene_info.gz -o human.ontosim"}};
  }

  void declare(Options& options) override {
    options.outputs({});
    data_.declare(options);
  }

  void run(Run& run) override {
    const bool kept = run.results.is_kept();
    if (!kept && !run.results.has_path()) throw UsageError("name the data set to write with -o FILE.");
    run.outcome.data = data_.load(run);
    if (kept) return;
    save(*run.outcome.data, run.results.main_file());
    run.describe({fmt::format("wrote {0}; use it with --data {0}", run.results.main_file().path())});
  }

 private:
  DataOptions data_;
};

}  // namespace

std::unique_ptr<Command> index_command() { return std::make_unique<IndexCommand>(); }

}  // namespace ontosim::command
