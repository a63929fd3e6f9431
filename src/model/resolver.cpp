#include "model/resolver.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/dates.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/taxa.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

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
  return "unknown";
}

}  // namespace

enum class Finding { exact, by_id, by_alias, in_other_case, replaced, unknown, unusable };

struct Resolver::Resolved {
  Finding finding;
  Index index = Items::kMissing;
  /// Why it is missing or, with an index, how it was found.
  std::string cause;
  std::string detail;
  Message remedy;

  static Resolved unusable(std::string cause, std::string detail = {}, Message remedy = {}) {
    return {Finding::unusable, Items::kMissing, std::move(cause), std::move(detail), std::move(remedy)};
  }
};

Resolver Resolver::of_anything_known(const Model& model) {
  Resolver resolver(model);
  resolver.accepts_anything_known_ = true;
  return resolver;
}

std::string Resolver::branch_names() const { return listed(model_.options.branches); }

bool Resolver::has_terms(Index gene) const {
  for (std::size_t branch = 0; branch < model_.branches.size(); ++branch) {
    for (const Node node : model_.branches[branch].gene_terms[gene]) {
      if (is_usable(branch, node)) return true;
    }
  }
  return false;
}

// Without annotations, every term counts.
bool Resolver::is_annotated_term(Index term) const {
  for (std::size_t i = 0; i < model_.branches.size(); ++i) {
    const Branch& branch = model_.branches[i];
    const Node node = branch.graph.node_of[term];
    if (node != kNone)
      return is_usable(i, node) && (model_.genes().size() == 0 || branch.term_genes[node] > 0);
  }
  return false;
}

Resolver::Resolved Resolver::resolve_gene(std::string_view name, NameCensus& census) const {
  using enum Genes::Match::Way;
  const Genes& genes = model_.genes();
  const Genes::Match match = genes.match(name);
  if (!is_missing_word(name)) census.add(name, match);
  if (match.genes.empty()) return {.finding = Finding::unknown, .cause = std::string(why_unknown(name))};
  if (match.way == alias && model_.options.namesakes)
    return Resolved::unusable("without a namesake, and only an alias here");
  if (match.genes.size() > 1) return Resolved::unusable("ambiguous", genes.describe(match.genes));
  const Index gene = match.genes.front();
  if (!accepts_anything_known_ && !has_terms(gene))
    return Resolved::unusable("without a term in " + branch_names());
  if (match.way == alias)
    return {Finding::by_alias, gene, "found by an alias or a former symbol",
            std::string(genes.name_of(gene))};
  if (match.way == symbol_in_other_case && folded(name) != name && !model_.options.namesakes)
    return {Finding::in_other_case, gene, "found in another letter case, and so perhaps of another organism",
            std::string(genes.name_of(gene))};
  return {match.way == id ? Finding::by_id : Finding::exact, gene};
}

Resolver::Resolved Resolver::resolve_term(std::string_view name) const {
  const Ontology& ontology = model_.ontology();
  const Index found = ontology.find_or_named(name);
  if (found == kNone) {
    std::vector<std::string> namesakes;
    for (const Index term : ontology.named(name)) namesakes.emplace_back(ontology.ids[term]);
    if (namesakes.empty()) return {.finding = Finding::unknown, .cause = "unknown"};
    return Resolved::unusable("ambiguous", listed(namesakes));
  }
  const Index term = ontology.current(found);
  if (term == kNone && accepts_anything_known_) return {Finding::exact, found};
  if (term == kNone) return Resolved::unusable("obsolete", ontology.successors(found));
  for (std::size_t branch = 0; branch < model_.branches.size(); ++branch) {
    const Node node = model_.branches[branch].graph.node_of[term];
    if (node == kNone) continue;
    if (!is_usable(branch, node)) {
      return Resolved::unusable(model_.options.ic_table.empty()
                                    ? "without annotations, which this measure needs and wang does not"
                                    : "without an IC in the table");
    }
    if (term != found)
      return {Finding::replaced, term, "obsolete, and replaced", std::string(ontology.ids[term])};
    if (ontology.lookup.find(name).size() == 1 && !equal_folded(ontology.ids[term], name))
      return {Finding::replaced, term, "given by an alternative ID", std::string(ontology.ids[term])};
    return {Finding::exact, term};
  }
  return Resolved::unusable(
      "outside " + branch_names(), {},
      message("; use {}", option("branch", ontology.short_name(ontology.namespace_of[term]))));
}

Message Resolver::why_most_are_unknown(const Items& items) const {
  const Ontology& ontology = model_.ontology();
  const Genes& genes = model_.genes();
  const std::string_view first = trim(items.labels.front());
  if (items.kind == ItemKind::term) {
    if (!genes.find(first).empty())
      return message("{} is a gene; {} compares those", first, command_named("genes"));
    return message("this ontology's IDs look like {}; {} finds terms", ontology.ids[ontology.size() / 2],
                   command_named("search"));
  }
  if (ontology.find_or_named(first) != kNone)
    return message("{} is a term; {} compares those", first, command_named("terms"));
  if (genes.size() == 0) return message("the data hold no annotations; give {}", option("annotations"));
  Index example = 0;
  while (example + 1 < genes.size() && genes.annotations[example].empty()) ++example;
  return message(
      "the data's genes look like {}; another organism needs {}, other IDs need {}; {} finds genes",
      genes.describe(example), option("annotations"), option("names"), command_named("search"));
}

