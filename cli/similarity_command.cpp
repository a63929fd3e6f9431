// `ontosim genes` and `ontosim terms`.
#include <fmt/format.h>

#include "ontosim/analysis/ancestry.hpp"
#include "ontosim/analysis/judged_pairs.hpp"
#include "ontosim/io/writers.hpp"
#include "report_options.hpp"

namespace ontosim::cli {
namespace {

constexpr double kHalfLastDecimal = 5e-7;

class SimilarityCommand final : public Command {
 public:
  explicit SimilarityCommand(ItemKind kind) : kind_(kind), noun_(noun_of(kind)) {}

  Help help() const override {
    if (kind_ == ItemKind::term) {
      return {"terms",
              "How alike terms are: a matrix, listed pairs or nearest neighbours",
              {"GO:0007166 GO:0007267", "GO:0005634 GO:0005739 --branch CC --measure lin",
               "GO:0006281 --all --top 5", "GO:0007166 GO:0007267 --measure grasm-lin --subsumers"}};
    }
    return {"genes",
            "How alike genes are: a matrix, listed pairs or nearest neighbours",
            {"TP53 BRCA1 BRCA2", "TP53 --all --top 10", "-i genes.txt --measure lin -o matrix.csv",
             "--pairs pairs.tsv --exclude-evidence IEA", "--pairs pairs.tsv --verdicts --p-values",
             "-i genes.txt --similar", "--sets groups.tsv --branch all", "--all --shard 1/100 -o part1.npy"}};
  }

  void declare(Options& options) override {
    items_.declare(options, noun_);
    options.flag("--all", all_,
                 fmt::format("Every annotated {0}; beside named {0}s, these are the columns", noun_));
    options.value("--vs", versus_, "FILE", "The columns of a rectangle");
    options.value("--pairs", pairs_, "FILE", "Score the pairs in a table instead");
    if (kind_ == ItemKind::gene) {
      options.value("--sets", sets_, "FILE",
                    "Compare sets of genes instead: a table of gene and group, or a GMT file. --vs then "
                    "gives sets too");
      options.value("--label-column", label_column_, "NAME", "The column of groups");
    }
    output_.declare(options, {Format::tsv, Format::csv, Format::json, Format::npy});
    options.value("--top", edges_.top, "K", "List each row's K best partners");
    options.value("--min", min_, "X", "List the pairs that score X or more");
    options.value("--shard", shard_, "I/N", "Only the I-th of N runs of rows, counted from 1");
    if (kind_ == ItemKind::term)
      options.flag("--subsumers", subsumers_,
                   "List pairs, with their minimum subsumer and disjunctive common ancestors");
    report_.declare(options);
    if (kind_ == ItemKind::gene) {
      options.section("Judging pairs");
      options.flag("--similar", similar_, "List the pairs that reach the similarity threshold");
      options.flag("--verdicts", judging_.verdicts, "Add both particularities, the pattern and the verdict");
      options.flag("--p-values", judging_.p_values, "Add p-values against random pairs with as many terms");
      options.value("--thresholds", thresholds_, "FILE",
                    "The JSON of `ontosim threshold`. Default: the bundled families, for human BP");
    }
    scoring_.declare(options, kind_ == ItemKind::term ? Scored::terms : Scored::genes);
  }

  void run(Console& console) override {
    // A score that is printed as the cut-off reaches it.
    if (min_) edges_.min = *min_ - kHalfLastDecimal;
    check_call();
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.inputs(), {items_.path(), versus_, pairs_, thresholds_, sets_});
    const Job job{similarity, console, execution};
    if (similar_ || judging_.verdicts) calibrate(job);
    if (!pairs_.empty()) {
      score_pairs(job);
    } else {
      const Items rows = find_rows(similarity, console);
      const Items columns = find_columns(similarity, rows, console);
      if (lists_edges()) {
        list_edges(job, rows, columns);
      } else {
        write_matrix(job, rows, columns);
      }
    }
    output_.commit();
  }

