#include "ontosim/analysis/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "analysis/particularity.hpp"
#include "analysis/shared_terms.hpp"
#include "analysis/sides.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/subsumers.hpp"
#include "numeric/assignment.hpp"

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
void add_matches(const Similarity& similarity, const Sides& sides, Comparison& comparison,
                 const Execution& execution) {
  const Model::Contents& model = similarity.model().contents();
  const ItemKind kind = sides[0].kind;
  const std::array scores{similarity.matrix(sides[0], sides[1], execution),
                          similarity.matrix(sides[1], sides[0], execution)};
  const std::optional combine =
      kind == ItemKind::gene ? similarity.options().set_combine : similarity.options().combine;
  comparison.assigned = combine == Combine::oa || combine == Combine::oa_sum;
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
  if (!similarity.options().measure)
    comparison.notes.push_back(
        description(similarity.options().combine.name() + " matches no terms; the matches shown are wang's"));
}

void add_particularities(const Similarity& similarity, const Sides& sides, Comparison& comparison,
                         const Execution& execution) {
  const Pair pair{0, 1};
  const Particularity particularity(similarity, term_sets_of(similarity, {&sides, 1}));
  const std::array<float, 2> particular = particularity.pairs({&pair, 1}, execution).front();
  for (const Index own : {0U, 1U}) {
    ComparedSide& side = comparison.sides[own];
    side.particularity = particular[own];
    for (const auto& [term, information] : particularity.own_terms(own, 1 - own))
      side.particular_terms.push_back(
          {named(similarity.model().contents(), ItemKind::term, term), information});
    std::ranges::sort(side.particular_terms, {}, [](const ParticularTerm& x) {
      return std::pair(-std::fmax(x.information, -1), x.term.id);
    });
  }
}

void add_shared_terms(const Model& model, const Sides& sides, Comparison& comparison,
                      const Execution& execution) {
  const auto as_sets = [](const Items& side) {
    return side.kind == ItemKind::gene ? side : unlabelled_sets(ItemKind::term_set, {side.indices});
  };
  const Items queries = as_sets(sides[0]);
  const Items targets = as_sets(sides[1]);
  const SharedTerms shared(model, false, queries, targets, execution);
  SharedTerms::Search search(shared);
  search.set_query({0, queries.size()});
  std::vector<double> totals(model.contents().branches.size());
  std::map<std::pair<Index, Index>, double> amounts;
  for (Index target = 0; target < targets.size(); ++target) {
    for (const auto& [term, branch, amount] : search.with(target, SIZE_MAX))
      amounts[{branch, term}] += amount;
    std::ranges::transform(totals, search.totals(), totals.begin(), std::plus{});
  }
  const double total = std::accumulate(totals.begin(), totals.end(), 0.0);
  for (const auto& [at, amount] : amounts) {
    comparison.shared_terms.push_back({named(model.contents(), ItemKind::term, at.second),
                                       model.contents().branches[at.first].name, amount / total,
                                       totals[at.first] / total});
  }
  std::ranges::stable_sort(comparison.shared_terms, std::greater{},
                           [](const SharedTerm& x) { return std::tie(x.branch_share, x.branch, x.share); });
}

void add_verdict(const Similarity& standard, const Similarity& similarity, const Sides& sides,
                 const CompareOptions& options, Comparison& comparison, const Execution& execution) {
  const auto& [a, b] = comparison.sides;
  const float score = comparison.judges_similarity ? comparison.similarity : comparison.relatedness;
  const SidesByChance chance = sides_by_chance(standard, similarity, sides, options.seed, execution);
  const bool is_one_gene =
      a.kind == ItemKind::gene && b.kind == ItemKind::gene && sides[0].indices == sides[1].indices;
  if ((options.p_value || !options.calibration) && !is_one_gene)
    comparison.p_value = chance.scores.p_value(score);
  Verdict verdict{.kind = Verdict::Kind::similar, .knows_particularity = true};
  if (auto& calibration = comparison.calibration) {
    verdict = calibration->verdict(score, {a.particularity, b.particularity});
    calibration->random_pair_share = chance.scores.share_reaching(least_reaching(calibration->threshold));
  } else if (!is_one_gene) {
    const Knowledge knowledge(standard.model());
    const bool enough_is_known = (knowledge.branches_of(sides[0].kind, sides[0].indices) &
                                  knowledge.branches_of(sides[1].kind, sides[1].indices)) != 0;
    verdict = verdict_against(chance.scores, score, enough_is_known, {a.particularity, b.particularity},
                              chance.cuts);
  }
  for (const Index own : {0U, 1U}) {
    if (verdict.knows_particularity) comparison.sides[own].is_particular = verdict.is_particular[own];
  }
  comparison.pattern = verdict.pattern();
  comparison.verdict = verdict.text(a.caption, b.caption);
}

}  // namespace

