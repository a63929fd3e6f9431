// The steps of GenesBuilder that follow the annotations: files of names, and folding products into genes.
#include <algorithm>
#include <utility>

#include "base/message.hpp"
#include "model/genes_builder.hpp"

namespace ontosim {

namespace {

constexpr std::string_view kProteins = "UniProtKB";

// One of these stands for one gene, which no ID of a protein or of an Ensembl gene promises.
bool is_gene_id(std::string_view id) {
  return (id.starts_with("HGNC:") && all_digits(id.substr(5))) || id.starts_with("NCBIGene:");
}

std::vector<std::string> ids_of(const GeneRecord& record) {
  std::vector<std::string> ids{prefixed(record.database, record.id)};
  for (const std::string_view reference : split_list(record.cross_references, '|')) {
    const auto [database, id] = database_and_id(reference);
    ids.push_back(
        prefixed(is_among(database, "GeneID NCBI_Gene") ? "NCBIGene" : database, without_version(id)));
  }
  return ids;
}

}  // namespace

void GenesBuilder::adopt(const Genes& genes) {
  knows_qualifiers_ = genes.qualifiers.size() == genes.annotations.values.size();
  for (Index gene = 0; gene < genes.size(); ++gene) {
    genes_.push_back({.id = texts_.keep(genes.ids[gene]),
                      .symbol = texts_.keep(genes.symbols[gene]),
                      .description = texts_.keep(genes.descriptions[gene]),
                      .taxon = texts_.keep(genes.taxon(gene)),
                      .annotated = !genes.annotations[gene].empty()});
    for (std::size_t i = genes.annotations.offsets[gene]; i < genes.annotations.offsets[gene + 1]; ++i) {
      const auto [term, evidence] = genes.annotations.values[i];
      annotations_.push_back({gene, term, evidence_(genes.evidence_codes[evidence]),
                              knows_qualifiers_ ? genes.qualifiers[i] : std::uint8_t{kPlainClaim}});
    }
  }
  looked_up_ = annotations_.size();
  for (std::size_t i = 0; i < genes.lookup.names.size(); ++i) {
    const auto [gene, rank] = genes.lookup.targets[i];
    add_name(genes.lookup.names[i], gene, rank);
    if (rank != NameRank::id || genes.lookup.names[i].empty()) continue;
    // A data set has a gene's ID among its names both with its database and without.
    const std::string_view name = names_.back().name;
    Gene& own = genes_[gene];
    if (database_and_id(name).second == genes.ids[gene]) own.database = database_and_id(name).first;
    if (const auto [database, id] = database_and_id(own.id); !database.empty() && id == name)
      std::tie(own.database, own.id) = std::pair(database, id);
  }
  for (Index gene = 0; gene < genes_.size(); ++gene) index_id(gene);
}

void GenesBuilder::begin_names() {
  naming_ = true;
  for (Index gene = 0; gene < genes_.size(); ++gene) {
    if (!genes_[gene].annotated) continue;
    annotated_by_symbol_[genes_[gene].symbol].push_back(gene);
    if (annotated_taxa_.empty() || annotated_taxa_.back() != genes_[gene].taxon)
      annotated_taxa_.push_back(genes_[gene].taxon);
  }
  std::ranges::transform(annotated_taxa_, annotated_taxa_.begin(), organism_name);
  sort_unique(annotated_taxa_);
  if (!annotated_taxa_.empty() && annotated_taxa_.front().empty()) annotated_taxa_.clear();
}

// Only earlier files count: within one, each row is a gene or a protein of its own.
void GenesBuilder::index_gene_ids() {
  for (; indexed_names_ < names_.size(); ++indexed_names_) {
    const NameIndex::Entry& entry = names_[indexed_names_];
    if (!is_gene_id(entry.name)) continue;
    std::vector<Index>& genes = by_gene_id_[entry.name];
    if (genes.empty() || genes.back() != entry.item) genes.push_back(entry.item);
  }
}

// Databases go by several prefixes, as FB and FLYBASE do. So only an ID that is a number needs the right one.
Index GenesBuilder::find_reference(std::string_view reference) const {
  const auto [database, id] = database_and_id(reference);
  const Index gene = find(database, id);
  if (!all_digits(id)) return gene != kNone ? gene : find({}, id);
  // MIM:138670 is not the gene 138670 of a table.
  const bool is_bare = gene != kNone && genes_[gene].id == id && genes_[gene].database.empty();
  return is_bare && !database.empty() && database != "NCBIGene" ? kNone : gene;
}

std::vector<Index> GenesBuilder::genes_identified(const GeneRecord& record) const {
  std::vector<Index> genes{find(record.database, record.id)};
  const std::vector<std::string> ids = ids_of(record);
  for (const std::string& id : std::span(ids).subspan(1)) {
    const Index gene = find_reference(id);
    if (gene != kNone && (genes_[gene].annotated || is_gene_id(id))) genes.push_back(gene);
  }
  for (const std::string& id : ids) {
    const auto known = by_gene_id_.find(id);
    if (known == by_gene_id_.end()) continue;
    std::ranges::copy_if(known->second, std::back_inserter(genes),
                         [&](Index gene) { return genes_[gene].database != record.database; });
  }
  std::erase(genes, kNone);
  sort_unique(genes);
  return genes;
}

std::vector<Index> GenesBuilder::annotated_namesakes(const GeneRecord& record) const {
  // Past a few, a symbol names none.
  constexpr std::size_t kMostNamesakes = 100;
  std::vector<Index> named;
  if (record.symbol.empty()) return named;
  const auto namesakes = annotated_by_symbol_.find(record.symbol);
  if (namesakes != annotated_by_symbol_.end() && namesakes->second.size() <= kMostNamesakes) {
    const std::vector<std::string> ids = ids_of(record);
    // Within one database, another ID is another gene whatever its symbol. But a gene has many proteins.
    const auto is_other = [&](std::string_view database) {
      return database == record.database ||
             (database != kProteins && std::ranges::any_of(ids, [&](const std::string& id) {
                return database_and_id(id).first == database;
              }));
    };
    std::ranges::copy_if(namesakes->second, std::back_inserter(named), [&](Index gene) {
      return !is_other(genes_[gene].database) && is_same_organism(genes_[gene].taxon, record.taxon);
    });
  }
  // Gene sets use symbols as their IDs.
  const Index as_id = find({}, record.symbol);
  if (named.empty() && as_id != kNone && genes_[as_id].annotated && genes_[as_id].database.empty() &&
      !all_digits(record.symbol))
    named.push_back(as_id);
  return named;
}

// GPAD states neither taxon nor type, so its objects can only be told apart by a file of names.
void GenesBuilder::drop_object(const GeneRecord& record, const Message& cause) {
  const Index gene = annotated_taxa_.empty() ? find(record.database, record.id) : kNone;
  if (gene == kNone || !genes_[gene].taxon.empty() || !genes_[gene].annotated) return;
  genes_[gene].annotated = false;
  genes_[gene].dropped = true;
  gene_tally_.add(NoteKind::count, cause, record.id);
}

// UniProt has several entries for a gene whose products differ much, as CDKN2A's do. Its symbol would be
// ambiguous, and it would count twice.
void GenesBuilder::join_proteins(const GeneRecord& record, std::span<const Index> proteins) {
  if (proteins.size() < 2 || !is_gene_id(prefixed(record.database, record.id))) return;
  std::vector<Index> own;
  std::ranges::copy_if(proteins, std::back_inserter(own), [&](Index protein) {
    const Gene& entry = genes_[protein];
    return entry.database == kProteins && entry.symbol == record.symbol && entry.folded_into == kNone;
  });
  std::ranges::sort(own, {},
                    [&](Index protein) { return std::pair(genes_[protein].id.size(), genes_[protein].id); });
  for (const Index protein : own) fold(protein, {.database = kProteins, .id = genes_[own.front()].id});
}

void GenesBuilder::name(const GeneRecord& record) {
  if (!naming_) begin_names();
  if (rows_++ == 0) index_gene_ids();
  if (other_taxon(record)) return drop_object(record, "dropped, of another taxon");
  if (!record.is_gene() && !wanted_.of_other_objects) {
    tally_.add("skipped, of a complex, a regulatory region or an RNAcentral sequence");
    return drop_object(record,
                       message("dropped, as a complex, which {} counts as a gene", flag("keep_objects")));
  }
  const std::vector<Index> identified = genes_identified(record);
  std::vector<Index> named = identified;
  std::erase_if(named, [&](Index gene) { return !genes_[gene].annotated; });
  if (!record.is_gene() && !named.empty()) kept_.of_other_objects = true;
  if (named.empty()) named = annotated_namesakes(record);
  used_rows_ += named.empty() ? 0U : 1U;
  join_proteins(record, named);
  if (named.empty()) named = identified;
  if (named.empty()) {
    if (!annotated_taxa_.empty() && !record.taxon.empty() &&
        !std::ranges::binary_search(annotated_taxa_, organism_name(record.taxon)))
      return tally_.add("skipped, of a taxon without annotations", record.taxon);
    find_or_add(record);
  }
  for (const Index gene : named) {
    add_names(gene, record);
    if (genes_[gene].id == record.id && genes_[gene].database == record.database) continue;
    add_reference(prefixed(record.database, record.id), gene);
    if (record.database != "NCBIGene") add_name(record.id, gene, NameRank::other_id);
  }
  if (record.parent.empty()) return;
  const auto [database, id] = database_and_id(record.parent.substr(0, record.parent.find('|')));
  fold(find(record.database, record.id), {.database = database, .id = id});
}

Index GenesBuilder::whole_gene(Index gene) {
  Index whole = gene;
  while (genes_[whole].folded_into != kNone) whole = genes_[whole].folded_into;
  // Path compression keeps later searches short.
  while (gene != whole) {
    const Index next = genes_[gene].folded_into;
    genes_[gene].folded_into = whole;
    gene = next;
  }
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
  if (notes.size() == before)
    notes.push_back(
        caution(message("{} and {} fit no annotated ID", option("gene_map"), option("strip_suffix"))));
}

}  // namespace ontosim
