// `ontosim search`.
#include "ontosim/analysis/search.hpp"

#include <fmt/format.h>

#include "command/shared_options.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

class SearchCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"search",
            "Find terms by name, synonym or definition, and genes by symbol or full name",
            {"DNA repair", "cytochrome oxidase --kind genes --top 5"}};
  }

  void declare(Options& options) override {
    options.repeated("WORDS", words_, "", "Words, or their beginnings, in any order");
    options.value("--kind", kind_, "NAME", "terms or genes. Default: both");
    options.value("--top", searching_.top, "K", fmt::format("The most to list. Default: {}", searching_.top));
    options.outputs({Format::tsv, Format::csv, Format::json});
    data_.declare(options);
  }

  void run(Run& run) override {
    if (!kind_.empty()) {
      const bool terms = choose("kind", kind_.ends_with('s') ? kind_ : kind_ + 's',
                                std::vector<std::string>{"terms", "genes"}) == 0;
      searching_.kind = terms ? ItemKind::term : ItemKind::gene;
    }
    const DataSet data = data_.load(run);
    const std::string words = fmt::format("{}", fmt::join(words_, " "));
    const std::vector<SearchHit> hits = search(data, words, searching_);
    if (hits.empty()) run.note("nothing has all these words; try fewer, or only their beginnings");
    run.record(data, {{"words", words}, {"kind", kind_}, {"top", searching_.top}});
    run.results.table("hits", hit_table(hits));
  }

 private:
  std::vector<std::string> words_;
  std::string kind_;
  SearchOptions searching_;
  DataOptions data_;
};

}  // namespace

std::unique_ptr<Command> search_command() { return std::make_unique<SearchCommand>(); }

}  // namespace ontosim::command
