// `ontosim search`.
#include "ontosim/analysis/search.hpp"

#include <fmt/format.h>

#include "command/shared_options.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

enum class Sought { terms, genes };

const Choices& choices_of(Sought) {
  using enum Sought;
  static const Choices kChoices{"kind",
                                {choice(terms, "terms"), choice(genes, "genes")},
                                {choice(terms, "term"), choice(genes, "gene")}};
  return kChoices;
}

class SearchCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"search",
            "Find terms by name, synonym or definition, and genes by symbol or full name",
            {"DNA repair", "cytochrome oxidase --kind genes --top 5"}};
  }

  void declare(Options& options) override {
    options.repeated("words", words_).as_arguments("WORDS").help("Words, or their beginnings, in any order");
    options.value("kind", kind_).help("What to find").by_default("both");
    options.value("top", searching_.top).shown_as("K").help("The most to list");
    options.outputs({Format::tsv, Format::csv, Format::json});
    data_.declare(options);
  }

  void run(Run& run) override {
    if (kind_) searching_.kind = kind_ == Sought::terms ? ItemKind::term : ItemKind::gene;
    const DataSet data = data_.load(run);
    const std::string words = fmt::format("{}", fmt::join(words_, " "));
    const std::vector<SearchHit>& hits = run.results.own(search(data, words, searching_));
    if (hits.empty()) run.note(caution("nothing has all these words; try fewer, or only their beginnings"));
    run.record(data, {{"words", words}, {"kind", name_or_empty(kind_)}, {"top", searching_.top}});
    run.results.table("hits", hit_table(hits));
  }

 private:
  std::vector<std::string> words_;
  std::optional<OneOf<Sought>> kind_;
  SearchOptions searching_;
  DataOptions data_;
};

}  // namespace

std::unique_ptr<Command> search_command() { return std::make_unique<SearchCommand>(); }

}  // namespace ontosim::command
