// `ontosim enrich`.
#include <fmt/format.h>

#include <filesystem>

#include "command/enrichment_options.hpp"

namespace ontosim::command {
namespace {

class EnrichCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"enrich",
            "The terms that are over-represented in a gene list, or at the ends of a ranking",
            {"-i genes.txt --reduce --report report.html",
             "BRCA1 BRCA2 PALB2 RAD51 --universe universe.txt --algorithm weight01",
             "-i deseq2.csv --min-log-fold 1", "--scores deseq2.csv --test gsea --reduce",
             "--scores deseq2.csv --algorithm elim", "-i deseq2.csv --gene-sets groups.tsv",
             "--lists groups.tsv --branch all"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "genes");
    options.input("universe", universe_, OptionType::names)
        .help("The genes that could have been in the list, or all for every annotated one")
        .by_default("the tested genes of a DESeq2, edgeR or limma table, or else all annotated genes");
    options.input("lists", lists_)
        .help("Several lists: a table of gene and group, a table of markers, or a GMT file");
    options.input("scores", scores_)
        .help("All genes with their scores: a ranked list, or a table of tested genes");
    options.value("label_column", label_column_)
        .help("The column of groups, of scores, or with {} of adjusted p-values or marks", option("input"));
    options.value("decreasing", method_.decreasing).help("Under KS, large scores are the interesting ones");
    gene_sets_.declare(options);
    options.section(Section::expression);
    options.value("de_cutoff", expression_.cutoff)
        .shown_as("P")
        .help("A gene is significant below this adjusted p");
    options.value("min_log_fold", expression_.min_log_fold).help("And from this absolute log fold change on");
    options.value("up_down", expression_.up_and_down_apart)
        .help("Always give a raised and a lowered list, also for clusters' markers");
    options.value("pool", expression_.pooled)
        .help("Test the raised and the lowered genes together, and not apart");
    options.value("list_column", list_column_).help("The column of comparisons or clusters");
    statistics_.declare(options);
    options.section(Section::method);
    options.value("test", method_.test)
        .help("How a term is tested")
        .by_default("fisher for lists, gsea for scores of both signs, and else ks");
    options.value("algorithm", method_.algorithm).help("How the graph is taken into account");
    options.value("intersect_parents", method_.intersect_parents)
        .help("For parentchild: the genes of all parents, not of any");
    options.value("adjust", method_.adjust).help("For multiple testing");
    options.value("cutoff", method_.cutoff).shown_as("P").help("List the terms at or below this adjusted p");
    options.value("min_size", method_.min_size)
        .help("The fewest genes of the universe in a term")
        .by_default("{}, and {} for GSEA", EnrichOptions::kUsualMinSize, EnrichOptions::kUsualMinSizeForGsea);
    options.value("max_size", method_.max_size)
        .help("The most")
        .by_default("{}", EnrichOptions::kUsualMaxSize);
    options.value("reduce", reduce_)
        .help("Find the short list of terms that explains the study, and file the others under them");
    grouping_.declare(options);
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.auxiliary_table("save_short_list", "short_list")
        .help("With {}, write one row for each of those terms", flag("reduce"));
    options.report();
    scoring_.declare(options, Scored::terms);
  }

  void check() const override {
    if ((items_.given() ? 1 : 0) + (lists_.empty() ? 0 : 1) + (scores_.empty() ? 0 : 1) != 1)
      throw UsageError(message("name some genes, or give one of {}, {} and {}.", option("input"),
                               option("lists"), option("scores")));
    if (!scores_.empty() && !universe_.empty())
      throw UsageError(message("with {}, the scored genes are the universe.", option("scores")));
  }

