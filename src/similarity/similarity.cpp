#include <fmt/format.h>

#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "similarity/contents.hpp"
#include "similarity/engine.hpp"
#include "similarity/genes/gene_sets.hpp"
#include "similarity/term_matrix.hpp"
#include "similarity/terms/weighted_ancestors.hpp"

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
    const std::string& name = followed[choose("followed relation", relation, followed)];
    if (weight != published_weight(name)) spelt.weights[name] = weight;
  }
  const std::vector<std::string> kinds{"sv", "ic"};
  if (options.informativeness.empty()) spelt.informativeness = spelt.measure == "wang" ? "sv" : "ic";
  spelt.informativeness = kinds[choose("informativeness", spelt.informativeness, kinds)];
  return spelt;
}

// What the cap leaves once the program, its data and the model are counted.
Execution for_engine(const Model& model, const Execution& execution) {
  constexpr std::size_t kProgram = std::size_t{24} << 20;
  return after_holding(kProgram + 2 * model.data().contents().bytes, "the data set", execution);
}

}  // namespace

const SetMeasure& BranchMeasure::of(ItemKind kind) const {
  if (kind == ItemKind::term) return *of_terms;
  return kind == ItemKind::gene_set ? *of_gene_sets : *of_genes;
}

bool BranchMeasure::has_terms(Index gene) const {
  return std::ranges::any_of(branch->gene_terms[gene], [&](Node node) { return can_score(node); });
}

Lists<Node> BranchMeasure::sets(const Items& items, Range range) const {
  ListsBuilder<Node> sets;
  const auto add_node = [&](Node node) {
    if (node != kNone && can_score(node)) sets.push(node);
  };
  const auto add_term = [&](Index term) { add_node(branch->graph.node_of[term]); };
  for (const Index item : range.of(items.indices)) {
    if (item == Items::kMissing) {
      // Its set stays empty.
    } else if (items.kind == ItemKind::gene) {
      std::ranges::for_each(branch->gene_terms[item], add_node);
    } else if (items.kind == ItemKind::term) {
      add_term(item);
    } else if (items.kind == ItemKind::term_set) {
      std::ranges::for_each(items.members[item], add_term);
    } else {
      for (const Index gene : items.members[item]) {
        if (has_terms(gene)) sets.push(gene);
      }
    }
    sets.close_set();
  }
  return sets.finish();
}

Similarity::Similarity(const Model& model, const MeasureOptions& options) {
  const auto contents =
      std::make_shared<Contents>(Contents{.model = model, .options = spelt_out(options, model)});
  if (model.contents().branches.size() > 1) throw UsageError("choose one branch to score in.");
  const TermMeasureRow& row = choose_term_measure(options.measure);
  const GeneMeasureRow& combiner = choose_gene_measure(options.combine);
  contents->branches.reserve(model.contents().branches.size());
  for (const Branch& branch : model.contents().branches) {
    BranchMeasure& measure = contents->branches.emplace_back(
        BranchMeasure{&branch, row.needs, row.make(branch, model.contents().ontology(), contents->options)});
    measure.of_terms = single_terms(*measure.terms);
    measure.of_genes = combiner.make({branch, *measure.terms});
    measure.of_gene_sets = gene_sets(
        *measure.of_genes,
        [&measure](std::span<const Index> genes) {
          return measure.sets({.indices = {genes.begin(), genes.end()}}, {0, genes.size()});
        },
        [&combiner, &branch](const TermMeasure& genes) {
          return combiner.make({branch, genes});
        });
  }
  contents_ = contents;
}

const Model& Similarity::model() const { return contents_->model; }
const MeasureOptions& Similarity::options() const { return contents_->options; }

Settings Similarity::settings() const {
  const MeasureOptions& o = options();
  std::vector<std::string> weights;
  for (const auto& [relation, weight] : o.weights) weights.push_back(fmt::format("{}={}", relation, weight));
  Settings all = model().settings();
  all.insert(all.end(), {{"measure", o.measure},
                         {"combine", o.combine},
                         {"weights", weights},
                         {"informativeness", o.informativeness}});
  return all;
}

void Similarity::stream(const Items& rows, const Items& columns, BandSink& sink, const Execution& execution,
                        Shard shard) const {
  if (rows.kind != columns.kind) throw UsageError("rows and columns must be items of one kind.");
  const Range range{shard.begin(rows.size()), shard.end(rows.size())};
  const Execution engine = for_engine(model(), execution);
  const BranchMeasure& measure = contents_->branches.front();
  const auto scorer = measure.of(rows.kind).scorer(measure.sets(rows, range),
                                                   measure.sets(columns, {0, columns.size()}), engine);
  run_engine(
      *scorer, range, columns.size(),
      range.size() == rows.size() && rows.indices == columns.indices && rows.members == columns.members, sink,
      engine);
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
