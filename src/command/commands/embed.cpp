// `ontosim embed`.
#include "command/shared_options.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

std::optional<bool> either(const char* option, bool on, bool off) {
  if (on && off) throw UsageError(std::string("--") + option + " contradicts --no-" + option + ".");
  return on || off ? std::optional(on) : std::nullopt;
}

class EmbedCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"embed",
            "Genes as feature vectors, with or without PCA",
            {"-i genes.txt --pca --report report.html", "TP53 BRCA1",
             "-i genes.txt --features prototypes -o features.npy"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "gene");
    options.flag("--all", all_, "Every annotated gene");
    options.section("Features");
    options.value("--features", features_, "NAME",
                  "terms (each term's IC, ancestors included) or prototypes. Default: " + features_);
    options.flag("--pca", pca_, "Give principal components; the default for prototypes");
    options.flag("--no-pca", no_pca_, "Give the features themselves");
    options.value("--components", embedding_.components, "K", "Default: enough for 95% of the variance");
    options.flag("--scale", scale_, "Give each vector length 1; the default for prototypes");
    options.flag("--no-scale", no_scale_, "Leave their lengths");
    options.outputs({Format::tsv, Format::csv, Format::json, Format::npy});
    options.flag(
        "--dense", dense_,
        "Write term vectors as a matrix, as npy always does, and not as rows of gene, term and value");
    options.flag("--symbols", symbols_, "Label a matrix's rows by symbols, and not as given");
    options.further_table("--save-variance", "components", "Write the variance that each component explains");
    options.report();
    scoring_.declare(options, Scored::features);
  }

  void check() const override {
    if (items_.given() == all_) throw UsageError("name some genes, or give -i FILE or --all.");
  }

  void run(Run& run) override {
    Results& results = run.results;
    embedding_ = {either("pca", pca_, no_pca_), embedding_.components, either("scale", scale_, no_scale_),
                  results.wants_report()};
    const bool by_terms =
        choose("kind of features", features_, std::vector<std::string>{"terms", "prototypes"}) == 0;
    scoring_.measure.set_combine(by_terms ? "dot" : "prototypes");
    const Similarity similarity = scoring_.similarity(run);
    Items genes =
        all_ ? similarity.with_names(similarity.all(ItemKind::gene))
             : similarity.find(ItemKind::gene, items_.names(similarity.model().data(), ItemKind::gene, run));
    const Embedding embedding = embed(similarity, checked(std::move(genes), run), embedding_, run.execution);
    run.describe(embedding.notes);
    if (results.writes("components") && !embedding.pca) throw UsageError("--save-variance needs --pca.");

    run.record(similarity, {{"features", features_},
                            {"pca", embedding.pca},
                            {"components", Setting::of(embedding_.components)},
                            {"scale", embedding.scaled},
                            {"fit_on", std::string("given")}});
    results.further_table("components", [&] { return variance_table(embedding); });
    results.report([&] { return report(embedding, similarity, results.provenance()); });
    if (embedding.is_sparse() && !dense_ && results.format() != Format::npy) {
      if (symbols_) throw UsageError("--symbols labels a matrix. Add --dense or --pca.");
      return results.table("entries", entry_table(embedding));
    }
    const std::vector<std::string> rows =
        symbols_ ? similarity.with_names(embedding.genes).captions() : embedding.genes.labels;
    embedding.stream(results.matrix({"gene", rows, embedding.features, 0, "features", embedding.explained}));
  }

 private:
  ItemOptions items_;
  bool all_ = false;
  std::string features_ = "terms";
  bool pca_ = false;
  bool no_pca_ = false;
  bool scale_ = false;
  bool no_scale_ = false;
  bool dense_ = false;
  bool symbols_ = false;
  EmbedOptions embedding_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> embed_command() { return std::make_unique<EmbedCommand>(); }

}  // namespace ontosim::command