Comparison compare(const Similarity& similarity, const Group& a, const Group& b,
                   const CompareOptions& options, const Execution& execution) {
  similarity.require_fixed_scores("a comparison");
  if (options.calibration) require_fit(*options.calibration, similarity);
  const Similarity relatedness = options.relatedness
                                     ? *options.relatedness
                                     : Similarity(similarity.model(), {.combine = Combine::relatedness});
  Comparison comparison{.sides = {ComparedSide{a.name}, ComparedSide{b.name}},
                        .calibration = options.calibration,
                        .relatedness_branches = relatedness.model().options().branches,
                        .judges_similarity = options.judges_similarity || options.calibration};
  const Similarity& standard = comparison.judges_similarity ? similarity : relatedness;
  const Sides sides{resolve_side(standard, a, options.strict, comparison),
                    resolve_side(standard, b, options.strict, comparison)};
  const bool gene_sets = has_gene_sets(sides);
  if (gene_sets && sides[0].kind != sides[1].kind)
    throw UsageError("a set of genes can be compared with genes, but not with terms.");
  for (const Index own : {0U, 1U}) {
    ComparedSide& side = comparison.sides[own];
    side.caption = (own == 0 ? a : b).members.size() == 1 && !sides[own].names.empty() ? sides[own].caption(0)
                                                                                       : side.label;
    side.kind = gene_sets ? ItemKind::gene_set
                          : (sides[own].kind == ItemKind::gene ? ItemKind::gene : ItemKind::term_set);
  }

  comparison.similarity = score_sides(similarity, {&sides, 1}, execution).front();
  comparison.relatedness = score_sides(relatedness, {&sides, 1}, execution).front();
  if (std::isnan(comparison.judges_similarity ? comparison.similarity : comparison.relatedness))
    throw InputError(fmt::format(
        "{} and {} have no score: they have no terms in a common branch, or only uninformative ones.", a.name,
        b.name));
  if (std::isnan(comparison.similarity)) {
    comparison.notes.push_back(
        caution(fmt::format("the similarity is NA, as they do not both have terms in {}",
                            listed(similarity.model().options().branches))));
  } else {
    add_particularities(similarity, sides, comparison, execution);
    add_matches(
        similarity,
        gene_sets ? sides : Sides{terms_of_side(similarity, sides[0]), terms_of_side(similarity, sides[1])},
        comparison, execution);
  }
  add_shared_terms(relatedness.model(), sides, comparison, execution);
  add_verdict(standard, similarity, sides, options, comparison, execution);
  return comparison;
}

// In each branch that matters, the first term, and a second that carries a third as much.
std::string Comparison::what_they_share() const {
  constexpr double kLeastBranchShare = 0.05;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < shared_terms.size(); ++i) {
    const SharedTerm& first = shared_terms[i];
    if ((i > 0 && shared_terms[i - 1].branch == first.branch) || first.branch_share < kLeastBranchShare)
      continue;
    const auto name_of = [](const SharedTerm& shared) {
      return shared.term.name.empty() ? shared.term.id : shared.term.name;
    };
    std::string names = name_of(first);
    if (i + 1 < shared_terms.size() && shared_terms[i + 1].branch == first.branch &&
        3 * shared_terms[i + 1].share >= first.share)
      names += " and " + name_of(shared_terms[i + 1]);
    parts.push_back(fmt::format("{} ({})", names, first.branch));
  }
  if (parts.empty()) return "They share no term.";
  return fmt::format("What they share most is {}.", fmt::join(parts, "; "));
}

}  // namespace ontosim
