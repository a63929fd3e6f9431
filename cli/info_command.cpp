// `ontosim info`.
#include <fmt/format.h>

#include "ontosim/io/results.hpp"
#include "ontosim/io/writers.hpp"
#include "ontosim/report/summaries.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class InfoCommand final : public Command {
 public:
  Help help() const override {
    return {"info",
            "What is known of a gene or a term; without one, of the data set",
            {"TP53", "GO:0007166 --format json", "BRCA1 --branch MF --evidence experimental"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes or term");
    output_.declare(options, {Format::text, Format::tsv, Format::csv, Format::json});
    modelling_.declare(options, "all");
  }

  void run(Console& console) override {
    const Format format = output_.format();
    const Model model = modelling_.load_model(console, modelling_.run.start(console));
    output_.protect(modelling_.inputs(), {items_.path()});
    if (items_.given()) {
      const InfoResult result =
          look_up(model, items_.names(model.data(), std::nullopt, console), modelling_.run.strict);
      console.note(result.notes);
      const Provenance provenance = modelling_.provenance("info", model, console, {});
      Output& output = output_.open(console, Writing::at_the_end);
      if (format == Format::text || format == Format::json) {
        output.write(format == Format::text ? summary(result) : to_json(result, provenance));
      } else {
        write_table(output, format, "info", info_table(result), provenance);
      }
    } else {
      describe_data(model, format, output_.open(console, Writing::at_the_end));
    }
    output_.commit();
  }

 private:
  static void describe_data(const Model& model, Format format, Output& output) {
    Notes lines = model.data().notes();
    lines.insert(lines.end(), model.notes().begin(), model.notes().end());
    if (format == Format::json)
      return output.write(to_json(Provenance{"info", model.data().release(), model.settings(), lines}));
    if (format != Format::text) throw UsageError("a table needs genes or terms to describe.");
    output.write(fmt::format("{}\n{}\nvector instructions: {}\n", model.data().release().describe(),
                             fmt::join(lines, "\n"), instruction_set()));
  }

  ItemOptions items_;
  OutputOptions output_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> info_command() { return std::make_unique<InfoCommand>(); }

}  // namespace ontosim::cli
