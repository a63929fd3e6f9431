// From typed names to items, with a cause for each that cannot be scored.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <unordered_set>

#include "base/dates.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/taxa.hpp"
#include "similarity/contents.hpp"
#include "similarity/name_census.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kUnknown = "unknown";
constexpr std::string_view kByAlias = "found by an alias or a former symbol";

struct Resolved {
  Index index = Items::kMissing;
  std::string cause;  ///< why it is missing or, with an index, how it was changed
  std::string detail;
  bool by_id = false;
};

std::string branch_names(const Similarity::Contents& in) { return listed(in.model.options().branches); }

bool has_terms(const Similarity::Contents& in, Index gene) {
  return std::ranges::any_of(in.branches,
                             [&](const BranchMeasure& measure) { return measure.has_terms(gene); });
}

std::string_view why_unknown(std::string_view name) {
  if (is_spreadsheet_date(name))
    return "turned into a date by a spreadsheet, as SEPT2 and MARCH1 are; type the symbol again as text";
  if (name.find("E+") != std::string_view::npos && parse_number(name))
    return "turned into a rounded number by a spreadsheet; export the IDs again as text";
  const std::string_view stem = name.substr(0, name.find('0'));
  if (name.starts_with("ENS") && stem != name && (stem.ends_with('T') || stem.ends_with('P')))
    return "Ensembl's IDs of transcripts or proteins; map them to genes, as with BioMart";
  if (name.starts_with("NP_") || name.starts_with("XP_") || name.starts_with("XM_"))
    return "RefSeq's IDs of proteins or predicted transcripts; map them to genes, as with NCBI's gene2refseq";
  return kUnknown;
}

Resolved resolve_gene(const Similarity::Contents& in, std::string_view name, NameCensus& census) {
  using enum Genes::Match::Way;
  const Genes& genes = in.model.contents().genes();
  const Genes::Match match = genes.match(name);
  if (!is_missing_word(name)) census.add(name, match);
  if (match.genes.empty()) return {.cause = std::string(why_unknown(name))};
  if (match.way == alias && in.model.options().namesakes)
    return {.cause = "without a namesake, and only an alias here"};
  if (match.genes.size() > 1) return {.cause = "ambiguous", .detail = genes.describe(match.genes)};
  const Index gene = match.genes.front();
  if (!has_terms(in, gene)) return {.cause = "without a term in " + branch_names(in)};
  if (match.way == alias) return {gene, std::string(kByAlias), std::string(genes.name_of(gene))};
  if (match.way == symbol_in_other_case && folded(name) != name && !in.model.options().namesakes)
    return {gene, "found in another letter case, and so perhaps of another organism",
            std::string(genes.name_of(gene))};
  return {.index = gene, .by_id = match.way == id};
}

Resolved resolve_term(const Similarity::Contents& in, std::string_view id) {
  const Ontology& ontology = in.model.contents().ontology();
  const Index found = ontology.find_or_named(id);
  if (found == kNone) {
    std::vector<std::string> namesakes;
    for (const Index term : ontology.named(id)) namesakes.emplace_back(ontology.ids[term]);
    return {.cause = namesakes.empty() ? std::string(kUnknown) : "ambiguous", .detail = listed(namesakes)};
  }
  const Index term = ontology.current(found);
  if (term == kNone) return {.cause = "obsolete", .detail = ontology.successors(found)};
  for (const BranchMeasure& measure : in.branches) {
    const Node node = measure.branch->graph.node_of[term];
    if (node == kNone) continue;
    if (!measure.can_score(node)) {
      return {.cause = in.model.options().ic_table.empty()
                           ? "without annotations, which this measure needs and wang does not"
                           : "without an IC in the table"};
    }
    if (term != found) return {term, "obsolete, and replaced", std::string(ontology.ids[term])};
    if (ontology.lookup.find(id).size() == 1 && !equal_folded(ontology.ids[term], id)) {
      return {term, "given by an alternative ID", std::string(ontology.ids[term])};
    }
    return {term};
  }
  return {.cause = fmt::format("outside {}; use --branch {}", branch_names(in),
                               ontology.short_name(ontology.namespace_of[term]))};
}

