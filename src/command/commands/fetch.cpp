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
    options.repeated("organism", organisms_)
        .as_arguments("ORGANISM")
        .help("{}, a UniProt code such as MACMU, or one of GO's files such as MOUSE-uniprot",
              listed(fetchable_organisms(), SIZE_MAX));
    options.value("default", fetching_.make_default).help("Make it the data set that your runs take");
    options.value("release", fetching_.release)
        .shown_as("DATE")
        .help("The date of one of GO's releases")
        .by_default("the current one");
    options.value("name", fetching_.name).help("The data set's name").by_default("the organism's");
    options.value("base_url", fetching_.base_url)
        .shown_as("URL")
        .help("A mirror of geneontology.org's releases");
    options.inputs("names", fetching_.names).help("More files of names and IDs");
    options.value("keep_objects", fetching_.keep_objects)
        .help("Count complexes and RNAcentral's sequences as genes");
  }

  void check() const override {
    if (organisms_.size() != 1)
      throw UsageError(fmt::format("name one organism: {}.", listed(fetchable_organisms(), SIZE_MAX)));
  }

  void run(Run& run) override {
    fetching_.organism = organisms_.front();
    const Fetched fetched = fetch(
        fetching_, [&](const Download& download) { return run.front_end.download(download); }, run.execution,
        run.front_end.folders());
    run.note(description(fetched.data.release().describe()));
    run.note(fetched.notes);
    run.note(description(message("wrote {}; {}", fetched.path,
                                 fetching_.make_default
                                     ? "it is now your default"
                                     : message("use it with {}", option("data", fetched.name)))));
    run.result.data = fetched.data;
  }

 private:
  std::vector<std::string> organisms_;
  FetchOptions fetching_;
};

}  // namespace

std::unique_ptr<Command> fetch_command() { return std::make_unique<FetchCommand>(); }

}  // namespace ontosim::command
