// `ontosim rank`.
#include <fmt/format.h>

#include "command/shared_options.hpp"

namespace ontosim::command {
namespace {

class RankCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"rank",
            "What else is like this: all genes ranked against seed genes, or against sets of terms",
            {"BRCA1 BRCA2 PALB2 RAD51 --top 10", "-i genes.txt --top 100 --report report.html",
             "--queries queries.tsv --top 5", "GO:0006298 GO:0030983 --candidates genes.txt"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "seed genes, or one query's terms");
    options.input("queries", queries_)
        .help(
            "Several sets of terms, such as patients, or of seeds: a table of query and term, or a GMT file");
    options.value("label_column", label_column_).help("The column of queries");
    options.input("candidates", candidates_, OptionType::names)
        .help("Rank only these genes")
        .by_default("every annotated one");
    options.list("organism", organisms_).help("In a data set of several, rank only these, such as mouse");
    options.outputs({Format::tsv, Format::csv, Format::json});
    options.value("top", method_.top)
        .shown_as("K")
        .help("List only so many for each query")
        .by_default("all");
    options.auxiliary_table("save_seeds", "seeds").help("Write where each seed ranks when it is left out");
    options.report();
    scoring_.declare(options, Scored::by_relatedness);
  }

  void check() const override {
    if (items_.given() != queries_.empty())
      throw UsageError(
          message("name some seed genes or terms, or give {} or {}.", option("input"), option("queries")));
    if (!candidates_.empty() && !organisms_.empty())
      throw UsageError(
          message("{} and {} cannot both give the candidates.", option("candidates"), option("organism")));
  }

  void run(Run& run) override {
    method_.seed = run.seed;
    const Similarity similarity = scoring_.similarity(run);
    const Model& model = similarity.model();
    const Groups groups = read_queries(model.data(), run);
    const ItemKind kind = kind_of_members(model.data(), groups);
    if (kind == ItemKind::term && run.results.writes("seeds"))
      throw UsageError(message("{} is for seed genes, and these are terms.", option("save_seeds")));
    // Any term may be asked about, whether or not the measure can score it.
    Items queries = checked(
        kind == ItemKind::term ? model.find_sets(kind, groups) : similarity.find_sets(kind, groups), run);
    const Ranking& ranking = run.results.own(
        rank(similarity, std::move(queries), find_candidates(similarity, run), method_, run.execution));
    run.note(ranking.notes);

    run.record(similarity,
               {{"top", Setting::of(method_.top)}, {"candidates", candidates_}, {"organism", organisms_}});
    run.results.auxiliary_table("seeds", [&ranking] { return seed_table(ranking); });
    run.results.report(
        [&ranking, similarity](const Provenance& provenance, const RowChoice&, const Execution&) {
          return report(ranking, similarity, provenance);
        });
    run.results.table("hits", hit_table(ranking));
  }

 private:
  Groups read_queries(const DataSet& data, Run& run) const {
    if (!queries_.empty()) {
      ListSource source = run.source(queries_, items_.columns(), label_column_);
      source.prefers_terms = true;
      return read_groups(source, data, run.notes(), std::nullopt);
    }
    std::vector<std::string> names = items_.names(data, std::nullopt, run);
    return {{kind_of(data, names) == ItemKind::term ? "terms" : "seeds", std::move(names)}};
  }

  Items find_candidates(const Similarity& similarity, Run& run) const {
    Items genes =
        candidates_.empty()
            ? similarity.all(ItemKind::gene, with_commas_between(organisms_))
            : similarity.find(ItemKind::gene, read_names(run.source(candidates_), similarity.model().data(),
                                                         ItemKind::gene, run.notes()));
    return checked(similarity.model().with_names(std::move(genes)), run);
  }

  ItemOptions items_;
  std::string queries_;
  std::string label_column_;
  std::string candidates_;
  std::vector<std::string> organisms_;
  RankOptions method_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> rank_command() { return std::make_unique<RankCommand>(); }

}  // namespace ontosim::command
