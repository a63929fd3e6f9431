// The model resolves names. A measure only narrows what is usable, and warns of scores that would mislead.
#include <map>
#include <unordered_set>

#include "base/message.hpp"
#include "model/resolver.hpp"
#include "ontosim/base/text.hpp"
#include "similarity/contents.hpp"

namespace ontosim {
namespace {

// In human MF, a tenth of all genes are annotated to protein binding and nothing else.
void note_catch_all_term(const Ontology& ontology, const Branch& branch, std::span<const Index> given,
                         Notes& notes) {
  constexpr std::size_t kLeastGenes = 100;
  constexpr std::size_t kLeastPercent = 5;
  std::map<Node, std::unordered_set<Index>> only_term;
  for (const Index gene : given) {
    if (gene != Items::kMissing && branch.gene_terms[gene].size() == 1)
      only_term[branch.gene_terms[gene].front()].insert(gene);
  }
  for (const auto& [node, genes] : only_term) {
    const std::size_t everywhere = branch.sole_term_genes[node];
    if (genes.size() < 2 || everywhere < kLeastGenes ||
        100 * everywhere < kLeastPercent * branch.annotated_genes)
      continue;
    const Index term = branch.graph.term_of[node];
    notes.push_back(caution(message("{} carry only {} ({}) in {}, and so look identical; {} leaves it out",
                                    counted(genes.size(), "gene"), ontology.names[term], ontology.ids[term],
                                    branch.name, option("exclude_terms", ontology.ids[term]))));
  }
}

Items with_cautions(const Similarity::Contents& in, Items items) {
  // Relatedness gives a term that most genes have next to no weight.
  if (items.kind == ItemKind::term || items.kind == ItemKind::term_set || in.options.is_plain_relatedness())
    return items;
  std::vector<Index> genes = items.kind == ItemKind::gene ? items.indices : std::vector<Index>();
  for (const std::vector<Index>& members : items.members)
    genes.insert(genes.end(), members.begin(), members.end());
  for (const BranchMeasure& measure : in.branches)
    note_catch_all_term(in.model.contents().ontology(), *measure.branch, genes, items.notes);
  return items;
}

}  // namespace

Resolver Similarity::Contents::resolver() const {
  return Resolver(model, [this](std::size_t branch, Node node) { return branches[branch].can_score(node); });
}

Items Similarity::find(ItemKind kind, std::vector<std::string> names) const {
  return with_cautions(*contents_, contents_->resolver().find(kind, std::move(names)));
}

Items Similarity::find_sets(ItemKind kind, const Groups& sets) const {
  return with_cautions(*contents_, contents_->resolver().find_sets(kind, sets));
}

Items Similarity::all(ItemKind kind, std::string_view organisms) const {
  return with_cautions(*contents_, contents_->resolver().all(kind, organisms));
}

std::vector<std::string> Similarity::prototypes() const {
  std::vector<std::string> ids;
  for (const BranchMeasure& measure : contents_->branches) {
    for (const Index gene : measure.prototypes()) ids.emplace_back(model().contents().genes().ids[gene]);
  }
  return ids;
}

}  // namespace ontosim
