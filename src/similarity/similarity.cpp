#include <fmt/format.h>

#include "base/strings.hpp"
#include "similarity/contents.hpp"
#include "similarity/engine.hpp"
#include "similarity/term_matrix.hpp"

namespace ontosim {
namespace {

MeasureOptions spelt_out(const MeasureOptions& options, const Model& model) {
  MeasureOptions spelt = options;
  spelt.measure = choose_term_measure(options.measure).name;
  spelt.combine = choose_gene_measure(options.combine).name;
  spelt.weights.clear();
  const std::vector<std::string>& followed = model.options().relations;
  for (const auto& [relation, weight] : options.weights) {
    if (!(weight > 0 && weight <= 1))
      throw UsageError(fmt::format("the weight of {} must be above 0 and at most 1.", relation));
    spelt.weights[followed[choose("followed relation", relation, followed)]] = weight;
  }
  return spelt;
}

// What the cap leaves once the program, its data and the model are counted.
Execution for_engine(const Model& model, const Execution& execution) {
  constexpr std::size_t kProgram = std::size_t{24} << 20;
  const std::size_t held = kProgram + 2 * model.data().contents().bytes;
  if (execution.memory <= held) {
    throw InputError(fmt::format("the data set alone takes {}M. Raise --memory.", (held >> 20) + 1));
  }
  Execution engine = execution;
  engine.memory -= held;
  return engine;
}

}  // namespace

Lists<Node> BranchMeasure::sets(const Items& items, Range range) const {
  ListsBuilder<Node> sets;
  const auto add = [&](Node node) {
    if (node != kNone && can_score(node)) sets.push(node);
  };
  for (const Index item : range.of(items.indices)) {
    if (item != Items::kMissing && items.kind == ItemKind::term) add(branch->graph.node_of[item]);
    if (item != Items::kMissing && items.kind == ItemKind::gene)
      std::ranges::for_each(branch->gene_terms[item], add);
    sets.close();
  }
  return sets.finish();
}

Similarity::Similarity(const Model& model, const MeasureOptions& options) {
  Contents contents{.model = model, .options = spelt_out(options, model)};
  if (model.contents().branches.size() > 1) throw UsageError("choose one branch to score in.");
  const TermMeasureRow& row = choose_term_measure(options.measure);
  for (const Branch& branch : model.contents().branches) {
    BranchMeasure measure{&branch, row.needs,
                          row.make(branch, model.contents().ontology(), contents.options)};
    measure.of_terms = single_terms(*measure.terms);
    measure.of_genes = choose_gene_measure(options.combine).make({branch, *measure.terms});
    contents.branches.push_back(std::move(measure));
  }
  contents_ = std::make_shared<const Contents>(std::move(contents));
}

const Model& Similarity::model() const { return contents_->model; }
const MeasureOptions& Similarity::options() const { return contents_->options; }

Settings Similarity::settings() const {
  const MeasureOptions& o = options();
  std::vector<std::string> weights;
  for (const auto& [relation, weight] : o.weights) weights.push_back(fmt::format("{}={}", relation, weight));
  Settings all = model().settings();
  all.insert(all.end(), {{"measure", o.measure}, {"combine", o.combine}, {"weights", weights}});
  return all;
}

void Similarity::stream(const Items& rows, const Items& columns, BandSink& sink, const Execution& execution,
                        Shard shard) const {
  if (rows.kind != columns.kind) throw UsageError("rows and columns must be items of one kind.");
  const Range range{shard.begin(rows.size()), shard.end(rows.size())};
  const BranchMeasure& measure = contents_->branches.front();
  const auto scorer =
      measure.of(rows.kind).scorer(measure.sets(rows, range), measure.sets(columns, {0, columns.size()}));
  run_engine(*scorer, range, columns.size(), range.size() == rows.size() && rows.indices == columns.indices, sink, for_engine(model(), execution));
}

Matrix<float> Similarity::matrix(const Items& rows, const Items& columns, const Execution& execution) const {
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
  const BranchMeasure& measure = contents_->branches.front();
  return measure.of(items.kind)
      .pairs(measure.sets(items, {0, items.size()}), pairs, for_engine(model(), execution));
}

}  // namespace ontosim
