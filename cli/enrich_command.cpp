// `ontosim enrich`.
#include <fmt/format.h>

#include "reduce_options.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

class EnrichCommand final : public Command {
 public:
  Help help() const override {
    return {
        "enrich",
        "The terms that are over-represented in a gene list, or among the best scores",
        {"-i genes.txt --reduce --report report.html",
         "BRCA1 BRCA2 PALB2 RAD51 --universe universe.txt --algorithm weight01", "-i deseq2.csv --up-down",
         "--scores deseq2.csv --algorithm elim", "--lists groups.tsv --branch all"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "gene");
    options.value("--universe", universe_, "FILE",
                  "The genes that could have been in the list. Default: the tested genes of a DESeq2, edgeR "
                  "or limma table given with -i, or else all annotated genes");
    options.value("--lists", lists_, "FILE", "Several lists: a table of gene and group, or a GMT file");
    options.value("--scores", scores_, "FILE",
                  "Genes with scores, for the Kolmogorov-Smirnov test; small ones are interesting");
    options.value("--label-column", label_column_, "NAME", "The column of groups or of scores");
    options.flag("--decreasing", method_.decreasing, "Large scores are the interesting ones");
    options.section("Differential expression");
    options.value(
        "--de-cutoff", expression_.cutoff, "P",
        fmt::format("A gene is significant below this adjusted p. Default: {}", expression_.cutoff));
    options.value("--min-log-fold", expression_.min_log_fold, "X",
                  "And from this absolute log fold change on");
    options.flag("--up-down", expression_.up_and_down_apart, "Test the raised and the lowered genes apart");
    options.section("Method");
    std::string algorithms;
    for (const Choice& choice : enrichment_algorithms())
      algorithms += fmt::format("{} ({}); ", choice.name, choice.summary);
    options.value("--algorithm", method_.algorithm, "NAME", algorithms + "default: " + method_.algorithm);
    options.flag("--intersect-parents", method_.intersect_parents,
                 "For parentchild: the genes of all parents, not of any");
    options.value("--adjust", method_.adjust, "NAME",
                  "bh, by, holm, bonferroni or none. Default: " + method_.adjust);
    options.value("--cutoff", method_.cutoff, "P",
                  fmt::format("List the terms at or below this adjusted p. Default: {}", method_.cutoff));
    options.value("--min-size", method_.min_size, "N",
                  fmt::format("The fewest genes of the universe in a term. Default: {}", method_.min_size));
    options.value("--max-size", method_.max_size, "N", "The most");
    options.flag("--reduce", reduce_, "Group the listed terms by their similarity");
    declare_cut(options, reducing_);
    output_.declare(options, {Format::tsv, Format::csv, Format::json});
    report_.declare(options);
    scoring_.declare(options, Scored::terms);
  }

  void run(Console& console) override {
    if ((items_.given() ? 1 : 0) + (lists_.empty() ? 0 : 1) + (scores_.empty() ? 0 : 1) != 1)
      throw UsageError("name some genes, or give one of -i FILE, --lists FILE and --scores FILE.");
    if (!scores_.empty() && !universe_.empty())
      throw UsageError("with --scores, the scored genes are the universe.");
    const Format format = output_.format();
    method_.strict = scoring_.run.strict;
    reducing_.pictures = report_.wanted();
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {items_.path(), universe_, lists_, scores_});
    Output& output = output_.open(console, Writing::at_the_end);
    report_.open(output_);

    const Enrichment result = analyse(similarity.model(), console, execution);
    console.end_progress();
    console.note(result.notes);
    Table table = enrichment_table(result);
    std::optional<Reduction> reduction;
    if (reduce_) {
      reduction = reduce_terms(similarity, scored_terms(result), reducing_, execution);
      console.note(reduction->notes);
      add_group_columns(table, *reduction);
    }
    Settings settings = result.options.settings();
    settings.insert(settings.end(), {{"universe", universe_},
                                     {"de_cutoff", expression_.cutoff},
                                     {"min_log_fold", expression_.min_log_fold},
                                     {"up_down", expression_.up_and_down_apart},
                                     {"reduce", reduce_},
                                     {"cut_similarity", reducing_.similarity}});
    const Provenance provenance = scoring_.provenance("enrich", similarity, console, settings);
    if (report_.wanted())
      report_.write(report(result, reduction ? &*reduction : nullptr, similarity, provenance), output_);
    write_table(output, format, "terms", table, provenance);
    output_.commit();
  }

 private:
  ListSource labelled(const std::string& path) const {
    return {path, items_.source(path).columns, label_column_};
  }

  Study read_lists(const DataSet& data, Console& console, Notes& notes) const {
    std::variant<std::vector<std::string>, Expression> given;
    if (!items_.path().empty()) given = read_study(items_.only_source(), data, notes);
    if (const auto* table = std::get_if<Expression>(&given)) {
      Study study = study_of(*table, expression_, notes);
      if (universe_.empty() && study.lists.front().members.size() +
                                       (study.lists.size() > 1 ? study.lists.back().members.size() : 0) ==
                                   study.universe->size()) {
        throw InputError(
            "every gene of the table is significant, so it is no universe. Give the whole table, or "
            "--universe.");
      }
      return study;
    }
    if (expression_.up_and_down_apart || expression_.min_log_fold > 0)
      throw UsageError("--up-down and --min-log-fold need a DESeq2, edgeR or limma table, given with -i.");
    if (!lists_.empty()) return {read_groups(labelled(lists_), data, notes)};
    return {{{"study",
              items_.path().empty() ? items_.names(data, ItemKind::gene, console) : std::get<0>(given)}}};
  }

  Enrichment analyse(const Model& model, Console& console, const Execution& execution) const {
    Notes notes;
    if (!scores_.empty()) {
      const std::vector<GeneScore> scores = read_gene_scores(labelled(scores_), model.data(), notes);
      console.note(notes);
      return enrich(model, scores, method_, execution);
    }
    Study study = read_lists(model.data(), console, notes);
    if (!universe_.empty()) study.universe = read_names({universe_}, model.data(), ItemKind::gene, notes);
    console.note(notes);
    return enrich(model, study, method_, execution);
  }

  ItemOptions items_;
  std::string universe_;
  std::string lists_;
  std::string scores_;
  std::string label_column_;
  ExpressionOptions expression_;
  EnrichOptions method_;
  bool reduce_ = false;
  ReduceOptions reducing_;
  OutputOptions output_;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> enrich_command() { return std::make_unique<EnrichCommand>(); }

}  // namespace ontosim::cli
