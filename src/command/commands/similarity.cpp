// `ontosim genes` and `ontosim terms`.
#include <fmt/format.h>

#include "command/shared_options.hpp"
#include "ontosim/analysis/ancestry.hpp"
#include "ontosim/analysis/judged_pairs.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

constexpr double kHalfLastDecimal = 5e-7;

class SimilarityCommand final : public Command {
 public:
  explicit SimilarityCommand(ItemKind kind) : kind_(kind), noun_(noun_of(kind)) {}

  CommandHelp help() const override {
    if (kind_ == ItemKind::term) {
      return {"terms",
              "How alike terms are: a matrix, listed pairs or nearest neighbours",
              {"GO:0007166 GO:0007267", "GO:0005634 GO:0005739 --branch CC --measure lin",
               "GO:0006281 --all --top 5", "--sets queries.tsv",
               "GO:0007166 GO:0007267 --measure grasm-lin --subsumers"}};
    }
    return {"genes",
            "How alike genes are: a matrix, listed pairs or nearest neighbours",
            {"TP53 BRCA1 BRCA2", "TP53 --all --top 10", "-i genes.txt --measure lin -o matrix.csv",
             "--pairs pairs.tsv --exclude-evidence IEA", "--pairs pairs.tsv --verdicts --p-values",
             "-i genes.txt --similar", "MYC --all --top 10 --combine relatedness",
             "--sets groups.tsv --branch all", "--all --shard 1/100 -o part1.npy"}};
  }

  void declare(Options& options) override {
    items_.declare(options, noun_);
    options.flag("--all", all_,
                 fmt::format("Every annotated {0}; beside named {0}s, these are the columns", noun_));
    options.input("--vs", versus_, "The columns of a rectangle");
    options.input("--pairs", pairs_, "Score the pairs in a table instead");
    options.input(
        "--sets", sets_,
        fmt::format(
            "Compare sets of {0}s instead: a table of {0} and group, or a GMT file. --vs then gives sets too",
            noun_));
    options.value("--label-column", label_column_, "NAME", "The column of groups");
    if (kind_ == ItemKind::gene)
      options.list("--organism", organisms_, "LIST",
                   "In a data set of several, --all takes only these, such as mouse");
    options.outputs({Format::tsv, Format::csv, Format::json, Format::npy});
    options.flag("--symbols", symbols_, "Label a matrix by symbols or names, and not as given");
    options.value("--top", edges_.top, "K", "List each row's K best partners");
    options.value("--min", min_, "X", "List the pairs that score X or more");
    options.value("--shard", shard_, "I/N", "Only the I-th of N runs of rows, counted from 1");
    if (kind_ == ItemKind::term)
      options.flag("--subsumers", subsumers_,
                   "List pairs, with their minimum subsumer and disjunctive common ancestors");
    options.report();
    if (kind_ == ItemKind::gene) {
      options.section("Judging pairs");
      options.flag("--similar", judging_.only_similar, "List the pairs whose verdict is similar");
      options.flag("--verdicts", judging_.verdicts, "Add both particularities, the pattern and the verdict");
      options.flag("--p-values", judging_.p_values,
                   "Add p-values against random pairs that are annotated as deeply");
      declare_thresholds(options, thresholds_);
    }
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if (!pairs_.empty() && (items_.given() || all_ || !versus_.empty() || edges_.top)) {
      throw UsageError("--pairs cannot be combined with names, -i, --all, --vs or --top.");
    }
    if (!sets_.empty() && (items_.given() || all_ || !pairs_.empty() || adds_columns())) {
      throw UsageError("--sets cannot be combined with names, -i, --all, --pairs, or the judging of pairs.");
    }
    if (all_ && items_.given() && !versus_.empty())
      throw UsageError("--all and --vs cannot both give the columns.");
    if (!thresholds_.empty() && !judging_.only_similar && !judging_.verdicts)
      throw UsageError("--thresholds is for --similar or --verdicts; add one of them.");
    if (kind_ == ItemKind::term && sets_.empty() && scoring_.measure.is_for_sets())
      throw UsageError("--combine and the options that go with it are for genes, or for --sets of terms.");
    if (!organisms_.empty() && !all_) throw UsageError("--organism limits --all. Add that, or leave it out.");
    if (symbols_ && (!pairs_.empty() || !sets_.empty() || lists_edges()))
      throw UsageError(
          "--symbols labels a matrix of genes or terms. Lists of pairs have the names in further columns.");
    if (Shard::parse(shard_).count > 1 && judging_.p_values)
      throw UsageError("--p-values adjusts over all pairs at once, so it cannot be sharded.");
  }