 private:
  struct Job {
    const Similarity& similarity;
    Console& console;
    const Execution& execution;
  };

  bool adds_columns() const { return judging_.verdicts || judging_.p_values || subsumers_; }
  bool lists_edges() const { return edges_.top || edges_.min || similar_ || adds_columns(); }

  void check_call() const {
    if (!pairs_.empty() && (items_.given() || all_ || !versus_.empty() || edges_.top)) {
      throw UsageError("--pairs cannot be combined with names, -i, --all, --vs or --top.");
    }
    if (!sets_.empty() && (items_.given() || all_ || !pairs_.empty() || similar_ || adds_columns())) {
      throw UsageError("--sets cannot be combined with names, -i, --all, --pairs, or the judging of pairs.");
    }
    if (pairs_.empty() && sets_.empty() && !items_.given() && !all_) {
      throw UsageError(fmt::format(
          "name some {0}s, or give -i FILE, --pairs FILE or --all. See `ontosim {0}s --help`.", noun_));
    }
    if (all_ && items_.given() && !versus_.empty())
      throw UsageError("--all and --vs cannot both give the columns.");
    if (output_.format() == Format::npy && (!pairs_.empty() || lists_edges())) {
      throw UsageError("npy holds a matrix. Write a list of pairs as tsv, csv or json.");
    }
    if (!thresholds_.empty() && !similar_ && !judging_.verdicts)
      throw UsageError("--thresholds is for --similar or --verdicts; add one of them.");
    if (Shard::parse(shard_).count > 1 && judging_.p_values)
      throw UsageError("--p-values adjusts over all pairs at once, so it cannot be sharded.");
  }

  void calibrate(const Job& job) {
    judging_.calibration =
        find_calibration(thresholds_, job.similarity, scoring_.run.seed, job.console, job.execution);
    if (!similar_) return;
    if (!judging_.calibration)
      throw InputError(
          "--similar needs a threshold. Save one with `ontosim threshold GROUPS -o FILE.json`, and give it "
          "with --thresholds.");
    edges_.min = std::max(edges_.min.value_or(-HUGE_VAL), judging_.calibration->threshold);
  }

  Provenance provenance(const Job& job) const {
    return scoring_.provenance(help().name, job.similarity, job.console,
                               {{"top", Setting::of(edges_.top)},
                                {"min", Setting::of(min_)},
                                {"shard", shard_},
                                {"similar", similar_},
                                {"verdicts", judging_.verdicts},
                                {"p_values", judging_.p_values},
                                {"thresholds", thresholds_}});
  }

  Output& open_outputs(Console& console, Writing writing) {
    report_.open(output_);
    return output_.open(console, writing);
  }

  Items checked(Items items, Console& console) const {
    check_items(items, scoring_.run.strict, console);
    return items;
  }

  Items find_sets(const Similarity& similarity, const std::string& path, Console& console) const {
    Notes notes;
    const Groups sets =
        read_groups({path, items_.source(path).columns, label_column_}, similarity.model().data(), notes);
    console.note(notes);
    return checked(similarity.find_sets(kind_, sets), console);
  }

  Items find_rows(const Similarity& similarity, Console& console) const {
    if (!sets_.empty()) return find_sets(similarity, sets_, console);
    return checked(items_.given()
                       ? similarity.find(kind_, items_.names(similarity.model().data(), kind_, console))
                       : similarity.all(kind_),
                   console);
  }

  Items find_columns(const Similarity& similarity, const Items& rows, Console& console) const {
    if (versus_.empty()) return all_ && items_.given() ? checked(similarity.all(kind_), console) : rows;
    if (!sets_.empty()) return find_sets(similarity, versus_, console);
    Notes notes;
    std::vector<std::string> names =
        read_names(items_.source(versus_), similarity.model().data(), kind_, notes);
    console.note(notes);
    return checked(similarity.find(kind_, std::move(names)), console);
  }

