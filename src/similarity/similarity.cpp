#include "base/parallel.hpp"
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
      std::make_shared<Contents>(Contents{.model = model, .options = spelt_out(options, model)});
  const auto& weights = contents->options.branch_weights;
  contents->across.mean = contents->options.across == "mean";
  for (const Branch& branch : model.contents().branches) {
    contents->branches.emplace_back(model.contents(), branch, contents->options);
    contents->across.weights.push_back(
        weights.contains(branch.name) ? static_cast<float>(weights.at(branch.name)) : 1);
  }
  contents_ = contents;
}

const Model& Similarity::model() const { return contents_->model; }
const MeasureOptions& Similarity::options() const { return contents_->options; }

Settings Similarity::settings() const {
  Settings all = model().settings();
  std::ranges::move(settings_of(options()), std::back_inserter(all));
  return all;
}

void Similarity::require_fixed_scores(const std::string& purpose) const {
  if (options().prototypes.fit_on == "all") return;
  throw UsageError(purpose + " needs scores that do not depend on the other genes given. Use --fit-on all.");
}

void Similarity::stream(const Items& rows, const Items& columns, BandSink& sink, const Execution& execution,
                        Shard shard) const {
  if (rows.kind != columns.kind) throw UsageError("rows and columns must be items of one kind.");
  if (shard.count > 1) require_fixed_scores("--shard");
  const Range range{shard.begin(rows.size()), shard.end(rows.size())};
  const Execution engine = for_engine(model(), execution);
  std::vector<std::unique_ptr<Scorer>> scorers;
  for (const BranchMeasure& measure : contents_->branches) {
    scorers.push_back(measure.of(rows.kind).scorer(measure.sets(rows, range),
                                                   measure.sets(columns, {0, columns.size()}), engine));
  }
  const bool square =
      range.size() == rows.size() && rows.indices == columns.indices && rows.members == columns.members;
  run_engine(*contents_->across.scorer(std::move(scorers), columns.size()), range, columns.size(), square,
             sink, engine);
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
  std::vector<const float*> scores;
  for (const BranchMeasure& measure : contents_->branches) {
    by_branch.push_back(
        measure.of(items.kind)
            .pairs(measure.sets(items, {0, items.size()}), pairs, for_engine(model(), execution)));
    scores.push_back(by_branch.back().data());
  }
  if (by_branch.size() > 1)
    simd::weighted_total(scores, contents_->across.weights, contents_->across.mean, by_branch.front());
  return std::move(by_branch.front());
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
  Items items = find(kind, std::move(names), Remarks::on_names);
  notes = std::move(items.notes);
  const Pair both{0, 1};
  return pairs(items, {&both, 1}, {.threads = 1}).front();
}

}  // namespace ontosim
