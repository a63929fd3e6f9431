// `ontosim measures`.
#include "ontosim/io/writers.hpp"
#include "ontosim/report/summaries.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class MeasuresCommand final : public Command {
 public:
  Help help() const override {
    return {"measures", "Every measure, with its range, needs and source", {"", "--format json"}};
  }

  void declare(Options& options) override {
    output_.declare(options, {Format::text, Format::tsv, Format::csv, Format::json});
  }

  void run(Console& console) override {
    const Format format = output_.format();
    Output& output = output_.open(console, Writing::at_the_end);
    if (format == Format::text) {
      output.write(catalogue());
    } else {
      write_table(output, format, "measures", measure_table(), {"measures"});
    }
    output_.commit();
  }

 private:
  OutputOptions output_;
};

}  // namespace

std::unique_ptr<Command> measures_command() { return std::make_unique<MeasuresCommand>(); }

}  // namespace ontosim::cli
