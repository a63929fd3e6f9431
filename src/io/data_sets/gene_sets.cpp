// The user's gene sets as a data set, so that every test and figure for terms serves them too.
#include <algorithm>

#include "io/data_sets/data_set_file.hpp"
#include "model/genes_builder.hpp"
#include "model/ontology_builder.hpp"
#include "model/resolver.hpp"
#include "ontosim/base/text.hpp"
#include "ontosim/io/load.hpp"

namespace ontosim {
namespace {

// KEGG's lines start "hsa04110, Cell cycle", Reactome's "Cell Cycle, R-HSA-1640170", and MSigDB's with a name
// and an address.
std::string_view name_of_set(const Group& set) {
  const bool is_id =
      set.name.find_first_of(" _") == std::string::npos && std::ranges::any_of(set.name, is_digit);
  const bool is_described =
      !is_missing_word(set.description) && set.description.find("://") == std::string::npos;
  return is_id && is_described ? set.description : set.name;
}

Ontology ontology_of(const Groups& sets, const std::string& source, const Execution& execution) {
  OntologyBuilder builder(source);
  for (const Group& set : sets) builder.add({.id = set.name, .name = name_of_set(set)});
  Notes unused;
  return builder.finish("sets", source, unused, execution);
}

// Nothing if the members are of another organism, or go by IDs that the data lack.
std::optional<Items> known_members(const DataSet& data, const Groups& sets) {
  const Model model(data, {.ic = IcModel::descendants});
  Interner names;
  for (const Group& set : sets) {
    for (const std::string& member : set.members) names(member);
  }
  try {
    Items found = Resolver::of_anything_known(model).find_sets(ItemKind::gene, sets);
    if (2 * found.missing.size() < names.strings().size()) return found;
  } catch (const OtherOrganism&) {
    return std::nullopt;
  }
  return std::nullopt;
}

Genes annotated_with(Genes genes, const Items& sets, const Ontology& ontology) {
  std::vector<Index> set_of_term(ontology.size());
  for (Index set = 0; set < sets.size(); ++set) set_of_term[ontology.with_id(sets.labels[set])] = set;
  genes.annotations = group_into_lists<Annotation>(genes.size(), [&](auto emit) {
    for (Index term = 0; term < ontology.size(); ++term) {
      for (const Index gene : sets.members[set_of_term[term]]) emit(gene, Annotation{term, 0});
    }
  });
  genes.evidence_codes = make_strings(std::array<std::string_view, 1>{});
  genes.qualifiers = {};
  return genes;
}

Genes as_written(const Groups& sets, const Ontology& ontology, const std::string& source,
                 const Execution& execution) {
  GenesBuilder builder({}, {.listed_ancestors = true});
  for (const Group& set : sets) {
    for (const std::string& member : set.members) builder.annotate({.id = member}, {.term = set.name});
  }
  Notes unused;
  builder.end_annotations(ontology, source, unused);
  return builder.finish(execution);
}

}  // namespace

DataSet with_gene_sets(const DataSet& data, const Groups& sets, const std::string& source, Notes& notes,
                       const Execution& execution) {
  if (sets.empty()) throw InputError(fmt::format("{} holds no gene set.", source));
  DataSet::Contents contents{
      .ontology = ontology_of(sets, source, execution),
      .release = {.ontology = "gene sets", .annotations = source, .holds_gene_sets = true}};
  if (const std::optional<Items> members = known_members(data, sets)) {
    contents.genes = annotated_with(data.contents().genes, *members, contents.ontology);
    contents.release.taxa = data.release().taxa;
    for (const Note& note : members->notes)
      notes.push_back({NoteKind::count, source + ": " + note.message, note.count, note.examples});
  } else {
    contents.genes = as_written(sets, contents.ontology, source, execution);
    notes.push_back(description(fmt::format(
        "{}: its genes are not those of the data set, so only the same names match, in any letter case",
        source)));
  }
  measure_contents(contents);
  return DataSet(std::make_shared<const DataSet::Contents>(std::move(contents)));
}

}  // namespace ontosim
