// `ontosim genes` and `ontosim terms`.
#include <fmt/format.h>

#include "command/shared_options.hpp"
#include "ontosim/analysis/ancestry.hpp"
#include "ontosim/analysis/judged_pairs.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/report/drawings.hpp"

namespace ontosim::command {
namespace {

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
    const char* nouns = kind_ == ItemKind::gene ? "genes" : "terms";
    items_.declare(options, nouns);
    options.value("all", all_)
        .help("Every annotated {}; beside named {}, these are the columns", noun_, nouns);
    options.input("vs", versus_, OptionType::names).help("The columns of a rectangle");
    options.input("pairs", pairs_).help("Score the pairs in a table instead");
    options.input("sets", sets_)
        .help("Compare sets of {} instead: a table of {} and group, or a GMT file. {} then gives sets too",
              nouns, noun_, option("vs"));
    options.value("label_column", label_column_).help("The column of groups");
    if (kind_ == ItemKind::gene)
      options.list("organism", organisms_)
          .help("In a data set of several, {} takes only these, such as mouse", flag("all"));
    options.outputs({Format::tsv, Format::csv, Format::json, Format::npy, Format::graphml});
    options.value("symbols", symbols_).help("Label a matrix by symbols or names, and not as given");
    options.value("top", edges_.top).shown_as("K").help("List so many best partners of each row");
    options.value("min", edges_.min).help("List the pairs that score this or more");
    options.value("shard", shard_)
        .shown_as("I/N")
        .help("Only one of N runs of rows, counted from 1, such as 2/8");
    if (kind_ == ItemKind::term)
      options.value("subsumers", subsumers_)
          .help("List pairs, with their minimum subsumer and disjunctive common ancestors");
    options.report();
    if (kind_ == ItemKind::gene) {
      options.section(Section::judging);
      options.value("similar", judging_.only_similar).help("List the pairs whose verdict is similar");
      options.value("verdicts", judging_.verdicts)
          .help("Add both particularities, the pattern and the verdict");
      options.value("p_values", judging_.p_values)
          .help("Add p-values against random pairs that are annotated as deeply");
      declare_thresholds(options, thresholds_);
    }
    scoring_.declare(options, Scored::genes);
  }

  void check() const override {
    if (!pairs_.empty() && (items_.given() || all_ || !versus_.empty() || edges_.top)) {
      throw UsageError(message("{} cannot be combined with names, {}, {}, {} or {}.", option("pairs"),
                               option("input"), flag("all"), option("vs"), option("top")));
    }
    if (!sets_.empty() && (items_.given() || all_ || !pairs_.empty() || adds_columns())) {
      throw UsageError(message("{} cannot be combined with names, {}, {}, {}, or the judging of pairs.",
                               option("sets"), option("input"), flag("all"), option("pairs")));
    }
    if (all_ && items_.given() && !versus_.empty())
      throw UsageError(message("{} and {} cannot both give the columns.", flag("all"), option("vs")));
    if (thresholds_.is_given() && !judging_.only_similar && !judging_.verdicts)
      throw UsageError(message("{} is for {} or {}; add one of them.", option("thresholds"), flag("similar"),
                               flag("verdicts")));
    if (kind_ == ItemKind::term && sets_.empty() && scoring_.measure.is_for_sets())
      throw UsageError(message("{} and the options that go with it are for genes, or for {} of terms.",
                               option("combine"), option("sets")));
    if (!organisms_.empty() && !all_)
      throw UsageError(message("{} limits {}. Add that, or leave it out.", option("organism"), flag("all")));
    if (symbols_ && (!pairs_.empty() || !sets_.empty() || lists_edges()))
      throw UsageError(
          message("{} labels a matrix of genes or terms. Lists of pairs have the names in further columns.",
                  flag("symbols")));
    if (Shard::parse(shard_).count > 1 && judging_.p_values)
      throw UsageError(
          message("{} adjusts over all pairs at once, so it cannot be sharded.", flag("p_values")));
  }

