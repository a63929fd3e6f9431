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
    items_.declare(options, "genes or terms");
    options.value("all", all_).help("Every annotated gene");
    options.input("slim", slim_)
        .shown_as("NAME|FILE")
        .help(
            "A slim of the ontology, such as plant or yeast; terms between commas; or a list or OBO file of "
            "them");
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.auxiliary_table("save_mapping", "mapping").help("Write each gene or term with its slim terms");
    options.report();
    modelling_.declare(options, Branches::all);
  }

  void check() const override {
    if (items_.given() == all_)
      throw UsageError(message("name some genes or terms, or give {} or {}.", option("input"), flag("all")));
  }

  void run(Run& run) override {
    const Model model = modelling_.load_model(run);
    std::vector<std::string> names = items_.names(model.data(), std::nullopt, run);
    const ItemKind kind = kind_of(model.data(), names);
    Items items = all_ ? model.all(kind) : model.find(kind, std::move(names));
    if (all_ || kind == ItemKind::term) items = model.with_names(std::move(items));
    const SlimMapping& mapping =
        run.results.own(map_to_slim(model, checked(std::move(items), run), find_slim(model.data(), run)));
    run.note(mapping.notes);
    run.record(model, {{"slim", mapping.slim}});
    run.results.auxiliary_table("mapping", [&mapping] { return mapping_table(mapping); });
    run.results.report([&mapping, model](const Provenance& provenance, const RowChoice&, const Execution&) {
      return report(mapping, model, provenance);
    });
    run.results.table("terms", slim_table(mapping));
  }

 private:
  Group find_slim(const DataSet& data, Run& run) const {
    if (const std::optional<Group> own = named_slim(data, slim_)) return *own;
    std::error_code unreadable;
    if (slim_ == "-" || run.is_in_memory(slim_) || std::filesystem::exists(slim_, unreadable))
      return {slim_, read_slim(run.source(slim_), data, run.notes())};
    std::vector<std::string> choices = slim_names(data);
    // Bioconductor's copies of GO, from which human-2022 was made, leave the slims out.
    if (choices.empty() && is_known_name(data, "GO:0008150")) {
      const DataSet current = load({.data = "go-2026"}, run.execution, run.front_end.folders());
      choices = slim_names(current);
      if (const std::optional<Group> borrowed = named_slim(current, slim_)) {
        run.note(description(fmt::format("this ontology defines no slims, so {} is that of {}",
                                         borrowed->name, current.release().ontology)));
        return *borrowed;
      }
    }
    std::vector<std::string> terms = split_names(slim_, data);
    if (std::ranges::any_of(terms, [&](const std::string& term) { return is_known_name(data, term); }))
      return {"your terms", std::move(terms)};
    throw UsageError(message("{}: {} is no slim, term or file.{} {}", option("slim"), in_quotes(slim_),
                             suggestion("goslim_" + slim_, choices),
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
