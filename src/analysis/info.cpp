#include "ontosim/analysis/info.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"
#include "model/relatives.hpp"
#include "model/resolver.hpp"

namespace ontosim {
namespace {

TermEntry entry_of(const Ontology& ontology, Index term) {
  TermEntry entry{.id = std::string(ontology.ids[term]),
                  .name = std::string(ontology.names[term]),
                  .definition = std::string(ontology.definitions[term]),
                  .obsolete = ontology.obsolete[term] != 0,
                  .successors = ontology.successors(term)};
  const Range synonyms = ontology.synonyms_of(term);
  for (std::size_t i = synonyms.begin; i < synonyms.end; ++i) {
    entry.synonyms.push_back(
        {std::string(ontology.synonyms[i]), std::string(scope_name(ontology.synonym_scopes.values[i]))});
  }
  for (std::size_t slim = 0; slim < ontology.slims.size(); ++slim) {
    if (position_of(term, ontology.slims[slim]) != kNone) entry.slims.emplace_back(ontology.slim_names[slim]);
  }
  return entry;
}

ItemInfo gene_info(const Genes& genes, RelativeFinder& finder, Index gene) {
  return {.kind = ItemKind::gene,
          .self = finder.gene(gene),
          .description = std::string(genes.descriptions[gene]),
          .relatives = {{Role::terms, finder.of(gene, Role::terms)}}};
}

ItemInfo term_info(const Ontology& ontology, RelativeFinder& finder, Index term) {
  using enum Role;
  TermEntry entry = entry_of(ontology, term);
  ItemInfo info{.kind = ItemKind::term,
                .self = finder.term(term),
                .description = std::move(entry.definition),
                .synonyms = std::move(entry.synonyms),
                .slims = std::move(entry.slims),
                .obsolete = entry.obsolete};
  for (const Role role : info.obsolete ? std::vector{replaced_by, consider}
                                       : std::vector{parents, children, ancestors, descendants, genes})
    info.relatives.push_back({role, finder.of(term, role)});
  return info;
}

}  // namespace

InfoResult look_up(const Model& model, std::span<const std::string> names, bool strict) {
  const DataSet::Contents& data = model.data().contents();
  const std::array found =
      find_genes_and_terms(Resolver::of_anything_known(model), model.data(), names, strict);
  InfoResult result;
  for (const Items& items : found) {
    result.missing.insert(result.missing.end(), items.missing.begin(), items.missing.end());
    append(result.notes, items.notes);
  }
  RelativeFinder finder(model);
  auto next_gene = found[0].indices.begin();
  auto next_term = found[1].indices.begin();
  for (const std::string& name : names) {
    const bool is_term = data.means_term(trim(name));
    const Index item = is_term ? *next_term++ : *next_gene++;
    if (item == Items::kMissing) continue;
    result.items.push_back(is_term ? term_info(data.ontology, finder, item)
                                   : gene_info(data.genes, finder, item));
    result.items.back().label = name;
  }
  return result;
}

std::vector<TermEntry> term_entries(const DataSet& data, std::span<const std::string> names,
                                    std::size_t most) {
  const Ontology& ontology = data.contents().ontology;
  std::vector<TermEntry> entries;
  std::vector<bool> seen(ontology.size());
  for (const std::string& name : names) {
    const Index term = ontology.find_or_named(trim(name));
    if (term == kNone || seen[term]) continue;
    seen[term] = true;
    entries.push_back(entry_of(ontology, term));
    if (entries.size() == most) break;
  }
  return entries;
}

}  // namespace ontosim
