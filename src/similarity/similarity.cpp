#include "base/message.hpp"
#include "base/parallel.hpp"
#include "similarity/across_branches.hpp"
#include "similarity/contents.hpp"
#include "similarity/engine.hpp"
#include "similarity/options.hpp"

namespace ontosim {
namespace {

// What the cap leaves once the program, its data and the model are counted.
Execution for_engine(const Model& model, const Execution& execution) {
  constexpr std::size_t kProgram = std::size_t{24} << 20;
  return after_holding(kProgram + 2 * model.data().contents().bytes, "the data set", execution);
}

}  // namespace

Similarity::Similarity(const Model& model, const MeasureOptions& options) {
  const auto contents =
      std::make_shared<Contents>(Contents{.model = model, .options = normalised(options, model)});
  for (const Branch& branch : model.contents().branches)
    contents->branches.emplace_back(model.contents(), branch, contents->options);
  contents_ = contents;
}

const Model& Similarity::model() const { return contents_->model; }
const MeasureOptions& Similarity::options() const { return contents_->options; }

Settings Similarity::settings() const {
  Settings all = model().settings();
  std::ranges::move(settings_of(options()), std::back_inserter(all));
  return all;
}

void Similarity::require_fixed_scores(const Message& purpose) const {
  if (options().prototypes.fit_on != FitOn::given) return;
  throw UsageError(purpose + message(" needs scores that do not depend on the other genes given. Use {}.",
                                     option("fit_on", "all")));
}

void Similarity::stream(const Items& rows, const Items& columns, BandSink& sink, const Execution& execution,
                        Shard shard) const {
  const auto has_terms = [](const Items& items) {
    return items.kind == ItemKind::gene || items.kind == ItemKind::term_set;
  };
  if (rows.kind != columns.kind && !(has_terms(rows) && has_terms(columns)))
    throw UsageError("rows and columns must be items of one kind, or genes and sets of terms.");
  if (shard.count > 1) require_fixed_scores(option("shard"));
  const Range range{shard.begin(rows.size()), shard.end(rows.size())};
  const Execution engine = for_engine(model(), execution);
  const std::size_t branches = contents_->branches.size();
  std::vector<Lists<Node>> row_sets(branches);
  std::vector<Lists<Node>> column_sets(branches);
  std::vector<std::unique_ptr<Scorer>> scorers(branches);
  // Most scorers use all workers to get ready. Those that only gather ancestors use one each.
  const bool side_by_side = options().is_plain_relatedness() && has_terms(rows);
  parallel_for(branches, {.threads = side_by_side ? engine.threads : 1}, {}, [&](std::size_t i, unsigned) {
    const BranchMeasure& measure = contents_->branches[i];
    row_sets[i] = measure.sets(rows, range);
    column_sets[i] = measure.sets(columns, {0, columns.size()});
    scorers[i] = measure.of(rows.kind).scorer(row_sets[i], column_sets[i], engine);
  });
  const bool square = range.size() == rows.size() && same_items(rows, columns) && !options().rows_are_queries;
  const AcrossBranches across(model().contents(), options(), columns.kind);
  run_engine(*across.scorer(std::move(scorers), row_sets, column_sets), range, columns.size(), square, sink,
             engine);
}

Matrix<float> Similarity::matrix(const Items& rows, const Items& columns, const Execution& execution) const {
  require_memory(rows.size() * columns.size() * sizeof(float), "the matrix");
  Matrix<float> scores(rows.size(), columns.size());
  MatrixSink sink(scores.view());
  stream(rows, columns, sink, execution);
  return scores;
}

std::vector<float> Similarity::pairs(const Items& items, std::span<const Pair> pairs,
                                     const Execution& execution) const {
  for (const auto [a, b] : pairs) {
    if (std::max(a, b) >= items.size()) throw UsageError("a pair names a position beyond the list of items.");
  }
  std::vector<std::vector<float>> by_branch;
  std::vector<Lists<Node>> sets;
  for (const BranchMeasure& measure : contents_->branches) {
    sets.push_back(measure.sets(items, {0, items.size()}));
    by_branch.push_back(measure.of(items.kind).pairs(sets.back(), pairs, for_engine(model(), execution)));
  }
  return AcrossBranches(model().contents(), options(), items.kind).pairs(std::move(by_branch), sets, pairs);
}

float Similarity::pair(const std::string& a, const std::string& b, Notes& notes) const {
  const Ontology& ontology = model().contents().ontology();
  if (contents_->branches.size() == 1) {
    if (const auto score =
            contents_->branches.front().pair_of_terms(ontology.with_id(a), ontology.with_id(b)))
      return *score;
  }
  std::vector<std::string> names{a, b};
  const ItemKind kind = kind_of(model().data(), names);
  Items items = contents_->resolver().find(kind, std::move(names));
  notes = std::move(items.notes);
  const Pair both{0, 1};
  return pairs(items, {&both, 1}, {.threads = 1}).front();
}

}  // namespace ontosim
