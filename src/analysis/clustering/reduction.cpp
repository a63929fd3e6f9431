#include "ontosim/analysis/reduction.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "analysis/clustering/tree_of.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/contents.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kResponseSteps = 50;

// The lowest is the best term: its score, minus its genes, and its number.
using Merit = std::tuple<double, std::int64_t, Index>;

struct FoundGroup {
  Merit best;
  const Branch* branch;
  Direction direction;
  std::vector<Index> terms;
};

using DirectedTerm = std::pair<Direction, Index>;

// A term in several rows or columns has the best of its scores.
std::map<DirectedTerm, double> best_scores(const Items& items, const ScoredTerms& given,
                                           bool larger_is_better) {
  std::map<DirectedTerm, double> best;
  for (std::size_t row = 0; row < items.size(); ++row) {
    if (items.indices[row] == Items::kMissing) continue;
    double& score = best.try_emplace({given.direction(row), items.indices[row]}, HUGE_VAL).first->second;
    for (const double value : given.scores.row(row))
      score = std::fmin(score, larger_is_better ? -value : value);
  }
  return best;
}

void group_branch(const Similarity& similarity, const Branch& branch, Direction direction,
                  const std::map<DirectedTerm, double>& scores, Reduction& result,
                  std::vector<FoundGroup>& groups, const Execution& execution) {
  Items terms{.kind = ItemKind::term};
  for (const auto& [at, score] : scores) {
    if (at.first == direction && branch.graph.node_of[at.second] != kNone) terms.indices.push_back(at.second);
  }
  if (terms.indices.empty()) return;
  terms.labels.resize(terms.indices.size());
  const std::vector<Merge> tree = tree_of(Closeness(similarity), terms, Linkage::average, execution);
  for (auto& [cut, count] : result.response) count += clusters_at(tree, cut);

  const std::vector<Index> genes = count_at_or_below(branch.graph, branch.gene_terms);
  const std::size_t count = clusters_at(tree, result.options.similarity);
  const std::vector<Index> labels = cut_tree(tree, count);
  const std::size_t first = groups.size();
  groups.resize(first + count, {{HUGE_VAL, 1, kNone}, &branch, direction});
  for (const Index leaf : leaf_order(tree)) {
    const Index term = terms.indices[leaf];
    FoundGroup& group = groups[first + labels[leaf]];
    group.best = std::min(group.best, Merit{scores.at({direction, term}),
                                            -std::int64_t{genes[branch.graph.node_of[term]]}, term});
    group.terms.push_back(term);
  }
}

void add_rows(const Ontology& ontology, const Items& items, const std::map<DirectedTerm, Index>& group_of,
              Reduction& result) {
  StringMap<std::string> causes;
  for (const MissingItem& item : items.missing) causes.emplace(item.label, item.cause);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Index typed = ontology.find_or_named(trim(items.labels[i]));
    const Index term = items.indices[i];
    if (term == Items::kMissing) {
      result.rows.push_back(
          {{}, typed == kNone ? "" : std::string(ontology.names[typed]), causes.at(items.labels[i])});
      continue;
    }
    Reduction::Row& row = result.rows.emplace_back(Reduction::Row{
        std::string(ontology.ids[term]), std::string(ontology.names[term]), "above the cutoff"});
    if (const auto group = group_of.find({result.given.direction(i), term}); group != group_of.end()) {
      row.status = typed == term ? "" : "obsolete, and replaced";
      row.group = group->second;
    }
  }
}

}  // namespace

