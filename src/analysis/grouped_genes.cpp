#include "analysis/grouped_genes.hpp"

#include "base/strings.hpp"
#include "base/tally.hpp"

namespace ontosim {

GroupedGenes resolve_groups(const Similarity& similarity, const Groups& groups, bool strict) {
  Interner names;
  for (const Group& group : groups) {
    for (const std::string& gene : group.members) names(gene);
  }
  Items found = similarity.find(ItemKind::gene, names.strings());
  require_usable(found, strict);

  GroupedGenes grouped{.genes = found.distinct(), .given = found.size()};
  grouped.genes.missing = std::move(found.missing);
  grouped.genes.notes = std::move(found.notes);

  ListsBuilder<Index> members;
  Tally repeats;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::size_t listed_genes = 0;
    for (const std::string& name : groups[i].members) {
      const Index gene = found.indices[names(name)];
      if (gene == Items::kMissing) continue;
      members.push(position_of(gene, grouped.genes.indices));
      ++listed_genes;
    }
    members.close_set();
    repeats.add("counted once, though listed again in a group", groups[i].name,
                listed_genes - members[i].size());
  }
  repeats.report({}, "gene", grouped.genes.notes);
  grouped.members = members.finish();
  return grouped;
}

}  // namespace ontosim