  void run(Run& run) override {
    if (pairs_.empty() && sets_.empty() && !items_.given() && !all_) {
      throw UsageError(message("name some {}s, or give {}, {} or {}.", noun_, option("input"),
                               option("pairs"), flag("all")));
    }
    if (run.results.format() == Format::npy && (!pairs_.empty() || lists_edges()))
      throw UsageError("npy holds a matrix. Write a list of pairs as tsv, csv or json.");
    if (run.results.format() == Format::graphml && pairs_.empty() && !lists_edges())
      throw UsageError(message("GraphML holds a list of pairs. Add {}, {} or {}.", option("top"),
                               option("min"), option("pairs")));
    const Similarity similarity = choose_measures(run);
    if (sets_.empty()) run.refuse({"set_combine"}, "is for {}", option("sets"));
    if (!judging_.verdicts) run.refuse({"informativeness"}, "is for {}", flag("verdicts"));
    // A gene that lacks the listed score's branch may still have a verdict.
    const Similarity& finder = judging_.relatedness ? *judging_.relatedness : similarity;
    if (!pairs_.empty()) return score_pairs(similarity, finder, run);
    const Items rows = find_rows(finder, run);
    const Items columns = find_columns(finder, rows, run);
    const Job job{similarity, rows, columns, Shard::parse(shard_)};
    // Under thresholds, the similar pairs are those above a score, and can stream to their file.
    const bool streams = judging_.calibration && !judging_.verdicts && !judging_.p_values;
    if (streams) edges_.threshold = judging_.calibration->threshold;
    if ((adds_columns() && !streams) || run.results.format() == Format::graphml)
      return give_pairs(
          job, judge_edges(similarity, rows, columns, edges_, judging_, run.execution, job.shard), run);
    record(job, run);
    if (lists_edges()) {
      give_edges(job, run);
    } else {
      give_matrix(job, run);
    }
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
  bool lists_edges() const { return edges_.top || edges_.min || adds_columns(); }

  Similarity choose_measures(Run& run) {
    if (!judges() || thresholds_.is_given() || scoring_.measure.is_named()) {
      Similarity similarity = scoring_.similarity(run);
      judging_.calibration = find_calibration(thresholds_, similarity, run);
      return similarity;
    }
    const std::pair measures = scoring_.with_relatedness(run);
    judging_.relatedness = measures.second;
    run.note(description(fmt::format(
        "pairs are judged by their relatedness in {}; the similarity is NA for a gene without a term in {}",
        listed(measures.second.model().options().branches),
        listed(measures.first.model().options().branches))));
    return measures.first;
  }

  void record(const Job& job, Run& run) const {
    run.record(job.similarity, {{"top", Setting::of(edges_.top)},
                                {"min", Setting::of(edges_.min)},
                                {"shard", shard_},
                                {"similar", judging_.only_similar},
                                {"verdicts", judging_.verdicts},
                                {"p_values", judging_.p_values},
                                {"thresholds", thresholds_.describe()}});
  }

  Items find_sets(const Similarity& similarity, const std::string& path, Run& run) const {
    ListSource source = run.source(path, items_.columns(), label_column_);
    source.prefers_terms = kind_ == ItemKind::term;
    const Groups sets = read_groups(source, similarity.model().data(), run.notes(), std::nullopt);
    return checked(similarity.find_sets(kind_of_members(similarity.model().data(), sets), sets), run);
  }

  Items find_rows(const Similarity& similarity, Run& run) const {
    if (!sets_.empty()) return find_sets(similarity, sets_, run);
    if (!items_.given()) return all(similarity, run);
    return checked(similarity.find(kind_, items_.names(similarity.model().data(), kind_, run)), run);
  }

  Items all(const Similarity& similarity, Run& run) const {
    return checked(similarity.model().with_names(similarity.all(kind_, with_commas_between(organisms_))),
                   run);
  }

  Items find_columns(const Similarity& similarity, const Items& rows, Run& run) const {
    if (versus_.empty()) return all_ && items_.given() ? all(similarity, run) : rows;
    if (!sets_.empty()) return find_sets(similarity, versus_, run);
    std::vector<std::string> names =
        read_names(run.source(versus_, items_.columns()), similarity.model().data(), kind_, run.notes());
    return checked(similarity.find(kind_, std::move(names)), run);
  }

  static void give_report(const Job& job, const auto& overview, Results& results) {
    if (!results.writes_report()) return;
    results.write_report(report(overview, job.similarity.model().with_names(job.rows),
                                job.similarity.model().with_names(job.columns), job.similarity,
                                results.provenance()));
  }

  void give_matrix(const Job& job, Run& run) {
    const std::size_t first = job.shard.begin(job.rows.size());
    const auto in_shard = [&](const std::vector<std::string>& labels) {
      return std::span(labels).subspan(first, job.shard.end(job.rows.size()) - first);
    };
    const bool has_captions = symbols_ || run.results.writes_report();
    row_captions_ = has_captions ? job.similarity.model().with_names(job.rows).captions() : job.rows.labels;
    column_captions_ =
        has_captions ? job.similarity.model().with_names(job.columns).captions() : job.columns.labels;
    BandSink* sink = run.results.matrix({noun_of(job.rows.kind),
                                         in_shard(symbols_ ? row_captions_ : job.rows.labels),
                                         symbols_ ? column_captions_ : job.columns.labels,
                                         first,
                                         MatrixLabels{}.name,
                                         {},
                                         job.shard.count == 1 && same_items(job.rows, job.columns)});
    if (sink == nullptr) return;
    if (!run.results.writes_report())
      return job.similarity.stream(job.rows, job.columns, *sink, run.execution, job.shard);
    MatrixOverview overview(in_shard(row_captions_), column_captions_, first, *sink);
    job.similarity.stream(job.rows, job.columns, overview, run.execution, job.shard);
    give_report(job, overview, run.results);
  }

  void give_edges(const Job& job, Run& run) const {
    PairOverview overview;
    const auto give = [&, add_rows = run.results.rows("pairs")](std::span<const ScoredPair> edges) {
      Table table = pair_table(job.rows, job.columns, edges);
      add_name_columns(table, job.rows, job.columns, edges);
      add_rows(table);
      if (run.results.writes_report()) overview.add(edges);
    };
    give({});
    job.similarity.edges(job.rows, job.columns, edges_, give, run.execution, job.shard);
    give_report(job, overview, run.results);
  }

  void score_pairs(const Similarity& similarity, const Similarity& finder, Run& run) const {
    PairList list =
        read_pairs(run.source(pairs_, items_.columns()), similarity.model().data(), kind_, run.notes());
    const Items items = checked(finder.find(kind_, std::move(list.names)), run);
    const Job job{similarity, items, items, Shard::parse(shard_)};
    const std::size_t first = job.shard.begin(list.pairs.size());
    const auto pairs = std::span(list.pairs).subspan(first, job.shard.end(list.pairs.size()) - first);
    const JudgedPairs judged = judge_pairs(similarity, items, pairs, edges_.min, judging_, run.execution);
    give_pairs(job, judged, run);
    if (list.rows.empty() || !run.results.is_in_memory()) return;
    Result::InputRows& input = run.result.input_rows.emplace(Result::InputRows{{}, list.columns});
    for (const std::uint32_t position : judged.positions) input.rows.push_back(list.rows[first + position]);
  }

  void give_pairs(const Job& job, const JudgedPairs& judged, Run& run) const {
    run.note(judged.notes);
    record(job, run);
    PairOverview overview;
    if (run.results.writes_report()) overview.add(judged.pairs);
    give_report(job, overview, run.results);
    Table table = judged_table(job.rows, job.columns, judged);
    if (subsumers_) add_subsumer_columns(table, job.similarity.model(), job.rows, job.columns, judged.pairs);
    if (run.results.format() != Format::graphml) add_name_columns(table, job.rows, job.columns, judged.pairs);
    if (run.results.format() == Format::graphml && !run.results.is_in_memory()) {
      const Model& model = job.similarity.model();
      return run.results.main_file().write(
          to_graphml(model.with_names(job.rows), model.with_names(job.columns), judged.pairs, table));
    }
    run.results.passing_table("pairs", table);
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
  EdgeOptions edges_;
  std::string shard_ = "1/1";
  std::string sets_;
  std::string label_column_;
  bool subsumers_ = false;
  JudgeOptions judging_;
  ThresholdChoice thresholds_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> genes_command() { return std::make_unique<SimilarityCommand>(ItemKind::gene); }
std::unique_ptr<Command> terms_command() { return std::make_unique<SimilarityCommand>(ItemKind::term); }

}  // namespace ontosim::command
