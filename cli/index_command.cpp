// `ontosim index`.
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class IndexCommand final : public Command {
 public:
  Help help() const override {
    return {"index",
            "Turn ontology, annotation and name files into one data set that opens at once",
            {"--ontology go.obo.gz --annotations human.gaf.gz -o human.ontosim",
             "--annotations human.gaf.gz --names human.gene_info.gz -o human.ontosim"}};
  }

  void declare(Options& options) override {
    options.section("Output");
    options.value("-o,--output", path_, "FILE", "The data set, for --data");
    data_.declare(options);
    run_.declare(options);
  }

  void run(Console& console) override {
    if (path_.empty()) throw UsageError("name the data set to write with -o FILE.");
    const DataSet data = data_.load(console, run_.start(console));
    OutputOptions files;
    files.protect(data_.paths(), {});
    save(data, files.open_another(path_));
    files.commit();
    console.note("wrote " + path_ + "; use it with --data " + path_);
  }

 private:
  std::string path_;
  DataOptions data_;
  RunOptions run_;
};

}  // namespace

std::unique_ptr<Command> index_command() { return std::make_unique<IndexCommand>(); }

}  // namespace ontosim::cli
