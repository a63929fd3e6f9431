// `ontosim ic`.
#include "ontosim/io/writers.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class IcCommand final : public Command {
 public:
  Help help() const override {
    return {"ic",
            "Every term's information content, as a table that --ic reads back",
            {"-o ic.tsv", "--ic seco --branch all -o ic.csv"}};
  }

  void declare(Options& options) override {
    output_.declare(options, {Format::tsv, Format::csv, Format::json});
    modelling_.declare(options);
  }

  void run(Console& console) override {
    const Format format = output_.format();
    const Model model = modelling_.load_model(console, modelling_.run.start(console));
    output_.protect(modelling_.inputs(), {});
    write_table(output_.open(console, Writing::at_the_end), format, "terms", model.ic_table(),
                modelling_.provenance("ic", model, console, {}));
    output_.commit();
  }

 private:
  OutputOptions output_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> ic_command() { return std::make_unique<IcCommand>(); }

}  // namespace ontosim::cli
