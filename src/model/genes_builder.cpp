#include "model/genes_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace ontosim {
namespace {

// Some databases repeat their prefix in the ID (MGI:MGI:1919306), and some files leave that repeat out.
std::string prefixed(std::string_view database, std::string_view id) {
  if (database.empty() || (id.starts_with(database) && id.substr(database.size()).starts_with(':'))) {
    return std::string(id);
  }
  return std::string(database).append(":").append(id);
}

std::pair<std::string_view, std::string_view> database_and_id(std::string_view reference) {
  const std::size_t colon = reference.find(':');
  if (colon == std::string_view::npos) return {{}, reference};
  return {reference.substr(0, colon), reference.substr(colon + 1)};
}

}  // namespace

bool GenesBuilder::other_taxon(const GeneRecord& record) {
  if (taxon_.empty() || record.taxon.empty() || record.taxon == taxon_) return false;
  tally_.add("dropped, of another taxon", record.taxon);
  return true;
}

Index GenesBuilder::find_term(std::string_view id) {
  auto known = terms_.find(id);
  if (known == terms_.end()) known = terms_.emplace(id, ontology_.find(id)).first;
  return known->second;
}

Index GenesBuilder::find_or_add(const GeneRecord& record) {
  if (last_gene_ != kNone && genes_[last_gene_].id == record.id &&
      genes_[last_gene_].database == record.database) {
    return last_gene_;
  }
  const auto [known, is_new] =
      by_prefixed_id_.emplace(prefixed(record.database, record.id), to_index(genes_.size()));
  last_gene_ = known->second;
  if (is_new) {
    genes_.push_back({.database = std::string(record.database),
                      .id = std::string(record.id),
                      .taxon = std::string(record.taxon)});
    names_.push_back({std::string(record.id), last_gene_, NameRank::id});
    names_.push_back({fmt::format("{}:{}", record.database, record.id), last_gene_, NameRank::id});
    add_names(last_gene_, record);
  }
  return last_gene_;
}

void GenesBuilder::add_names(Index gene, const GeneRecord& record) {
  if (genes_[gene].symbol.empty()) genes_[gene].symbol = record.symbol;
  if (genes_[gene].description.empty()) genes_[gene].description = record.description;
  names_.push_back({std::string(record.symbol), gene, NameRank::symbol});
  for (const std::string_view alias : split_list(record.aliases, '|')) {
    names_.push_back({std::string(alias), gene, NameRank::alias});
  }
  for (const std::string_view reference : split_list(record.cross_references, '|')) {
    names_.push_back({std::string(reference), gene, NameRank::other_id});
    // A bare number says nothing about its database: MIM:138670 must not pass for gene 138670.
    const std::string_view id = database_and_id(reference).second;
    if (!all_digits(id)) names_.push_back({std::string(id), gene, NameRank::other_id});
  }
}

void GenesBuilder::annotate(const GeneRecord& gene, std::string_view term, std::string_view evidence,
                            bool negated) {
  ++rows_;
  if (other_taxon(gene)) return;
  std::vector<Annotation>& annotations = genes_[find_or_add(gene)].annotations;
  if (negated) return tally_.add("dropped, with the qualifier NOT");
  const Index found = find_term(term);
  if (found == kNone) return tally_.add("dropped, to a term that is not in the ontology", term);

  const bool obsolete = ontology_.obsolete[found] != 0;
  const auto targets = obsolete ? ontology_.replaced_by[found] : std::span(&found, 1);
  if (targets.empty()) return tally_.add("dropped, to an obsolete term without a replacement", term);
  if (obsolete) {
    tally_.add("moved from an obsolete term to its replacement", term);
  } else if (!equal_folded(ontology_.ids[found], term)) {
    tally_.add("moved from an alternative ID to its term", term);
  }
  for (const Index target : targets) annotations.push_back({target, evidence_(evidence)});
  ++used_rows_;
}