  void run(Run& run) override {
    if (run.results.is_wanted("similarity")) {
      const Similarity similarity = scoring_.similarity(run);
      run.results.further_table("prototypes", [&] { return prototype_table(similarity); });
      return run.record(similarity, {});
    }
    if (pairs_.empty() && sets_.empty() && !items_.given() && !all_) {
      throw UsageError(fmt::format(
          "name some {0}s, or give -i FILE, --pairs FILE or --all. See `ontosim {0}s --help`.", noun_));
    }
    if (run.results.format() == Format::npy && (!pairs_.empty() || lists_edges()))
      throw UsageError("npy holds a matrix. Write a list of pairs as tsv, csv or json.");
    // A score that is printed as the cut-off reaches it.
    if (min_) edges_.min = *min_ - kHalfLastDecimal;
    const Similarity similarity = choose_measures(run);
    if (sets_.empty()) run.refuse("set_combine", "is for --sets");
    if (!judging_.verdicts) run.refuse("informativeness", "is for --verdicts");
    // A gene that lacks the listed score's branch may still have a verdict.
    const Similarity& finder = judging_.relatedness ? *judging_.relatedness : similarity;
    if (!pairs_.empty()) return score_pairs(similarity, finder, run);
    const Items rows = find_rows(finder, run);
    const Items columns = find_columns(finder, rows, run);
    const Job job{similarity, rows, columns, Shard::parse(shard_)};
    // Under thresholds, the similar pairs are those above a score, and can stream to their file.
    const bool streams = judging_.calibration && !judging_.verdicts && !judging_.p_values;
    if (streams) edges_.min = std::max(edges_.min.value_or(-HUGE_VAL), judging_.calibration->threshold);
    if (adds_columns() && !streams)
      return give_pairs(
          job, judge_edges(similarity, rows, columns, edges_, judging_, run.execution, job.shard), run);
    record(job, run);
    lists_edges() ? give_edges(job, run) : give_matrix(job, run);
  }

 private:
  struct Job {
    const Similarity& similarity;
    const Items& rows;
    const Items& columns;
    Shard shard;
  };

  bool judges() const { return judging_.verdicts || judging_.p_values || judging_.only_similar; }
  bool adds_columns() const { return judges() || subsumers_; }
  bool lists_edges() const { return edges_.top || min_ || adds_columns(); }

  Similarity choose_measures(Run& run) {
    if (!judges() || !thresholds_.empty() || scoring_.measure.is_named()) {
      Similarity similarity = scoring_.similarity(run);
      judging_.calibration = find_calibration(thresholds_, similarity, run);
      return similarity;
    }
    const std::pair measures = scoring_.with_relatedness(run);
    judging_.relatedness = measures.second;
    run.describe({fmt::format(
        "pairs are judged by their relatedness in {}; the similarity is NA for a gene without a term in {}",
        listed(measures.second.model().options().branches),
        listed(measures.first.model().options().branches))});
    return measures.first;
  }

  void record(const Job& job, Run& run) const {
    run.record(job.similarity, {{"top", Setting::of(edges_.top)},
                                {"min", Setting::of(min_)},
                                {"shard", shard_},
                                {"similar", judging_.only_similar},
                                {"verdicts", judging_.verdicts},
                                {"p_values", judging_.p_values},
                                {"thresholds", thresholds_}});
  }

  Items find_sets(const Similarity& similarity, const std::string& path, Run& run) const {
    ListSource source = run.source(path, items_.columns(), label_column_);
    source.prefers_terms = kind_ == ItemKind::term;
    const Groups sets = read_groups(source, similarity.model().data(), run.noting(), std::nullopt);
    return checked(similarity.find_sets(kind_of_members(similarity.model().data(), sets), sets), run);
  }

  Items find_rows(const Similarity& similarity, Run& run) const {
    if (!sets_.empty()) return find_sets(similarity, sets_, run);
    if (!items_.given()) return all(similarity, run);
    return checked(similarity.find(kind_, items_.names(similarity.model().data(), kind_, run)), run);
  }

  Items all(const Similarity& similarity, Run& run) const {
    return checked(
        similarity.with_names(similarity.all(kind_, fmt::format("{}", fmt::join(organisms_, ",")))), run);
  }

