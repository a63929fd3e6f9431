// `ontosim embed`.
#include "command/shared_options.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

enum class Features { terms, prototypes };

const Choices& choices_of(Features) {
  static const Choices kChoices{
      "kind of features",
      {choice(Features::terms, "terms", "each term's IC, ancestors included"),
       choice(Features::prototypes, "prototypes", "the similarity to each prototype gene")}};
  return kChoices;
}

MatrixLabels labels_of(const Embedding& embedding, std::span<const std::string> rows) {
  return {.corner = "gene",
          .rows = rows,
          .columns = embedding.features,
          .name = "features",
          .explained_variance = embedding.explained};
}

std::string matrix_json(const Embedding& embedding, std::span<const std::string> rows,
                        const Provenance& provenance) {
  std::string text;
  Output output(&text);
  const auto writer = matrix_writer(output, Format::json, labels_of(embedding, rows), provenance, {});
  embedding.stream(*writer);
  writer->finish();
  return text;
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
    items_.declare(options, "genes");
    options.value("all", all_).help("Every annotated gene");
    options.section(Section::features);
    options.value("features", features_).help("What describes a gene");
    options.value("pca", embedding_.pca).help("Give principal components").by_default("on for prototypes");
    options.value("components", embedding_.components)
        .shown_as("K")
        .help("How many of those")
        .by_default("enough for 95% of the variance");
    options.value("scale", embedding_.scale)
        .help("Give each vector length 1")
        .by_default("on for prototypes");
    options.outputs({Format::tsv, Format::csv, Format::json, Format::npy});
    options.value("dense", dense_)
        .help("Give term vectors as a matrix, as npy always does, and not as rows of gene, term and value");
    options.value("symbols", symbols_).help("Label a matrix's rows by symbols, and not as given");
    options.auxiliary_table("save_variance", "components")
        .help("Write the variance that each component explains");
    options.report();
    scoring_.declare(options, Scored::features);
  }

  void check() const override {
    if (items_.given() == all_)
      throw UsageError(message("name some genes, or give {} or {}.", option("input"), flag("all")));
  }

  void run(Run& run) override {
    Results& results = run.results;
    scoring_.measure.set_combine(features_ == Features::terms ? Combine::dot : Combine::prototypes);
    const Similarity similarity = scoring_.similarity(run);
    Items genes =
        all_ ? similarity.model().with_names(similarity.all(ItemKind::gene))
             : similarity.find(ItemKind::gene, items_.names(similarity.model().data(), ItemKind::gene, run));
    const Embedding& embedding =
        results.own(embed(similarity, checked(std::move(genes), run), embedding_, run.execution));
    run.note(embedding.notes);
    if (results.writes("components") && !embedding.pca)
      throw UsageError(message("{} needs {}.", option("save_variance"), flag("pca")));

    run.record(similarity, {{"features", features_.name()},
                            {"pca", embedding.pca},
                            {"components", Setting::of(embedding_.components)},
                            {"scale", embedding.scaled},
                            {"fit_on", std::string("given")}});
    results.auxiliary_table("components", [&embedding] { return variance_table(embedding); });
    results.report(
        [&embedding, similarity](const Provenance& provenance, const RowChoice&, const Execution& execution) {
          return report(embedding, similarity, provenance, execution);
        });
    if (embedding.is_sparse() && !dense_ && results.format() != Format::npy) {
      if (symbols_)
        throw UsageError(
            message("{} labels a matrix. Add {} or {}.", flag("symbols"), flag("dense"), flag("pca")));
      return results.table("entries", entry_table(embedding));
    }
    const std::vector<std::string>& rows = results.own(
        symbols_ ? similarity.model().with_names(embedding.genes).captions() : embedding.genes.labels);
    results.auxiliary_document("json", [&embedding, &rows](const Provenance& provenance) {
      return matrix_json(embedding, rows, provenance);
    });
    if (BandSink* sink = results.matrix(labels_of(embedding, rows))) embedding.stream(*sink);
  }

 private:
  ItemOptions items_;
  bool all_ = false;
  OneOf<Features> features_ = Features::terms;
  bool dense_ = false;
  bool symbols_ = false;
  EmbedOptions embedding_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> embed_command() { return std::make_unique<EmbedCommand>(); }

}  // namespace ontosim::command