std::string likely_cause(const Similarity::Contents& in, const Items& items) {
  const Ontology& ontology = in.model.contents().ontology();
  const Genes& genes = in.model.contents().genes();
  const std::string_view first = trim(items.labels.front());
  if (std::error_code unreadable; std::filesystem::is_regular_file(first, unreadable))
    return fmt::format("{} is a file; give it as --input, not as a name", first);
  if (items.kind == ItemKind::term) {
    if (!genes.find(first).empty()) return fmt::format("{} is a gene; `ontosim genes` compares those", first);
    return fmt::format("this ontology's IDs look like {}; `ontosim search WORDS` finds terms",
                       ontology.ids[ontology.size() / 2]);
  }
  if (ontology.find_or_named(first) != kNone)
    return fmt::format("{} is a term; `ontosim terms` compares those", first);
  if (genes.size() == 0) return "the data hold no annotations; give --annotations";
  Index example = 0;
  while (example + 1 < genes.size() && genes.annotations[example].empty()) ++example;
  return fmt::format(
      "the data's genes look like {}; another organism needs --annotations, other IDs need --names",
      genes.describe(example));
}

// In human MF, a tenth of all genes are annotated to protein binding and nothing else.
void note_catch_all_term(const Ontology& ontology, const Branch& branch, Items& items) {
  constexpr std::size_t kLeastGenes = 100;
  constexpr std::size_t kLeastPercent = 5;
  std::map<Node, std::unordered_set<Index>> only_term;
  for (const Index gene : items.indices) {
    if (gene != Items::kMissing && branch.gene_terms[gene].size() == 1)
      only_term[branch.gene_terms[gene].front()].insert(gene);
  }
  for (const auto& [node, genes] : only_term) {
    const std::size_t everywhere = branch.sole_term_genes[node];
    if (genes.size() < 2 || everywhere < kLeastGenes ||
        100 * everywhere < kLeastPercent * branch.annotated_genes)
      continue;
    const Index term = branch.graph.term_of[node];
    items.notes.push_back(fmt::format(
        "{0} carry only {1} ({2}) in {3}, and so look identical; --exclude-terms {2} leaves it out",
        counted(genes.size(), "gene"), ontology.names[term], ontology.ids[term], branch.name));
  }
}

void add_gene_notes(const Similarity::Contents& in, Items& items) {
  // Relatedness gives a term that most genes have next to no weight.
  if (items.kind == ItemKind::term || (in.options.is_relatedness() && in.options.normalize == "none")) return;
  for (const BranchMeasure& measure : in.branches)
    note_catch_all_term(in.model.contents().ontology(), *measure.branch, items);
}

// Data without symbols give no names.
void add_names(const Model::Contents& model, Items& items) {
  items.names.reserve(items.size());
  for (const Index item : items.indices) {
    if (item == Items::kMissing) {
      items.names.emplace_back();
    } else {
      items.names.emplace_back(items.kind == ItemKind::term ? model.ontology().names[item]
                                                            : model.genes().name_of(item));
    }
  }
  if (std::ranges::equal(items.names, items.labels,
                         [](const auto& name, const auto& label) { return name.empty() || name == label; }))
    items.names.clear();
}

}  // namespace

ItemKind kind_of(const DataSet& data, std::span<const std::string> names) {
  const DataSet::Contents& contents = data.contents();
  const auto count = [&](const auto& holds) {
    return std::ranges::count_if(names, [&](const std::string& name) { return holds(trim(name)); });
  };
  if (count([&](std::string_view name) { return contents.ontology.could_be_id(name); }) > 0)
    return ItemKind::term;
  const auto terms = count([&](std::string_view name) { return contents.means_term(name); });
  return terms > 0 && terms > count([&](std::string_view name) { return !contents.genes.find(name).empty(); })
             ? ItemKind::term
             : ItemKind::gene;
}

ItemKind kind_of_members(const DataSet& data, const Groups& groups) {
  constexpr std::size_t kEnough = 2000;
  std::vector<std::string> names;
  for (auto group = groups.begin(); group != groups.end() && names.size() < kEnough; ++group)
    names.insert(names.end(), group->members.begin(), group->members.end());
  return kind_of(data, names);
}