void Resolver::add_names(Items& items) const {
  if (!items.names.empty() || !items.members.empty()) return;
  items.names.reserve(items.size());
  for (const Index item : items.indices) {
    if (item == Items::kMissing) {
      items.names.emplace_back();
    } else {
      items.names.emplace_back(items.kind == ItemKind::term ? model_.ontology().names[item]
                                                            : model_.genes().name_of(item));
    }
  }
  const auto adds_nothing = [](const auto& name, const auto& label) { return name.empty() || name == label; };
  if (std::ranges::equal(items.names, items.labels, adds_nothing)) items.names.clear();
}

Items Resolver::find(ItemKind kind, std::vector<std::string> names) const {
  constexpr std::size_t kAliasesShown = 100;
  Items items{.kind = kind, .labels = std::move(names)};
  Tally tally;
  Tally aliases(kAliasesShown);
  NameCensus census(model_.data.contents());
  std::unordered_map<Index, std::string_view> first_label;
  std::size_t unknown = 0;
  bool has_ids = false;
  const auto resolve = [&](const std::string& label) {
    Resolved found = kind == ItemKind::term ? resolve_term(trim(label)) : resolve_gene(trim(label), census);
    has_ids = has_ids || found.finding == Finding::by_id;
    unknown += found.finding == Finding::unknown ? 1U : 0U;
    const MissingItem remark{label, std::move(found.cause), std::move(found.detail)};
    if (found.index == Items::kMissing) {
      tally.add(NoteKind::missing, "missing, " + remark.cause + found.remedy, remark.describe());
      items.missing.push_back(remark);
      return found.index;
    }
    if (found.finding == Finding::by_alias) aliases.add(NoteKind::assumed, remark.cause, remark.describe());
    if (found.finding == Finding::in_other_case)
      tally.add(NoteKind::assumed, remark.cause, remark.describe());
    if (found.finding == Finding::replaced) tally.add(remark.cause, remark.describe());
    const auto [first, is_first] = first_label.emplace(found.index, label);
    if (!is_first) tally.add("named twice", fmt::format("{} = {}", first->second, label));
    return found.index;
  };
  ViewMap<Index> seen;
  for (const std::string& label : items.labels) {
    const auto [known, is_new] = seen.emplace(label, Items::kMissing);
    if (is_new) known.value() = resolve(label);
    items.indices.push_back(known->second);
  }
  census.require_fit(model_.options.namesakes);
  aliases.report({}, noun_of(kind), items.notes);
  tally.report({}, noun_of(kind), items.notes);
  if (has_ids) add_names(items);
  // A few gene sets need not hold most genes.
  const bool is_few_sets = model_.data.contents().release.holds_gene_sets && unknown < seen.size();
  if (2 * unknown > seen.size() && !is_few_sets)
    items.notes.push_back({NoteKind::missing, why_most_are_unknown(items)});
  return items;
}

Items Resolver::find_sets(ItemKind kind, const Groups& sets) const {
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
    if (members.empty()) empty.add(NoteKind::missing, "missing, without a usable member", set.name);
  }
  empty.report({}, "set", items.notes);
  return items;
}

Items Resolver::all(ItemKind kind, std::string_view organisms) const {
  const std::vector<std::string> taxa = taxon_ids(organisms, "organism");
  const Genes& genes = model_.genes();
  const auto is_wanted = [&](Index gene) {
    const auto is_its_taxon = [&](const std::string& taxon) {
      return is_same_organism(taxon, genes.taxon(gene));
    };
    return has_terms(gene) && (taxa.empty() || std::ranges::any_of(taxa, is_its_taxon));
  };
  Items items{.kind = kind};
  const Strings& ids = kind == ItemKind::term ? model_.ontology().ids : genes.ids;
  for (Index item = 0; item < ids.size(); ++item) {
    if (!(kind == ItemKind::term ? is_annotated_term(item) : is_wanted(item))) continue;
    items.labels.emplace_back(ids[item]);
    items.indices.push_back(item);
  }
  if (items.size() > 0) return items;
  if (!taxa.empty()) {
    std::vector<std::string> present = genes.taxa.to_vector();
    std::erase(present, "");
    for (std::string& taxon : present) taxon = std::string(organism_name(taxon));
    throw InputError(fmt::format("no annotated gene is of {}. {}", in_quotes(organisms),
                                 present.empty()
                                     ? "These data do not say each gene's organism: index files that do."
                                     : fmt::format("These data hold {}.", listed(present))));
  }
  items.notes.push_back(
      {NoteKind::missing, message("No annotation is left in {}: check {}, {} and the evidence filters",
                                  branch_names(), option("annotations"), option("branch"))});
  return items;
}

std::array<Items, 2> find_genes_and_terms(const Resolver& resolver, const DataSet& data,
                                          std::span<const std::string> names, bool strict) {
  std::vector<std::string> gene_names;
  std::vector<std::string> term_names;
  for (const std::string& name : names)
    (data.contents().means_term(trim(name)) ? term_names : gene_names).push_back(name);
  std::array found{resolver.find(ItemKind::gene, std::move(gene_names)),
                   resolver.find(ItemKind::term, std::move(term_names))};
  Items both = found[0].followed_by(found[1]);
  both.kind = found[1].size() == 0 ? ItemKind::gene : ItemKind::term;
  for (const Items& items : found) {
    both.missing.insert(both.missing.end(), items.missing.begin(), items.missing.end());
    append(both.notes, items.notes);
  }
  require_usable(both, strict);
  return found;
}

Items Model::find(ItemKind kind, std::vector<std::string> names) const {
  return Resolver(*this).find(kind, std::move(names));
}

Items Model::find_sets(ItemKind kind, const Groups& sets) const {
  return Resolver(*this).find_sets(kind, sets);
}

Items Model::all(ItemKind kind, std::string_view organisms) const {
  return Resolver(*this).all(kind, organisms);
}

Items Model::with_names(Items items) const {
  Resolver(*this).add_names(items);
  return items;
}

}  // namespace ontosim
