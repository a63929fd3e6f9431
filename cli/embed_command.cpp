// `ontosim embed`.
#include "ontosim/base/text.hpp"
#include "ontosim/io/writers.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

std::optional<bool> either(const char* option, bool on, bool off) {
  if (on && off) throw UsageError(std::string("--") + option + " contradicts --no-" + option + ".");
  return on || off ? std::optional(on) : std::nullopt;
}

class EmbedCommand final : public Command {
 public:
  Help help() const override {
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
    output_.declare(options, {Format::tsv, Format::csv, Format::json, Format::npy});
    options.flag(
        "--dense", dense_,
        "Write term vectors as a matrix, as npy always does, and not as rows of gene, term and value");
    options.value("--save-variance", variance_path_, "FILE",
                  "Write the variance that each component explains");
    report_.declare(options);
    scoring_.declare(options, Scored::features);
  }

  void run(Console& console) override {
    if (items_.given() == all_) throw UsageError("name some genes, or give -i FILE or --all.");
    const Format format = output_.format();
    embedding_ = {either("pca", pca_, no_pca_), embedding_.components, either("scale", scale_, no_scale_),
                  report_.wanted()};
    scoring_.measure.set_combine(
        choose("kind of features", features_, std::vector<std::string>{"terms", "prototypes"}) == 0
            ? "dot"
            : "prototypes");
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {items_.path()});
    const Items genes = all_ ? similarity.all(ItemKind::gene)
                             : similarity.find(ItemKind::gene, items_.names(similarity.model().data(),
                                                                            ItemKind::gene, console));
    check_items(genes, scoring_.run.strict, console);
    Output& output = output_.open(console, Writing::at_the_end);
    report_.open(output_);

    const Embedding embedding = embed(similarity, genes, embedding_, execution);
    console.end_progress();
    console.note(embedding.notes);
    const Provenance provenance = scoring_.provenance("embed", similarity, console,
                                                      {{"features", features_},
                                                       {"pca", embedding.pca},
                                                       {"components", Setting::of(embedding_.components)},
                                                       {"scale", embedding.scaled},
                                                       {"fit_on", std::string("given")}});
    if (!variance_path_.empty()) {
      if (!embedding.pca) throw UsageError("--save-variance needs --pca.");
      write_table(output_.open_another(variance_path_), table_format(variance_path_), "components",
                  variance_table(embedding), provenance);
    }
    if (report_.wanted()) report_.write(report(embedding, similarity, provenance), output_);
    if (embedding.is_sparse() && !dense_ && format != Format::npy) {
      write_table(output, format, "entries", entry_table(embedding), provenance);
    } else {
      const auto writer = matrix_writer(
          output, format, {"gene", genes.labels, embedding.features, 0, "features", embedding.explained},
          provenance, output_.opener());
      embedding.stream(*writer);
      writer->finish();
    }
    output_.commit();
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
  std::string variance_path_;
  EmbedOptions embedding_;
  OutputOptions output_;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> embed_command() { return std::make_unique<EmbedCommand>(); }

}  // namespace ontosim::cli
