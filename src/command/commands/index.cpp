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
    if (!run.results.is_in_memory() && !run.results.has_path())
      throw UsageError(message("name the data set to write with {}.", option("output")));
    run.result.data = data_.load(run);
    if (run.results.is_in_memory()) return;
    save(*run.result.data, run.results.main_file());
    run.note(description(message("wrote {}; use it with {}", run.results.main_file().path(),
                                 option("data", run.results.main_file().path()))));
  }

 private:
  DataOptions data_;
};

}  // namespace

std::unique_ptr<Command> index_command() { return std::make_unique<IndexCommand>(); }

}  // namespace ontosim::command
