// `ontosim info`.
#include <fmt/format.h>

#include "command/shared_options.hpp"
#include "ontosim/io/json.hpp"
#include "ontosim/report/summaries.hpp"

namespace ontosim::command {
namespace {

class InfoCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"info",
            "What is known of a gene or a term; without one, of the data set",
            {"TP53", "GO:0007166 --format json", "BRCA1 --branch MF --evidence experimental"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes or term");
    options.outputs({Format::text, Format::tsv, Format::csv, Format::json});
    modelling_.declare(options, "all");
  }

  void run(Run& run) override {
    const Model model = modelling_.load_model(run);
    if (!items_.given()) return describe_data(model, run.results);
    const InfoResult result = look_up(model, items_.names(model.data(), std::nullopt, run), run.strict);
    run.note(result.notes);
    run.record(model, {});
    run.results.document(Format::text, [&] { return summary(result); });
    run.results.document(Format::json, [&] { return to_json(result, run.results.provenance()); });
    run.results.table("info", info_table(result));
  }

 private:
  static void describe_data(const Model& model, Results& results) {
    if (results.format() != Format::text && results.format() != Format::json)
      throw UsageError("a table needs genes or terms to describe.");
    Notes lines = model.data().notes();
    lines.insert(lines.end(), model.notes().begin(), model.notes().end());
    results.document(Format::json, [&] {
      return to_json(Provenance{"info", model.data().release(), model.settings(), lines});
    });
    results.document(Format::text, [&] {
      return fmt::format("{}\n{}\nvector instructions: {}\n", model.data().release().describe(),
                         fmt::join(lines, "\n"), instruction_set());
    });
  }

  ItemOptions items_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace ontosim::command
