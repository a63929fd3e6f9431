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
    items_.declare(options, "genes or terms");
    options.outputs({Format::text, Format::tsv, Format::csv, Format::json});
    modelling_.declare(options, Branches::all);
  }

  void run(Run& run) override {
    const Model& model = run.results.own(modelling_.load_model(run));
    if (!items_.given()) return describe_data(model, run.results);
    const InfoResult& result =
        run.results.own(look_up(model, items_.names(model.data(), std::nullopt, run), run.strict));
    run.note(result.notes);
    run.record(model, {});
    run.results.document(Format::text, [&result](const Provenance&) { return summary(result); });
    run.results.document(Format::json,
                         [&result](const Provenance& provenance) { return to_json(result, provenance); });
    run.results.table("info", info_table(result));
  }

 private:
  static void describe_data(const Model& model, Results& results) {
    if (results.format() != Format::text && results.format() != Format::json)
      throw UsageError("a table needs genes or terms to describe.");
    Notes lines = model.data().notes();
    append(lines, model.notes());
    results.document(Format::json, [&model, lines](const Provenance& own) {
      return to_json(Provenance{own.command, model.data().release(), model.settings(), lines, own.wording});
    });
    results.document(Format::text, [&model, lines](const Provenance& own) {
      return fmt::format("{}\n{}\nvector instructions: {}\n", model.data().release().describe(),
                         fmt::join(texts_of(lines, own.wording), "\n"), instruction_set());
    });
  }

  ItemOptions items_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace ontosim::command
