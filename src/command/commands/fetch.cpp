// `ontosim fetch`.
#include <fmt/format.h>

#include "command/command.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

class FetchCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"fetch",
            "Download GO with an organism's annotations, as a data set for --data",
            {"mouse --default", "human --release 2024-01-17 --name human-2024"}};
  }

  void declare(Options& options) override {
    options.repeated("ORGANISM", organisms_, "",
                     listed(fetchable_organisms(), SIZE_MAX) +
                         ", a UniProt code such as MACMU, or one of GO's files such as MOUSE-uniprot");
    options.flag("--default", fetching_.make_default, "Make it the data set that your runs take");
    options.value("--release", fetching_.release, "DATE", "Default: the current one");
    options.value("--name", fetching_.name, "NAME", "The data set's name. Default: the organism's");
    options.value("--base-url", fetching_.base_url, "URL", "A mirror of geneontology.org's releases");
    options.inputs("--names", fetching_.names, "A further file of names and IDs; may be repeated");
    options.flag("--keep-objects", fetching_.keep_objects,
                 "Count complexes and RNAcentral's sequences as genes");
  }

  void check() const override {
    if (organisms_.size() != 1)
      throw UsageError(fmt::format("name one organism: {}.", listed(fetchable_organisms(), SIZE_MAX)));
  }

  void run(Run& run) override {
    fetching_.organism = organisms_.front();
    const Fetched fetched = fetch(
        fetching_, [&](const Download& download) { return run.front_end.download(download); }, run.execution,
        run.bundled_folder);
    run.describe({fetched.data.release().describe()});
    run.note(fetched.notes);
    run.describe({fmt::format(
        "wrote {}; {}", fetched.path,
        fetching_.make_default ? "it is now your default" : "use it with --data " + fetched.name)});
    run.outcome.data = fetched.data;
  }

 private:
  std::vector<std::string> organisms_;
  FetchOptions fetching_;
};

}  // namespace

std::unique_ptr<Command> fetch_command() { return std::make_unique<FetchCommand>(); }

}  // namespace ontosim::command
