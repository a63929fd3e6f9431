// `ontosim slim`.
#include <fmt/format.h>

#include <filesystem>

#include "base/strings.hpp"
#include "command/shared_options.hpp"

namespace ontosim::command {
namespace {

class SlimCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {
        "slim",
        "Genes or terms, counted under the broad terms of a GO slim",
        {"-i genes.txt --report report.html", "TP53 BRCA1 --slim agr --branch BP --save-mapping mapping.tsv",
         "GO:0006302 GO:0007267 --slim GO:0006281,signaling"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes or term");
    options.flag("--all", all_, "Every annotated gene");
    options.input(
        "--slim", slim_,
        "A slim of the ontology, such as plant or yeast; terms between commas; or a list or OBO file of "
        "them. Default: generic",
        "NAME|FILE");
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.further_table("--save-mapping", "mapping", "Write each gene or term with its slim terms");
    options.report();
    modelling_.declare(options, "all");
  }

  void check() const override {
    if (items_.given() == all_) throw UsageError("name some genes or terms, or give -i FILE or --all.");
  }

  void run(Run& run) override {
    const Model model = modelling_.load_model(run);
    const Similarity finder(model);
    std::vector<std::string> names = items_.names(model.data(), std::nullopt, run);
    const ItemKind kind = kind_of(model.data(), names);
    Items items = all_ ? finder.all(kind) : finder.find(kind, std::move(names), Remarks::on_names);
    if (all_ || kind == ItemKind::term) items = finder.with_names(std::move(items));
    if (all_) items.notes.clear();
    const SlimMapping mapping =
        map_to_slim(model, checked(std::move(items), run), find_slim(model.data(), run));
    run.describe(mapping.notes);
    run.record(model, {{"slim", mapping.slim}});
    run.results.further_table("mapping", [&] { return mapping_table(mapping); });
    run.results.report([&] { return report(mapping, model, run.results.provenance()); });
    run.results.table("terms", slim_table(mapping));
  }

 private:
  Group find_slim(const DataSet& data, Run& run) const {
    if (const std::optional<Group> own = named_slim(data, slim_)) return *own;
    std::error_code unreadable;
    if (slim_ == "-" || table_named(slim_, run.request.memory_tables) ||
        std::filesystem::exists(slim_, unreadable))
      return {slim_, read_slim(run.source(slim_), data, run.noting())};
    std::vector<std::string> choices = slim_names(data);
    // Bioconductor's copies of GO, from which human-2022 was made, leave the slims out.
    if (choices.empty() && is_known_name(data, "GO:0008150")) {
      const DataSet current = load({.data = "go-2026"}, run.execution, run.bundled_folder);
      choices = slim_names(current);
      if (const std::optional<Group> borrowed = named_slim(current, slim_)) {
        run.describe({fmt::format("this ontology defines no slims, so {} is that of {}", borrowed->name,
                                  current.release().ontology)});
        return *borrowed;
      }
    }
    std::vector<std::string> terms = split_names(slim_, data);
    if (std::ranges::any_of(terms, [&](const std::string& term) { return is_known_name(data, term); }))
      return {"your terms", std::move(terms)};
    throw UsageError(fmt::format(
        "--slim: {} is no slim, term or file.{} {}", in_quotes(slim_), suggestion("goslim_" + slim_, choices),
        choices.empty() ? "This ontology defines no slim, so give your own terms."
                        : fmt::format("The slims are {}.", listed(choices, SIZE_MAX))));
  }

  ItemOptions items_;
  bool all_ = false;
  std::string slim_ = "generic";
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> slim_command() { return std::make_unique<SlimCommand>(); }

}  // namespace ontosim::command