  void write_matrix(const Job& job, const Items& rows, const Items& columns) {
    const Shard shard = Shard::parse(shard_);
    const std::size_t first = shard.begin(rows.size());
    const MatrixLabels labels{noun_of(rows.kind),
                              std::span(rows.labels).subspan(first, shard.end(rows.size()) - first),
                              columns.labels, first};
    const auto writer = matrix_writer(open_outputs(job.console, Writing::as_it_goes), output_.format(),
                                      labels, provenance(job), output_.opener());
    MatrixOverview overview(labels.rows, labels.columns, first, *writer);
    job.similarity.stream(rows, columns, report_.wanted() ? static_cast<BandSink&>(overview) : *writer,
                          job.execution, shard);
    if (report_.wanted())
      report_.write(report(overview, rows, columns, job.similarity, provenance(job)), output_);
    writer->finish();
  }

  void list_edges(const Job& job, const Items& rows, const Items& columns) {
    const Shard shard = Shard::parse(shard_);
    Output& output = open_outputs(job.console, adds_columns() ? Writing::at_the_end : Writing::as_it_goes);
    if (adds_columns()) {
      return write_pairs(job, rows, columns,
                         judge_edges(job.similarity, rows, columns, edges_, judging(), job.execution, shard),
                         output);
    }
    TableWriter writer(output, output_.format(), "pairs", provenance(job));
    PairOverview overview;
    const auto write = [&](std::span<const ScoredPair> edges) {
      writer.write(pair_table(rows, columns, edges));
      if (report_.wanted()) overview.add(edges);
    };
    write({});
    job.similarity.edges(rows, columns, edges_, write, job.execution, shard);
    if (report_.wanted())
      report_.write(report(overview, rows, columns, job.similarity, provenance(job)), output_);
    writer.finish();
  }

  void score_pairs(const Job& job) {
    Notes notes;
    PairList list = read_pairs(items_.source(pairs_), job.similarity.model().data(), kind_, notes);
    job.console.note(notes);
    const Items items = checked(job.similarity.find(kind_, std::move(list.names)), job.console);
    Output& output = open_outputs(job.console, Writing::at_the_end);
    const Shard shard = Shard::parse(shard_);
    const std::size_t first = shard.begin(list.pairs.size());
    const auto pairs = std::span(list.pairs).subspan(first, shard.end(list.pairs.size()) - first);
    write_pairs(job, items, items,
                judge_pairs(job.similarity, items, pairs, edges_.min, judging(), job.execution), output);
  }

  JudgeOptions judging() const {
    return {judging_.verdicts, judging_.p_values, judging_.calibration, scoring_.run.seed};
  }

  void write_pairs(const Job& job, const Items& rows, const Items& columns, const JudgedPairs& judged,
                   Output& output) {
    job.console.end_progress();
    job.console.note(judged.notes);
    if (report_.wanted()) {
      PairOverview overview;
      overview.add(judged.pairs);
      report_.write(report(overview, rows, columns, job.similarity, provenance(job)), output_);
    }
    Table table = judged_table(rows, columns, judged);
    if (subsumers_) add_subsumer_columns(table, job.similarity.model(), rows, columns, judged.pairs);
    write_table(output, output_.format(), "pairs", table, provenance(job));
  }

  ItemKind kind_;
  std::string noun_;
  ItemOptions items_;
  bool all_ = false;
  std::string versus_;
  std::string pairs_;
  std::optional<double> min_;
  EdgeOptions edges_;
  std::string shard_ = "1/1";
  std::string sets_;
  std::string label_column_;
  bool subsumers_ = false;
  bool similar_ = false;
  JudgeOptions judging_;
  std::string thresholds_;
  OutputOptions output_;
  ReportOptions report_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> genes_command() { return std::make_unique<SimilarityCommand>(ItemKind::gene); }
std::unique_ptr<Command> terms_command() { return std::make_unique<SimilarityCommand>(ItemKind::term); }

}  // namespace ontosim::cli
