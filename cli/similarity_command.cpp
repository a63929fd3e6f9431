// `ontosim genes` and `ontosim terms`.
#include <fmt/format.h>

#include "ontosim/io/writers.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class SimilarityCommand final : public Command {
 public:
  explicit SimilarityCommand(ItemKind kind) : kind_(kind), noun_(noun_of(kind)) {}

  Help help() const override {
    if (kind_ == ItemKind::term) {
      return {"terms",
              "How alike terms are: a matrix, listed pairs or nearest neighbours",
              {"GO:0007166 GO:0007267", "GO:0005634 GO:0005739 --branch CC --measure lin",
               "GO:0006281 --all --top 5"}};
    }
    return {"genes",
            "How alike genes are: a matrix, listed pairs or nearest neighbours",
            {"TP53 BRCA1 BRCA2", "TP53 --all --top 10", "-i genes.txt --measure lin -o matrix.csv",
             "--pairs pairs.tsv --exclude-evidence IEA", "--all --shard 1/100 -o part1.npy"}};
  }

  void declare(Options& options) override {
    items_.declare(options, noun_);
    options.flag("--all", all_,
                 fmt::format("Every annotated {0}; beside named {0}s, these are the columns", noun_));
    options.value("--vs", versus_, "FILE", "The columns of a rectangle");
    options.value("--pairs", pairs_, "FILE", "Score the pairs in a table instead");
    output_.declare(options, {Format::tsv, Format::csv, Format::json, Format::npy});
    options.value("--top", edges_.top, "K", "List each row's K best partners");
    options.value("--min", edges_.min, "X", "List the pairs that score X or more");
    options.value("--shard", shard_, "I/N", "Only the I-th of N runs of rows, counted from 1");
    scoring_.declare(options, kind_);
  }

  void run(Console& console) override {
    check_call();
    const Execution execution = scoring_.run.start(console);
    const Similarity similarity = scoring_.similarity(console, execution);
    output_.protect(scoring_.data.sources, {items_.path(), versus_, pairs_});
    if (pairs_.empty()) {
      score_matrix(similarity, console, execution);
    } else {
      score_pairs(similarity, console, execution);
    }
    output_.commit();
  }

 private:
  bool lists_edges() const { return edges_.top || edges_.min; }

  void check_call() const {
    if (!pairs_.empty() && (items_.given() || all_ || !versus_.empty() || edges_.top)) {
      throw UsageError("--pairs cannot be combined with names, -i, --all, --vs or --top.");
    }
    if (pairs_.empty() && !items_.given() && !all_) {
      throw UsageError(fmt::format(
          "name some {0}s, or give -i FILE, --pairs FILE or --all. See `ontosim {0}s --help`.", noun_));
    }
    if (all_ && items_.given() && !versus_.empty())
      throw UsageError("--all and --vs cannot both give the columns.");
    if (output_.format() == Format::npy && (!pairs_.empty() || lists_edges())) {
      throw UsageError("npy holds a matrix. Write a list of pairs as tsv, csv or json.");
    }
    Shard::parse(shard_);
  }

  Provenance provenance(const Similarity& similarity, const Console& console) const {
    return scoring_.provenance(
        help().name, similarity, console,
        {{"top", Setting::of(edges_.top)}, {"min", Setting::of(edges_.min)}, {"shard", shard_}});
  }

  Items checked(Items items, Console& console) const {
    check_items(items, scoring_.run.strict, console);
    return items;
  }

  Items find_columns(const Similarity& similarity, const Items& rows, Console& console) const {
    if (versus_.empty()) return all_ && items_.given() ? checked(similarity.all(kind_), console) : rows;
    Notes notes;
    std::vector<std::string> names =
        read_names(items_.source(versus_), similarity.model().data(), kind_, notes);
    console.note(notes);
    return checked(similarity.find(kind_, std::move(names)), console);
  }

  void score_matrix(const Similarity& similarity, Console& console, const Execution& execution) {
    const DataSet& data = similarity.model().data();
    const Items rows = checked(
        items_.given() ? similarity.find(kind_, items_.names(data, kind_, console)) : similarity.all(kind_),
        console);
    const Items columns = find_columns(similarity, rows, console);
    const Shard shard = Shard::parse(shard_);
    Output& output = output_.open(console);
    if (lists_edges()) {
      TableWriter writer(output, output_.format(), "pairs", provenance(similarity, console));
      const auto write = [&](std::span<const ScoredPair> edges) {
        writer.write(pair_table(rows, columns, edges));
      };
      write({});
      similarity.edges(rows, columns, edges_, write, execution, shard);
      writer.finish();
      return;
    }
    const std::size_t first = shard.begin(rows.size());
    const MatrixLabels labels{noun_, std::span(rows.labels).subspan(first, shard.end(rows.size()) - first),
                              columns.labels, first};
    const auto writer = matrix_writer(output, output_.format(), labels, provenance(similarity, console));
    similarity.stream(rows, columns, *writer, execution, shard);
    writer->finish();
  }

  void score_pairs(const Similarity& similarity, Console& console, const Execution& execution) {
    Notes notes;
    PairList list = read_pairs(items_.source(pairs_), similarity.model().data(), kind_, notes);
    console.note(notes);
    const Items items = checked(similarity.find(kind_, std::move(list.names)), console);
    Output& output = output_.open(console);

    const Shard shard = Shard::parse(shard_);
    const std::size_t first = shard.begin(list.pairs.size());
    const auto pairs = std::span(list.pairs).subspan(first, shard.end(list.pairs.size()) - first);
    const std::vector<float> scores = similarity.pairs(items, pairs, execution);
    std::vector<ScoredPair> kept;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      if (edges_.reaches_min(scores[i])) kept.push_back({pairs[i], scores[i]});
    }
    write_table(output, output_.format(), "pairs", pair_table(items, items, kept),
                provenance(similarity, console));
  }

  ItemKind kind_;
  std::string noun_;
  ItemOptions items_;
  bool all_ = false;
  std::string versus_;
  std::string pairs_;
  EdgeOptions edges_;
  std::string shard_ = "1/1";
  OutputOptions output_;
  ScoringOptions scoring_;
};

}  // namespace

std::unique_ptr<Command> genes_command() { return std::make_unique<SimilarityCommand>(ItemKind::gene); }
std::unique_ptr<Command> terms_command() { return std::make_unique<SimilarityCommand>(ItemKind::term); }

}  // namespace ontosim::cli