  Items find_columns(const Similarity& similarity, const Items& rows, Run& run) const {
    if (versus_.empty()) return all_ && items_.given() ? all(similarity, run) : rows;
    if (!sets_.empty()) return find_sets(similarity, versus_, run);
    std::vector<std::string> names =
        read_names(run.source(versus_, items_.columns()), similarity.model().data(), kind_, run.noting());
    return checked(similarity.find(kind_, std::move(names)), run);
  }

  static void give_report(const Job& job, const auto& overview, Results& results) {
    results.report([&] {
      return report(overview, job.similarity.with_names(job.rows), job.similarity.with_names(job.columns),
                    job.similarity, results.provenance());
    });
  }

  void give_matrix(const Job& job, Run& run) {
    const std::size_t first = job.shard.begin(job.rows.size());
    const auto in_shard = [&](const std::vector<std::string>& labels) {
      return std::span(labels).subspan(first, job.shard.end(job.rows.size()) - first);
    };
    const bool has_captions = symbols_ || run.results.wants_report();
    row_captions_ = has_captions ? job.similarity.with_names(job.rows).captions() : job.rows.labels;
    column_captions_ = has_captions ? job.similarity.with_names(job.columns).captions() : job.columns.labels;
    BandSink& sink = run.results.matrix({noun_of(job.rows.kind),
                                         in_shard(symbols_ ? row_captions_ : job.rows.labels),
                                         symbols_ ? column_captions_ : job.columns.labels,
                                         first,
                                         MatrixLabels{}.name,
                                         {},
                                         job.shard.count == 1 && job.rows.is_same_as(job.columns)});
    if (run.results.is_wanted("labels")) return;
    MatrixOverview overview(in_shard(row_captions_), column_captions_, first, sink);
    job.similarity.stream(job.rows, job.columns, run.results.wants_report() ? overview : sink, run.execution,
                          job.shard);
    give_report(job, overview, run.results);
  }

  void give_edges(const Job& job, Run& run) const {
    PairOverview overview;
    const auto give = [&, add_rows = run.results.rows("pairs")](std::span<const ScoredPair> edges) {
      Table table = pair_table(job.rows, job.columns, edges);
      add_name_columns(table, job.rows, job.columns, edges);
      add_rows(table);
      if (run.results.wants_report()) overview.add(edges);
    };
    give({});
    job.similarity.edges(job.rows, job.columns, edges_, give, run.execution, job.shard);
    give_report(job, overview, run.results);
  }

  void score_pairs(const Similarity& similarity, const Similarity& finder, Run& run) const {
    PairList list =
        read_pairs(run.source(pairs_, items_.columns()), similarity.model().data(), kind_, run.noting());
    const Items items = checked(finder.find(kind_, std::move(list.names)), run);
    const Job job{similarity, items, items, Shard::parse(shard_)};
    const std::size_t first = job.shard.begin(list.pairs.size());
    const auto pairs = std::span(list.pairs).subspan(first, job.shard.end(list.pairs.size()) - first);
    give_pairs(job, judge_pairs(similarity, items, pairs, edges_.min, judging_, run.execution), run);
  }

  void give_pairs(const Job& job, const JudgedPairs& judged, Run& run) const {
    run.note(judged.notes);
    record(job, run);
    PairOverview overview;
    if (run.results.wants_report()) overview.add(judged.pairs);
    give_report(job, overview, run.results);
    Table table = judged_table(job.rows, job.columns, judged);
    if (subsumers_) add_subsumer_columns(table, job.similarity.model(), job.rows, job.columns, judged.pairs);
    add_name_columns(table, job.rows, job.columns, judged.pairs);
    run.results.table("pairs", table);
  }

  ItemKind kind_;
  std::string noun_;
  ItemOptions items_;
  bool all_ = false;
  std::vector<std::string> organisms_;
  bool symbols_ = false;
  std::vector<std::string> row_captions_;
  std::vector<std::string> column_captions_;
  std::string versus_;
  std::string pairs_;
  std::optional<double> min_;
  EdgeOptions edges_;
  std::string shard_ = "1/1";
  std::string sets_;
  std::string label_column_;
  bool subsumers_ = false;
  JudgeOptions judging_;
  std::string thresholds_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> genes_command() { return std::make_unique<SimilarityCommand>(ItemKind::gene); }
std::unique_ptr<Command> terms_command() { return std::make_unique<SimilarityCommand>(ItemKind::term); }

}  // namespace ontosim::command
