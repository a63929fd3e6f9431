#include "analysis/reduction/grouping.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>

#include "analysis/clustering/tree_of.hpp"
#include "base/message.hpp"

namespace ontosim {

const Choices& choices_of(Grouping) {
  static const Choices kChoices{"grouping",
                                {choice(Grouping::genes, "genes", "under the term that has its genes"),
                                 choice(Grouping::similarity, "similarity", "by semantic similarity alone")}};
  return kChoices;
}

Items TermsToGroup::items(std::span<const Index> positions) const {
  Items result{.kind = ItemKind::term, .labels = std::vector<std::string>(positions.size())};
  for (const Index i : positions) result.indices.push_back(terms[i].term);
  return result;
}

bool accounts_for(double share, double similarity) {
  constexpr double kFewestGenes = 0.25;
  constexpr double kLeastSum = 0.6;
  return share >= kMostGenes || (share >= kFewestGenes && share + similarity >= kLeastSum);
}

std::size_t shared_genes(std::span<const Index> a, std::span<const Index> b) {
  std::size_t shared = 0;
  for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    const Index first = a[i];
    const Index second = b[j];
    shared += first == second ? 1U : 0U;
    i += first <= second ? 1U : 0U;
    j += second <= first ? 1U : 0U;
  }
  return shared;
}

Reduction start_reduction(const ReduceOptions& options) {
  constexpr std::size_t kResponseSteps = 50;
  if (!(options.similarity >= 0 && options.similarity <= 1))
    throw UsageError(message("{} must be from 0 to 1.", option("cut_similarity")));
  Reduction result{.options = options};
  for (std::size_t i = 0; options.by == Grouping::similarity && i <= kResponseSteps; ++i)
    result.response.emplace_back(share_of(i, kResponseSteps), 0);
  return result;
}

// The tree is over the terms in the order of their IDs, so that their scores cannot change it.
FoundGroups group_by_similarity(const Similarity& similarity, const TermsToGroup& given, Reduction& result,
                                const Execution& execution) {
  std::vector<Index> by_id = indices(given.terms.size());
  std::ranges::sort(by_id, {}, [&](Index i) { return given.terms[i].term; });
  const Items terms = given.items(by_id);
  const std::vector<Merge> tree = tree_of(Closeness(similarity), terms, Linkage::average, execution);
  for (auto& [cut, count] : result.response) count += clusters_at(tree, cut);
  FoundGroups groups(clusters_at(tree, result.options.similarity));
  const std::vector<Index> labels = cut_tree(tree, groups.size());
  for (const Index leaf : leaf_order(tree)) groups[labels[leaf]].push_back(by_id[leaf]);
  for (std::vector<Index>& group : groups) {
    const auto best = std::ranges::min_element(group);
    std::rotate(group.begin(), best, best + 1);
  }
  return groups;
}

void add_groups(const Ontology& ontology, const TermsToGroup& given, const FoundGroups& groups,
                Reduction& result) {
  for (const std::vector<Index>& members : groups) {
    const TermToGroup& best = given.terms[members.front()];
    TermGroup group{.term = std::string(ontology.ids[best.term]),
                    .name = std::string(ontology.names[best.term]),
                    .branch = given.branch->name,
                    .direction = given.direction,
                    .row = best.row,
                    .list = given.list,
                    .genes = best.genes};
    for (const Index member : members) {
      const TermToGroup& own = given.terms[member];
      group.members.push_back(own.term);
      result.rows[own.row].group = to_index(result.groups.size());
      result.rows[own.row].share = share_of(shared_genes(own.genes, best.genes), own.genes.size());
    }
    result.groups.push_back(std::move(group));
  }
}

void finish_groups(std::span<const Index> rank_of_row, Reduction& result) {
  std::vector<Index> order = indices(result.groups.size());
  std::ranges::sort(order, {}, [&](Index i) {
    return std::pair(result.groups[i].list, rank_of_row[result.groups[i].row]);
  });
  std::vector<TermGroup> groups;
  std::vector<Index> renumbered(order.size());
  std::unordered_set<Index> seen;
  for (const Index i : order) {
    if (!groups.empty() && groups.back().list != result.groups[i].list) seen.clear();
    renumbered[i] = to_index(groups.size());
    TermGroup& group = groups.emplace_back(std::move(result.groups[i]));
    for (const Index gene : group.genes) group.new_genes += seen.insert(gene).second ? 1U : 0U;
  }
  result.groups = std::move(groups);
  for (Reduction::Row& row : result.rows) {
    if (row.group != kNone) row.group = renumbered[row.group];
  }
}

Reduction with_only(const Reduction& whole, const Model& model, std::span<const std::size_t> rows) {
  const Ontology& ontology = model.contents().ontology();
  Reduction part{
      .options = whole.options, .method = whole.method, .missing = whole.missing, .notes = whole.notes};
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
    const auto own_row = std::ranges::find(rows, whole.groups[group].row);
    part.groups.back().row =
        own_row == rows.end() ? kNone : to_index(static_cast<std::size_t>(own_row - rows.begin()));
    std::erase_if(part.groups.back().members, [&left = terms](Index term) { return !left.contains(term); });
  }
  for (Reduction::Row& row : part.rows) {
    if (row.group != kNone) row.group = renumbered[row.group];
  }
  return part;
}

}  // namespace ontosim
