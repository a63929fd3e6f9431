// The steps of GenesBuilder that follow the annotations: files of names, and folding products into genes.
#include <algorithm>
#include <utility>

#include "model/genes_builder.hpp"

namespace ontosim {

void GenesBuilder::begin_names() {
  naming_ = true;
  for (Index gene = 0; gene < genes_.size(); ++gene) {
    if (!genes_[gene].annotated) continue;
    annotated_by_symbol_[genes_[gene].symbol].push_back(gene);
    annotated_taxa_.push_back(genes_[gene].taxon);
  }
  sort_unique(annotated_taxa_);
  if (!annotated_taxa_.empty() && annotated_taxa_.front().empty()) annotated_taxa_.clear();
}

std::vector<Index> GenesBuilder::annotated_genes_named(const GeneRecord& record) {
  std::vector<Index> named;
  const auto keep = [&](Index gene) {
    if (gene != kNone && genes_[gene].annotated) named.push_back(gene);
  };
  keep(find(record.database, record.id));
  for (const std::string_view reference : split_list(record.cross_references, '|')) {
    const auto [database, id] = database_and_id(reference);
    const Index gene = find(database, id);
    // MIM:138670 is not the gene 138670 of a table.
    if (gene != kNone && !(all_digits(id) && genes_[gene].id == id && genes_[gene].database.empty()))
      keep(gene);
  }
  if (!named.empty() || record.symbol.empty()) return named;
  if (const auto namesakes = annotated_by_symbol_.find(record.symbol);
      namesakes != annotated_by_symbol_.end()) {
    // Within one database, another ID is another gene whatever its symbol. Past a few, a symbol names none.
    constexpr std::size_t kMostNamesakes = 100;
    for (const Index gene :
         std::span(namesakes->second)
             .first(namesakes->second.size() > kMostNamesakes ? 0 : namesakes->second.size())) {
      if (genes_[gene].database != record.database && genes_[gene].taxon == record.taxon)
        named.push_back(gene);
    }
  }
  // Gene sets use symbols as their IDs.
  const Index as_id = find({}, record.symbol);
  if (named.empty() && as_id != kNone && genes_[as_id].database.empty() && !all_digits(record.symbol))
    keep(as_id);
  return named;
}

void GenesBuilder::name(const GeneRecord& record) {
  if (!naming_) begin_names();
  ++rows_;
  if (other_taxon(record)) {
    // GPAD states no taxon, so its genes can only be told apart now.
    const Index gene = annotated_taxa_.empty() ? find(record.database, record.id) : kNone;
    if (gene != kNone && genes_[gene].taxon.empty() && std::exchange(genes_[gene].annotated, false)) {
      genes_[gene].dropped = true;
      gene_tally_.add("dropped, of another taxon", record.id);
    }
    return;
  }
  const std::vector<Index> named = annotated_genes_named(record);
  if (named.empty()) {
    if (!annotated_taxa_.empty() && !record.taxon.empty() &&
        !std::ranges::binary_search(annotated_taxa_, record.taxon))
      return tally_.add("passed over, of a taxon without annotations", record.taxon);
    const std::size_t before = genes_.size();
    const Index gene = find_or_add(record);
    if (gene < before) add_names(gene, record);
  }
  used_rows_ += named.empty() ? 0U : 1U;
  for (const Index gene : named) {
    add_names(gene, record);
    add_name(record.id, gene, NameRank::other_id);
    add_name(prefixed(record.database, record.id), gene, NameRank::other_id);
  }
  if (record.parent.empty()) return;
  const auto [database, id] = database_and_id(record.parent.substr(0, record.parent.find('|')));
  fold(find(record.database, record.id), {.database = database, .id = id});
}

Index GenesBuilder::whole_gene(Index gene) {
  Index whole = gene;
  while (genes_[whole].folded_into != kNone) whole = genes_[whole].folded_into;
  while (gene != whole) gene = std::exchange(genes_[gene].folded_into, whole);
  return whole;
}

void GenesBuilder::fold(Index product, const GeneRecord& gene) {
  if (product == kNone) return;
  const Index whole = whole_gene(find_or_add(gene));
  if (whole == whole_gene(product)) return;
  if (genes_[product].folded_into != kNone)
    return gene_tally_.add("given to a second gene, and left with the first", genes_[product].id);
  genes_[product].folded_into = whole;
  genes_[whole].annotated |= genes_[product].annotated;
  if (genes_[whole].taxon.empty()) genes_[whole].taxon = genes_[product].taxon;
  if (genes_[product].annotated)
    gene_tally_.add("folded into a gene, as its transcript, protein or isoform", genes_[product].id);
}

void GenesBuilder::fold(std::string_view product, std::string_view gene) {
  fold(find({}, product), {.id = gene});
}

void GenesBuilder::fold_by_suffix(std::string_view suffix) {
  for (const Index product : indices(genes_.size())) {
    const std::string_view id = genes_[product].id.substr(0, genes_[product].id.rfind(suffix));
    if (!id.empty()) fold(product, {.database = genes_[product].database, .id = id});
  }
}

void GenesBuilder::end_folding(Notes& notes) {
  const std::size_t before = notes.size();
  std::exchange(gene_tally_, {}).report({}, "ID", notes);
  if (notes.size() == before) notes.emplace_back("--gene-map and --strip-suffix fit no annotated ID");
}

}  // namespace ontosim
