#include "ontosim/analysis/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/particularity.hpp"
#include "base/strings.hpp"
#include "model/subsumers.hpp"
#include "numeric/assignment.hpp"
#include "ontosim/analysis/significance.hpp"

namespace ontosim {
namespace {

// A side's usable genes or terms, each once, in the data set's order.
Items resolve_side(const Similarity& similarity, const Group& side, bool strict, Comparison& comparison) {
  const bool terms = kind_of(similarity.model().data(), side.members) == ItemKind::term;
  const auto is_gene = [&](const std::string& name) {
    return !similarity.model().data().contents().means_term(trim(name)) &&
           !similarity.model().contents().genes().find(trim(name)).empty();
  };
  if (terms && std::ranges::any_of(side.members, is_gene))
    throw UsageError(fmt::format("{} mixes genes and terms. A side takes one kind.", in_quotes(side.name)));
  const Items found = similarity.find(terms ? ItemKind::term : ItemKind::gene, side.members);
  require_usable(found, strict);
  comparison.missing.insert(comparison.missing.end(), found.missing.begin(), found.missing.end());
  comparison.notes.insert(comparison.notes.end(), found.notes.begin(), found.notes.end());
  return found.distinct();
}

// The terms that a side is scored by.
Items terms_of_side(const Similarity& similarity, const Items& side) {
  Items terms{.kind = ItemKind::term};
  for (const BranchMeasure& measure : similarity.contents().branches) {
    const Lists<Node> sets = measure.sets(side, {0, side.size()});
    for (const Node node : sets.values) terms.indices.push_back(measure.branch->graph.term_of[node]);
  }
  sort_unique(terms.indices);
  for (const Index term : terms.indices)
    terms.labels.emplace_back(similarity.model().contents().ontology().ids[term]);
  return terms;
}

Items two_sets(ItemKind kind, const std::array<Items, 2>& sides) {
  return {
      .kind = kind, .labels = {"a", "b"}, .indices = {0, 1}, .members = {sides[0].indices, sides[1].indices}};
}

Named named(const Model::Contents& model, ItemKind kind, Index item) {
  if (kind == ItemKind::gene)
    return {std::string(model.genes().ids[item]), std::string(model.genes().name_of(item))};
  return {std::string(model.ontology().ids[item]), std::string(model.ontology().names[item])};
}

// Each row's partner among the columns, or kNone.
using Partners = std::vector<Index>;

// Among equal matches the item itself wins, and then the first.
Partners best_partners(const Matrix<float>& scores, const Items& own, const Items& other) {
  Partners partners;
  for (Index row = 0; row < own.size(); ++row) {
    partners.push_back(std::ranges::max(indices(other.size()), {}, [&](Index column) {
      return std::pair(std::fmax(scores(row, column), -INFINITY), own.indices[row] == other.indices[column]);
    }));
  }
  return partners;
}

// Terms of different branches have no score, and are paired only where nothing else is left.
std::array<Partners, 2> assigned_partners(std::array<Matrix<float>, 2> scores) {
  constexpr float kLastResort = -1e6F;
  const std::size_t fewer = scores[0].rows() <= scores[1].rows() ? 0 : 1;
  for (float& score : scores[fewer].view().values()) score = std::fmax(score, kLastResort);
  std::array partners{Partners(scores[0].rows(), kNone), Partners(scores[1].rows(), kNone)};
  AssignmentSolver solver;
  const auto columns = solver.solve(scores[fewer].view());
  for (Index row = 0; row < columns.size(); ++row) {
    partners[fewer][row] = columns[row];
    partners[1 - fewer][columns[row]] = row;
  }
  return partners;
}

void add_subsumers(const Model::Contents& model, const Branch& branch, Comparison& comparison) {
  const Subsumers subsumers(branch);
  AncestorWalk walk(branch.graph);
  for (ComparedSide& side : comparison.sides) {
    for (Match& match : side.matches) {
      const Node own = branch.graph.node_of[model.ontology().find(match.own.id)];
      if (own == kNone || match.other.id.empty()) continue;
      const Node other = branch.graph.node_of[model.ontology().find(match.other.id)];
      const Node subsumer = subsumers.minimum(walk.closure({&own, 1}), walk.closure({&other, 1}));
      if (subsumer == kNone) continue;
      match.subsumer = named(model, ItemKind::term, branch.graph.term_of[subsumer]);
      match.subsumer_ic = branch.ic[subsumer];
    }
  }
}

// The sides are both terms, or both genes.
void add_matches(const Similarity& similarity, const std::array<Items, 2>& sides, Comparison& comparison,
                 const Execution& execution) {
  const Model::Contents& model = similarity.model().contents();
  const ItemKind kind = sides[0].kind;
  const std::array scores{similarity.matrix(sides[0], sides[1], execution),
                          similarity.matrix(sides[1], sides[0], execution)};
  comparison.assigned =
      (kind == ItemKind::gene ? similarity.options().set_combine : similarity.options().combine)
          .starts_with("oa");
  const std::array partners = comparison.assigned ? assigned_partners(scores)
                                                  : std::array{best_partners(scores[0], sides[0], sides[1]),
                                                               best_partners(scores[1], sides[1], sides[0])};
  for (const Index own : {0U, 1U}) {
    std::vector<Match>& matches = comparison.sides[own].matches;
    for (Index row = 0; row < sides[own].size(); ++row) {
      const Index partner = partners[own][row];
      const float score = partner == kNone ? NAN : scores[own](row, partner);
      matches.push_back({named(model, kind, sides[own].indices[row]),
                         std::isnan(score) ? Named{} : named(model, kind, sides[1 - own].indices[partner]),
                         score});
    }
    std::ranges::stable_sort(matches, std::greater{},
                             [](const Match& match) { return std::fmax(match.score, -INFINITY); });
  }
  if (kind == ItemKind::gene) return;
  for (const Branch& branch : model.branches) add_subsumers(model, branch, comparison);
  if (similarity.options().measure.empty())
    comparison.notes.push_back(similarity.options().combine +
                               " matches no terms; the matches shown are wang's");
}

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

Comparison compare(const Similarity& similarity, const Group& a, const Group& b,
                   const CompareOptions& options, const Execution& execution) {
  similarity.require_fixed_scores("a comparison");
  if (options.calibration) require_fit(*options.calibration, similarity);
  Comparison comparison{.sides = {ComparedSide{a.name}, ComparedSide{b.name}},
                        .calibration = options.calibration};
  const std::array sides{resolve_side(similarity, a, options.strict, comparison),
                         resolve_side(similarity, b, options.strict, comparison)};
  const std::array terms{terms_of_side(similarity, sides[0]), terms_of_side(similarity, sides[1])};
  const bool all_genes = sides[0].kind == ItemKind::gene && sides[1].kind == ItemKind::gene;
  const bool gene_sets = std::ranges::any_of(
      sides, [](const Items& side) { return side.kind == ItemKind::gene && side.size() > 1; });
  if (gene_sets && !all_genes)
    throw UsageError("a set of genes can be compared with genes, but not with terms.");
  if (options.p_value && (gene_sets || !all_genes))
    throw UsageError("--p-values needs two single genes; `ontosim coherence` tests a set.");

  const Pair pair{0, 1};
  const Items term_sets = two_sets(ItemKind::term_set, terms);
  comparison.similarity =
      similarity.pairs(gene_sets ? two_sets(ItemKind::gene_set, sides) : term_sets, {&pair, 1}, execution)
          .front();
  if (std::isnan(comparison.similarity))
    throw InputError(fmt::format(
        "{} and {} have no score: they have no terms in a common branch, or only uninformative ones.", a.name,
        b.name));
  const Particularity particularity(similarity, term_sets);
  const std::array<float, 2> particular = particularity.pairs({&pair, 1}, execution).front();
  for (const Index own : {0U, 1U}) {
    ComparedSide& side = comparison.sides[own];
    side.kind = gene_sets ? ItemKind::gene_set
                          : (sides[own].kind == ItemKind::gene ? ItemKind::gene : ItemKind::term_set);
    side.particularity = particular[own];
    for (const auto& [term, information] : particularity.own_terms(own, 1 - own)) {
      side.particular_terms.push_back(
          {named(similarity.model().contents(), ItemKind::term, term), information});
    }
    std::ranges::sort(side.particular_terms, {}, [](const ParticularTerm& x) {
      return std::pair(-std::fmax(x.information, -1), x.term.id);
    });
  }

  add_matches(similarity, gene_sets ? sides : terms, comparison, execution);

  if (options.calibration) {
    comparison.pattern = options.calibration->pattern(comparison.similarity, particular[0], particular[1]);
    comparison.verdict = verdict(comparison.pattern, a.name, b.name);
    if (gene_sets)
      comparison.notes.emplace_back(
          "the thresholds were set on single genes; large sets find close matches more easily");
  }
  if (options.p_value) {
    const ScoredPair scored{pair, comparison.similarity};
    comparison.p_value =
        pair_p_values(similarity, sides[0].followed_by(sides[1]), {&scored, 1}, options.seed, execution)
            .front();
  }
  return comparison;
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