Reduction reduce_terms(const Similarity& similarity, ScoredTerms terms, const ReduceOptions& options,
                       const Execution& execution) {
  if (!(options.similarity >= 0 && options.similarity <= 1))
    throw UsageError(message("{} must be from 0 to 1.", option("cut_similarity")));
  if (terms.scores.rows() != terms.terms.size() || terms.scores.columns() != terms.columns.size())
    throw UsageError("every term needs one row of scores.");
  const Ontology& ontology = similarity.model().contents().ontology();
  const Items items = similarity.find(ItemKind::term, terms.terms);
  if (!terms.terms.empty()) require_usable(items, options.strict);
  Reduction result{
      .options = options, .given = std::move(terms), .missing = items.missing, .notes = items.notes};
  for (std::size_t i = 0; i <= kResponseSteps; ++i)
    result.response.emplace_back(share_of(i, kResponseSteps), 0);

  std::map<DirectedTerm, double> scores = best_scores(items, result.given, options.larger_is_better);
  if (const std::size_t above = std::erase_if(
          scores, [&](const auto& term) { return term.second > options.cutoff.value_or(HUGE_VAL); });
      above > 0)
    result.notes.push_back(description(message("{} left ungrouped, above the {} of {}",
                                               counted(above, "term"), option("cutoff"), *options.cutoff)));
  if (result.given.has_several_directions())
    result.notes.push_back(description("terms are grouped within their direction"));
  std::vector<FoundGroup> groups;
  for (const Branch& branch : similarity.model().contents().branches) {
    for (const Direction direction : {Direction::up, Direction::down, Direction::none})
      group_branch(similarity, branch, direction, scores, result, groups, execution);
  }
  std::ranges::stable_sort(groups, {}, &FoundGroup::best);

  std::map<DirectedTerm, Index> group_of;
  for (const auto& [best, branch, direction, members] : groups) {
    for (const Index term : members) group_of[{direction, term}] = to_index(result.groups.size());
    result.groups.push_back({std::string(ontology.ids[std::get<2>(best)]),
                             std::string(ontology.names[std::get<2>(best)]), branch->name, members,
                             direction});
  }
  add_rows(ontology, items, group_of, result);
  result.notes.push_back(
      description(fmt::format("{} in {}, at a similarity of {:g}", counted(scores.size(), "term"),
                              counted(groups.size(), "group"), options.similarity)));
  return result;
}

Reduction with_only(const Reduction& whole, const Model& model, std::span<const std::size_t> rows) {
  const Ontology& ontology = model.contents().ontology();
  Reduction part{.options = whole.options, .missing = whole.missing, .notes = whole.notes};
  part.given = {{}, whole.given.columns, {rows.size(), whole.given.columns.size()}};
  std::map<Index, std::set<Index>> terms_by_group;
  for (const std::size_t row : rows) {
    std::ranges::copy(whole.given.scores.row(row), part.given.scores.row(part.rows.size()).begin());
    part.given.terms.push_back(whole.given.terms.at(row));
    part.given.directions.push_back(whole.given.direction(row));
    const Reduction::Row& own = part.rows.emplace_back(whole.rows[row]);
    if (own.group != kNone) terms_by_group[own.group].insert(ontology.find(own.term));
  }
  std::vector<Index> renumbered(whole.groups.size());
  for (const auto& [group, terms] : terms_by_group) {
    renumbered[group] = to_index(part.groups.size());
    part.groups.push_back(whole.groups[group]);
    std::erase_if(part.groups.back().members, [&left = terms](Index term) { return !left.contains(term); });
  }
  for (Reduction::Row& row : part.rows) {
    if (row.group != kNone) row.group = renumbered[row.group];
  }
  return part;
}

ScoredTerms scored_terms(const Enrichment& enrichment) {
  ScoredTerms scored{{}, {"log_p"}, {enrichment.terms.size(), 1}};
  for (const EnrichedTerm& term : enrichment.terms) {
    scored.scores(scored.terms.size(), 0) = term.log_p;
    scored.terms.push_back(term.term);
    scored.directions.push_back(enrichment.lists[term.list].direction);
  }
  return scored;
}

ScoredTerms side_by_side(std::span<const std::pair<std::string, ScoredTerms>> lists) {
  std::map<std::pair<std::string, Direction>, std::size_t> rows;
  ScoredTerms all;
  for (const auto& [name, list] : lists) {
    for (std::size_t i = 0; i < list.terms.size(); ++i) {
      if (!rows.try_emplace({list.terms[i], list.direction(i)}, rows.size()).second) continue;
      all.terms.push_back(list.terms[i]);
      all.directions.push_back(list.direction(i));
    }
    for (const std::string& column : list.columns) all.columns.push_back(fmt::format("{}_{}", column, name));
  }
  all.scores = {all.terms.size(), all.columns.size()};
  std::ranges::fill(all.scores.view().values(), NAN);
  std::size_t first = 0;
  for (const auto& [name, list] : lists) {
    for (std::size_t i = 0; i < list.terms.size(); ++i)
      std::ranges::copy(list.scores.row(i),
                        all.scores.row(rows.at({list.terms[i], list.direction(i)})).subspan(first).begin());
    first += list.columns.size();
  }
  return all;
}

}  // namespace ontosim