  void run(Run& run) override {
    if (!reduce_) run.refuse({"cut_similarity", "group_by", "save_short_list"}, "is for {}", flag("reduce"));
    if (!reduce_) run.refuse(run.options.given_in(Section::measure), "is for {}", flag("reduce"));
    const ReduceOptions reducing = grouping_.options(run, gene_sets_.given());
    if (reducing.by == Grouping::genes)
      run.refuse(run.options.given_in(Section::measure), "is for {}", option("group_by", "similarity"));
    method_.strict = run.strict;
    method_.seed = run.seed;
    expression_.own_universe = !universe_.empty();
    const Similarity similarity = gene_sets_.similarity(scoring_, run);
    const Enrichment& result = run.results.own(analyse(similarity.model(), run));
    run.note(result.notes);
    Table table = enrichment_table(result);
    const Reduction* reduction = nullptr;
    if (reduce_) {
      reduction = &run.results.own(reduce_enrichment(similarity, result, reducing, run.execution));
      run.note(reduction->notes);
      add_group_columns(table, *reduction);
      add_share_column(table, *reduction);
    }

    Settings settings = result.settings();
    settings.insert(settings.end(), {{"universe", universe_},
                                     {"de_cutoff", expression_.cutoff},
                                     {"min_log_fold", expression_.min_log_fold},
                                     {"up_down", expression_.up_and_down_apart},
                                     {"pool", expression_.pooled},
                                     {"reduce", reduce_},
                                     {"gene_sets", gene_sets_.path()},
                                     {"group_by", reducing.by.name()},
                                     {"cut_similarity", reducing.similarity}});
    run.record(similarity, settings);
    if (reduction != nullptr)
      run.results.auxiliary_table("short_list",
                                  [&result, reduction] { return short_list_table(result, *reduction); });
    run.results.auxiliary_table("sizes", [&result] { return size_table(result); });
    run.results.report([&result, reduction, similarity](const Provenance& provenance, const RowChoice& rows,
                                                        const Execution& execution) {
      if (!rows) return report(result, reduction, similarity, provenance, execution);
      const Reduction groups =
          reduction != nullptr ? with_only(*reduction, similarity.model(), *rows) : Reduction();
      return report(with_only(result, *rows), reduction != nullptr ? &groups : nullptr, similarity,
                    provenance, execution);
    });
    run.results.table("terms", table);
  }

 private:
  ListSource with_roles(ListSource source) const {
    source.list_column = list_column_;
    return statistics_.applied_to(std::move(source));
  }

  static Groups as_lists(Groups lists) { return lists; }
  static Groups as_lists(std::vector<std::string> genes) { return {{"study", std::move(genes)}}; }

  template <class Plain>
  Study study_from(std::variant<Plain, Expression> given, Run& run) const {
    if (const auto* table = std::get_if<Expression>(&given)) {
      if (!table->has_p_values) run.refuse({"de_cutoff"}, "needs p-values, and the table has none");
      return study_of(*table, expression_, run.notes());
    }
    run.refuse(run.options.given_in(Section::expression),
               "needs a table with p-values or fold changes, such as DESeq2's");
    return {as_lists(std::get<Plain>(std::move(given)))};
  }

  Study read_study(const DataSet& data, Run& run) const {
    if (!lists_.empty()) {
      auto lists =
          read_lists(with_roles(run.source(lists_, items_.columns(), label_column_)), data, run.notes());
      return study_from(std::move(lists), run);
    }
    if (items_.path().empty())
      return study_from<std::vector<std::string>>(items_.names(data, ItemKind::gene, run), run);
    auto genes = ontosim::read_study(with_roles(items_.only_source(run, label_column_)), data, run.notes());
    return study_from(std::move(genes), run);
  }

  Enrichment analyse_scores(const Model& model, Run& run) const {
    const bool wants_gsea = method_.test == Test::gsea;
    std::vector<const char*> for_lists = run.options.given_in(Section::expression);
    if (wants_gsea && label_column_.empty())
      std::erase_if(for_lists, [](std::string_view keyword) {
        return keyword == "direction_column" || keyword == "p_scale";
      });
    run.refuse(for_lists, "has no effect on {}, which ranks all genes", option("scores"));
    run.refuse({"universe"}, "has no effect on a ranking, whose genes are the universe");
    const ListSource source = scores_.empty() ? items_.only_source(run, label_column_)
                                              : run.source(scores_, items_.columns(), label_column_);
    return enrich(model,
                  read_gene_scores(statistics_.applied_to(source), model.data(), run.notes(), wants_gsea),
                  method_, run.execution);
  }

  Enrichment analyse(const Model& model, Run& run) const {
    const bool ranks_input = !items_.path().empty() && method_.test && method_.test != Test::fisher;
    if (!scores_.empty() || ranks_input) return analyse_scores(model, run);
    Study study = read_study(model.data(), run);
    const bool means_all = universe_ == "all" && !std::filesystem::exists(universe_);
    if (!universe_.empty() && !means_all)
      study.universe = read_names(run.source(universe_), model.data(), ItemKind::gene, run.notes());
    return enrich(model, study, method_, run.execution);
  }

  ItemOptions items_;
  std::string universe_;
  std::string lists_;
  std::string scores_;
  std::string label_column_;
  std::string list_column_;
  StatisticOptions statistics_;
  ExpressionOptions expression_;
  EnrichOptions method_;
  bool reduce_ = false;
  GroupingOptions grouping_;
  GeneSetOptions gene_sets_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> enrich_command() { return std::make_unique<EnrichCommand>(); }

}  // namespace ontosim::command