Items Similarity::find(ItemKind kind, std::vector<std::string> names, Remarks remarks) const {
  Items items{.kind = kind, .labels = std::move(names)};
  constexpr std::size_t kAliasesShown = 100;
  Tally tally;
  Tally aliases(kAliasesShown);
  StringMap<Index> seen;
  std::unordered_map<Index, std::string_view> first_label;
  bool has_ids = false;
  NameCensus census(model().data().contents());
  for (const std::string& label : items.labels) {
    const auto [known, is_new] = seen.emplace(label, Items::kMissing);
    if (is_new) {
      Resolved found = kind == ItemKind::term ? resolve_term(*contents_, trim(label))
                                              : resolve_gene(*contents_, trim(label), census);
      known.value() = found.index;
      has_ids = has_ids || found.by_id;
      const MissingItem remark{label, std::move(found.cause), std::move(found.detail)};
      if (found.index == Items::kMissing) {
        tally.add("missing, " + remark.cause, remark.describe());
        items.missing.push_back(remark);
      } else {
        if (!remark.cause.empty())
          (remark.cause == kByAlias ? aliases : tally).add(remark.cause, remark.describe());
        const auto [first, is_first] = first_label.emplace(found.index, label);
        if (!is_first) tally.add("named twice", fmt::format("{} = {}", first->second, label));
      }
    }
    items.indices.push_back(known->second);
  }
  census.require_fit(model().options().namesakes);
  aliases.report({}, noun_of(kind), items.notes);
  tally.report({}, noun_of(kind), items.notes);
  if (has_ids) add_names(model().contents(), items);
  const auto unknown =
      static_cast<std::size_t>(std::ranges::count(items.missing, kUnknown, &MissingItem::cause));
  if (2 * unknown > seen.size()) items.notes.push_back(likely_cause(*contents_, items));
  if (remarks == Remarks::on_scores) add_gene_notes(*contents_, items);
  return items;
}

Items Similarity::find_sets(ItemKind kind, const Groups& sets) const {
  Interner names;
  for (const Group& set : sets) {
    for (const std::string& name : set.members) names(name);
  }
  Items found = find(kind, names.strings());
  Items items{.kind = kind == ItemKind::term ? ItemKind::term_set : ItemKind::gene_set,
              .missing = std::move(found.missing),
              .notes = std::move(found.notes)};
  Tally empty;
  for (const Group& set : sets) {
    std::vector<Index>& members = items.members.emplace_back();
    for (const std::string& name : set.members) members.push_back(found.indices[names(name)]);
    std::erase(members, Items::kMissing);
    sort_unique(members);
    items.indices.push_back(members.empty() ? Items::kMissing : to_index(items.size()));
    items.labels.push_back(set.name);
    if (members.empty()) empty.add("missing, without a usable member", set.name);
  }
  empty.report({}, "set", items.notes);
  return items;
}

Items Similarity::with_names(Items items) const {
  if (items.names.empty() && items.members.empty()) add_names(model().contents(), items);
  return items;
}

Items Similarity::all(ItemKind kind, std::string_view organisms) const {
  const std::vector<std::string> taxa = taxon_ids(organisms, "--organism");
  const Ontology& ontology = model().contents().ontology();
  const Genes& genes = model().contents().genes();
  const auto is_listed = [&](Index term) {
    return std::ranges::any_of(contents_->branches, [&](const BranchMeasure& measure) {
      const Node node = measure.branch->graph.node_of[term];
      return node != kNone && measure.can_score(node) &&
             (genes.size() == 0 || measure.branch->term_genes[node] > 0);
    });
  };
  const auto is_wanted = [&](Index gene) {
    return has_terms(*contents_, gene) &&
           (taxa.empty() || std::ranges::any_of(taxa, [&](const std::string& taxon) {
              return is_same_organism(taxon, genes.taxon(gene));
            }));
  };
  Items items{.kind = kind};
  const Strings& ids = kind == ItemKind::term ? ontology.ids : genes.ids;
  for (Index item = 0; item < ids.size(); ++item) {
    if (!(kind == ItemKind::term ? is_listed(item) : is_wanted(item))) continue;
    items.labels.emplace_back(ids[item]);
    items.indices.push_back(item);
  }
  if (items.size() == 0 && !taxa.empty()) {
    std::vector<std::string> present = genes.taxa.to_vector();
    std::erase(present, "");
    for (std::string& taxon : present) taxon = std::string(organism_name(taxon));
    throw InputError(fmt::format("no annotated gene is of {}. {}", in_quotes(organisms),
                                 present.empty()
                                     ? "These data do not say each gene's organism: index files that do."
                                     : fmt::format("These data hold {}.", listed(present))));
  }
  if (items.size() == 0) {
    items.notes.push_back(
        fmt::format("No annotation is left in {}: check --annotations, --branch and the evidence filters",
                    branch_names(*contents_)));
  }
  add_gene_notes(*contents_, items);
  return items;
}

}  // namespace ontosim
