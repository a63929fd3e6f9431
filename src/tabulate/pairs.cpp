// Scored pairs and comparisons as tables.
#include <algorithm>
#include <memory>

#include "base/strings.hpp"
#include "model/contents.hpp"
#include "model/subsumers.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {
namespace {

// Of one list of pairs in one branch.
struct PairAncestry {
  const Branch* branch;
  Subsumers subsumers;
  std::vector<Node> terms;
  Dominance dominance;
};

template <class Row>
Table both_sides(const Comparison& comparison, const std::vector<Row> ComparedSide::*rows,
                 std::function<const Row&(std::size_t)>& at) {
  const auto& [a, b] = comparison.sides;
  const std::size_t first = (a.*rows).size();
  at = [&sides = comparison.sides, rows, first](std::size_t i) -> const Row& {
    return i < first ? (sides[0].*rows)[i] : (sides[1].*rows)[i - first];
  };
  Table table(first + (b.*rows).size());
  return table.add_text(
      "side", [&sides = comparison.sides, first](std::size_t i) { return sides[i < first ? 0 : 1].label; });
}

}  // namespace

Table pair_table(const Items& rows, const Items& columns, std::span<const ScoredPair> pairs) {
  Table table(pairs.size());
  table.add_labels("a", rows.labels, [pairs](std::size_t i) { return pairs[i].pair.a; })
      .add_labels("b", columns.labels, [pairs](std::size_t i) { return pairs[i].pair.b; })
      .add("similarity", ColumnKind::score, [pairs](std::size_t i) { return pairs[i].score; });
  return table;
}

void add_name_columns(Table& table, const Items& rows, const Items& columns,
                      std::span<const ScoredPair> pairs) {
  if (!rows.names.empty())
    table.add_labels("a_name", rows.names, [pairs](std::size_t i) { return pairs[i].pair.a; });
  if (!columns.names.empty())
    table.add_labels("b_name", columns.names, [pairs](std::size_t i) { return pairs[i].pair.b; });
}

Table judged_table(const Items& rows, const Items& columns, const JudgedPairs& judged) {
  const JudgeOptions& options = judged.options;
  Table table = pair_table(rows, columns, judged.pairs);
  if (options.verdicts) {
    table
        .add("particularity_a", ColumnKind::score,
             [&](std::size_t i) { return judged.particularities[i][0]; })
        .add("particularity_b", ColumnKind::score,
             [&](std::size_t i) { return judged.particularities[i][1]; })
        .add_text("pattern", [&](std::size_t i) { return judged.verdicts[i].pattern(); })
        .add_text("verdict", [&](std::size_t i) {
          return judged.verdicts[i].text(rows.caption(judged.pairs[i].pair.a),
                                         columns.caption(judged.pairs[i].pair.b));
        });
  }
  if (options.p_values || (!options.calibration && (options.verdicts || options.only_similar)))
    table.add("p_value", ColumnKind::precise, [&](std::size_t i) { return judged.p_values[i]; });
  if (options.p_values)
    table.add("p_adjusted", ColumnKind::precise, [&](std::size_t i) { return judged.adjusted_p_values[i]; });
  if (options.relatedness)
    table.add("relatedness", ColumnKind::score, [&](std::size_t i) { return judged.relatedness[i]; });
  return table;
}

void add_subsumer_columns(Table& table, const Model& model, const Items& rows, const Items& columns,
                          std::span<const ScoredPair> pairs) {
  const Items named = rows.followed_by(columns).distinct();
  const auto branches = std::make_shared<std::vector<PairAncestry>>();
  for (const Branch& branch : model.contents().branches) {
    std::vector<Node> terms;
    for (const Index term : named.indices) terms.push_back(branch.graph.node_of[term]);
    std::erase(terms, kNone);
    sort_unique(terms);
    const Subsumers subsumers(branch);
    branches->push_back({&branch, subsumers, terms, subsumers.dominance(terms)});
  }
  const auto subsumers_of = [branches, model, &rows, &columns, pairs](std::size_t i) {
    std::vector<std::string> ids;
    for (const auto& [branch, subsumers, terms, dominance] : *branches) {
      if (std::isnan(pairs[i].score)) break;
      const Index a = position_of(branch->graph.node_of[rows.indices[pairs[i].pair.a]], terms);
      const Index b = position_of(branch->graph.node_of[columns.indices[pairs[i].pair.b]], terms);
      if (a == kNone) continue;
      for (const Node node : subsumers.disjunctive(dominance, a, b))
        ids.emplace_back(model.contents().ontology().ids[branch->graph.term_of[node]]);
    }
    return ids;
  };
  table
      .add_text("minimum_subsumer",
                [subsumers_of](std::size_t i) {
                  const std::vector<std::string> ids = subsumers_of(i);
                  return ids.empty() ? "" : ids.front();
                })
      .add_text("disjunctive_ancestors",
                [subsumers_of](std::size_t i) { return fmt::format("{}", fmt::join(subsumers_of(i), ",")); });
}

Table shared_table(const Comparison& comparison) {
  const std::vector<SharedTerm>& terms = comparison.shared_terms;
  Table table(terms.size());
  return table.add_text("id", [&](std::size_t i) { return terms[i].term.id; })
      .add_text("name", [&](std::size_t i) { return terms[i].term.name; })
      .add_text("branch", [&](std::size_t i) { return terms[i].branch; })
      .add("share", ColumnKind::score, [&](std::size_t i) { return terms[i].share; })
      .add("branch_share", ColumnKind::score, [&](std::size_t i) { return terms[i].branch_share; });
}

Table match_table(const Comparison& comparison) {
  std::function<const Match&(std::size_t)> at;
  Table table = both_sides(comparison, &ComparedSide::matches, at);
  table.add_text("id", [at](std::size_t i) { return at(i).own.id; })
      .add_text("name", [at](std::size_t i) { return at(i).own.name; })
      .add_text("match", [at](std::size_t i) { return at(i).other.id; })
      .add_text("match_name", [at](std::size_t i) { return at(i).other.name; })
      .add("similarity", ColumnKind::score, [at](std::size_t i) { return at(i).score; });
  if (comparison.sides[0].kind == ItemKind::gene_set) return table;
  return table.add_text("subsumer", [at](std::size_t i) { return at(i).subsumer.id; })
      .add_text("subsumer_name", [at](std::size_t i) { return at(i).subsumer.name; })
      .add("subsumer_ic", ColumnKind::score, [at](std::size_t i) { return at(i).subsumer_ic; });
}

Table particular_table(const Comparison& comparison) {
  std::function<const ParticularTerm&(std::size_t)> at;
  Table table = both_sides(comparison, &ComparedSide::particular_terms, at);
  return table.add_text("id", [at](std::size_t i) { return at(i).term.id; })
      .add_text("name", [at](std::size_t i) { return at(i).term.name; })
      .add("information", ColumnKind::score, [at](std::size_t i) { return at(i).information; });
}

}  // namespace ontosim