std::vector<Index> GenesBuilder::annotated_genes_named(const GeneRecord& record) {
  if (annotated_by_symbol_.empty()) {
    for (Index gene = 0; gene < genes_.size(); ++gene) {
      if (!genes_[gene].annotations.empty()) annotated_by_symbol_[genes_[gene].symbol].push_back(gene);
    }
  }
  std::vector<Index> named;
  const auto try_id = [&](std::string_view database, std::string_view id) {
    const auto known = by_prefixed_id_.find(prefixed(database, id));
    if (known != by_prefixed_id_.end() && !genes_[known->second].annotations.empty())
      named.push_back(known->second);
  };
  try_id(record.database, record.id);
  for (const std::string_view reference : split_list(record.cross_references, '|')) {
    std::apply(try_id, database_and_id(reference));
  }
  const auto namesakes = annotated_by_symbol_.find(record.symbol);
  if (named.empty() && !record.symbol.empty() && namesakes != annotated_by_symbol_.end()) {
    // Within one database, another ID is another gene whatever its symbol.
    std::ranges::copy_if(namesakes->second, std::back_inserter(named), [&](Index gene) {
      return genes_[gene].database != record.database && genes_[gene].taxon == record.taxon;
    });
  }
  return named;
}

void GenesBuilder::name(const GeneRecord& record) {
  ++rows_;
  if (other_taxon(record)) return;
  const std::vector<Index> named = annotated_genes_named(record);
  if (named.empty()) {
    add_names(find_or_add(record), record);
    return;
  }
  ++used_rows_;
  for (const Index gene : named) {
    add_names(gene, record);
    names_.push_back({std::string(record.id), gene, NameRank::other_id});
    names_.push_back({prefixed(record.database, record.id), gene, NameRank::other_id});
  }
}

void GenesBuilder::end_annotations(std::string_view source, Notes& notes) {
  Notes causes;
  std::exchange(tally_, {}).report(fmt::format("{}: ", source), "row", causes);
  if (used_rows_ == 0) {
    throw InputError(rows_ == 0 ? fmt::format("{} holds no annotation. Was it downloaded whole?", source)
                                : fmt::format("{}. No row is left: check --ontology and --taxon.",
                                              fmt::join(causes, "; ")));
  }
  notes.push_back(fmt::format("{}: {} of {} used", source, with_commas(used_rows_), counted(rows_, "row")));
  notes.insert(notes.end(), causes.begin(), causes.end());
  rows_ = used_rows_ = 0;
}

void GenesBuilder::end_names(std::string_view source, Notes& notes) {
  if (rows_ == 0) throw InputError(fmt::format("{} holds no gene name. Was it downloaded whole?", source));
  notes.push_back(
      fmt::format("{}: {}, {} of them annotated", source, counted(rows_, "gene"), with_commas(used_rows_)));
  std::exchange(tally_, {}).report(fmt::format("{}: ", source), "row", notes);
  rows_ = used_rows_ = 0;
}

std::string GenesBuilder::taxa() const {
  std::set<std::string_view> present;
  for (const Gene& gene : genes_) {
    if (!gene.annotations.empty() && !gene.taxon.empty()) present.insert(gene.taxon);
  }
  return fmt::format("{}", fmt::join(present, ","));
}

Genes GenesBuilder::finish() {
  std::vector<Index> order = indices(genes_.size());
  std::ranges::sort(order, {}, [&](Index i) {
    return std::tuple<std::size_t, std::string_view, std::string_view>(genes_[i].id.size(), genes_[i].id,
                                                                       genes_[i].database);
  });
  std::vector<Index> number(order.size());
  for (Index i = 0; i < order.size(); ++i) number[order[i]] = i;
  for (NameIndex::Entry& entry : names_) entry.item = number[entry.item];

  std::vector<std::string> codes = evidence_.strings();
  std::ranges::sort(codes);
  std::vector<Index> code_number;
  for (const std::string& code : evidence_.strings()) {
    code_number.push_back(static_cast<Index>(std::ranges::lower_bound(codes, code) - codes.begin()));
  }

  std::vector<std::string> ids;
  ListsBuilder<Annotation> annotations;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Gene& gene = genes_[order[i]];
    const bool shared = (i > 0 && genes_[order[i - 1]].id == gene.id) ||
                        (i + 1 < order.size() && genes_[order[i + 1]].id == gene.id);
    ids.push_back(shared ? prefixed(gene.database, gene.id) : gene.id);
    for (const auto& [term, evidence] : gene.annotations) annotations.push({term, code_number[evidence]});
    annotations.close_set();
  }
  return {
      .ids = make_strings(ids),
      .symbols = make_strings(order, [&](Index i) -> std::string_view { return genes_[i].symbol; }),
      .descriptions = make_strings(order, [&](Index i) -> std::string_view { return genes_[i].description; }),
      .evidence_codes = make_strings(codes),
      .annotations = annotations.finish(),
      .lookup = NameIndex::build(std::move(names_))};
}

}  // namespace ontosim
