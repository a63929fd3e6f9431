#include "model/genes_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"

namespace ontosim {
namespace {

// The ID without any prefix.
std::string_view bare_id(std::string_view id) { return id.substr(id.rfind(':') + 1); }

// What an ID in a file stands for.
struct Target {
  // The live terms; none if the row is dropped.
  std::vector<Index> terms;
  // Completes "3 rows ...", unless the ID is a live term's own.
  const char* remark = nullptr;
};

// The Human Phenotype Ontology also has terms for inheritance, onset, course and severity. All phenotypes are
// below "Phenotypic abnormality".
bool is_outside_phenotypes(Index term, const Ontology& ontology) {
  constexpr int kLongestPath = 32;
  if (!ontology.ids[term].starts_with("HP:")) return false;
  for (int step = 0; step < kLongestPath && !ontology.parents[term].empty(); ++step) {
    const Index parent = ontology.parents[term].front().target;
    if (ontology.ids[parent] == "HP:0000001") return ontology.ids[term] != "HP:0000118";
    term = parent;
  }
  return false;
}

constexpr const char* kNoPhenotype = "dropped, on inheritance, course or anything else that is no phenotype";

Target target_of(std::string_view id, const Ontology& ontology) {
  const Index found = ontology.find(id);
  if (found == kNone) return {{}, "dropped, to a term that is not in the ontology"};
  if (is_outside_phenotypes(found, ontology)) return {{}, kNoPhenotype};
  if (ontology.obsolete[found] == 0) {
    const bool is_own = equal_folded(ontology.ids[found], id) || ontology.lookup.find(id).empty();
    return {{found}, is_own ? nullptr : "moved from an alternative ID to its term"};
  }
  const std::span<const Index> replacements = ontology.replaced_by[found];
  return {{replacements.begin(), replacements.end()},
          replacements.empty() ? "dropped, to an obsolete term without a replacement"
                               : "moved from an obsolete term to its replacement"};
}

}  // namespace

bool GenesBuilder::other_taxon(const GeneRecord& record) {
  if (taxa_.keeps(record.taxon)) return false;
  ++other_taxon_rows_;
  return true;
}

// An ID without a database is the same gene as that ID with one.
Index GenesBuilder::find(std::string_view database, std::string_view id) const {
  const auto first = by_bare_id_.find(bare_id(id));
  if (first == by_bare_id_.end()) return kNone;
  const Gene& gene = genes_[first->second];
  const std::string whole = prefixed(database, id);
  if (whole == first->first || whole == prefixed(gene.database, gene.id)) return first->second;
  if (const auto later = by_prefixed_id_.find(whole); later != by_prefixed_id_.end()) return later->second;
  return gene.id == id && (gene.database.empty() || database.empty()) ? first->second : kNone;
}

void GenesBuilder::index_id(Index gene) {
  if (!by_bare_id_.emplace(bare_id(genes_[gene].id), gene).second)
    by_prefixed_id_.emplace(prefixed(genes_[gene].database, genes_[gene].id), gene);
}

Index GenesBuilder::find_or_add(const GeneRecord& record) {
  if (last_gene_ != kNone && genes_[last_gene_].id == record.id &&
      genes_[last_gene_].database == record.database)
    return last_gene_;
  last_gene_ = find(record.database, record.id);
  if (last_gene_ != kNone) return last_gene_;
  if (genes_.size() == limits::kGenes) {
    throw InputError(message(
        "the data hold more than the limit of {} genes. Choose an organism with {}, or split the file.",
        with_commas(limits::kGenes), option("taxon")));
  }
  last_gene_ = to_index(genes_.size());
  genes_.push_back({.database = texts_.keep(record.database), .id = texts_.keep(record.id)});
  index_id(last_gene_);
  add_names(last_gene_, record);
  return last_gene_;
}

void GenesBuilder::add_name(std::string_view name, Index gene, NameRank rank) {
  if (!name.empty()) names_.push_back({texts_.keep(name), gene, rank});
}

void GenesBuilder::add_names(Index gene, const GeneRecord& record) {
  if (genes_[gene].symbol.empty()) genes_[gene].symbol = texts_.keep(record.symbol);
  if (genes_[gene].description.empty()) genes_[gene].description = texts_.keep(record.description);
  if (genes_[gene].taxon.empty()) genes_[gene].taxon = texts_.keep(record.taxon);
  add_name(record.symbol, gene, NameRank::symbol);
  if (!record.official_symbol.empty()) {
    add_name(record.official_symbol, gene, NameRank::official_symbol);
    if (!genes_[gene].has_official_symbol) genes_[gene].symbol = names_.back().name;
    genes_[gene].has_official_symbol = true;
  }
  if (!record.former_symbols.empty()) {
    for (const std::string_view former : split_list(record.former_symbols, '|'))
      add_name(former, gene, NameRank::former_symbol);
  }
  if (record.aliases.empty() && record.cross_references.empty()) return;
  for (const std::string_view alias : split_list(record.aliases, '|')) add_name(alias, gene, NameRank::alias);
  for (const std::string_view reference : split_list(record.cross_references, '|'))
    add_reference(reference, gene);
}

// A bare number says nothing about its database: MIM:138670 must not pass for gene 138670. By custom it is
// NCBI's gene ID.
void GenesBuilder::add_reference(std::string_view reference, Index gene) {
  const auto [database, versioned] = database_and_id(reference);
  const std::string_view id = without_version(versioned);
  if (is_among(database, "NCBIGene GeneID NCBI_Gene")) {
    add_name(id, gene, NameRank::id);
    return add_name(prefixed("NCBIGene", id), gene, NameRank::id);
  }
  // Genes::match() takes these prefixes off.
  if (!is_among(database, "Ensembl UniProtKB RefSeq") || all_digits(id))
    add_name(reference, gene, NameRank::other_id);
  if (!all_digits(id)) add_name(id, gene, NameRank::other_id);
}

void GenesBuilder::annotate(const GeneRecord& gene, const AnnotationRecord& annotation) {
  ++rows_;
  if (other_taxon(gene)) return;
  if (!gene.is_gene()) {
    if (!wanted_.of_other_objects)
      return tally_.add(NoteKind::count,
                        message("dropped, of a complex or an RNAcentral sequence, which {} counts as genes",
                                flag("keep_objects")));
    kept_.of_other_objects = true;
  }
  const Index number = find_or_add(gene);
  if (!gene.isoform.empty() && gene.isoform != genes_[number].last_isoform) {
    genes_[number].last_isoform = texts_.keep(gene.isoform);
    add_reference(gene.isoform, number);
  }
  const bool is_from_earlier_file = genes_[number].source != source_ && genes_[number].source != 0;
  genes_[number].source = source_;
  if (is_from_earlier_file) {
    gene_tally_.add("joined with the gene of that ID in an earlier file", gene.id);
    add_names(number, gene);
  }
  using enum AnnotationRecord::Standing;
  if (annotation.standing == negated) return tally_.add("dropped, with the qualifier NOT");
  if (annotation.standing == never_seen)
    return tally_.add("dropped, as its frequency says that it is absent");
  if (annotation.standing == no_phenotype) return tally_.add(kNoPhenotype, annotation.term);
  annotations_.push_back(
      {number, term_ids_(annotation.term), evidence_(annotation.evidence), annotation.qualifier});
  if (annotations_.back().term == limits::kTerms) {
    throw InputError(
        fmt::format("the annotations name more than the limit of {} terms. Is this the right file?",
                    with_commas(limits::kTerms)));
  }
}

void GenesBuilder::look_up_terms(const Ontology& ontology) {
  const std::vector<std::string>& ids = term_ids_.strings();
  std::vector<Target> targets;
  targets.reserve(ids.size());
  for (const std::string& id : ids) targets.push_back(target_of(id, ontology));
  std::vector<Row> replacements;
  for (std::size_t i = looked_up_; i < annotations_.size(); ++i) {
    Row& row = annotations_[i];
    const auto& [terms, remark] = targets[row.term];
    if (remark != nullptr) tally_.add(remark, ids[row.term]);
    if (const std::string& code = evidence_.strings()[row.evidence]; code.starts_with("ECO:"))
      tally_.add("with an ECO term that has no known evidence code, and so stays as it is", code);
    row.term = terms.empty() ? kNone : terms.front();
    if (terms.empty()) continue;
    for (const Index term : std::span(terms).subspan(1))
      replacements.push_back({row.gene, term, row.evidence, row.qualifiers});
    genes_[row.gene].annotated = true;
    ++used_rows_;
  }
  annotations_.insert(annotations_.end(), replacements.begin(), replacements.end());
  looked_up_ = annotations_.size();
  term_ids_ = {};
}

void GenesBuilder::mention(const GeneRecord& gene) {
  if (taxa_.is_chosen(gene.taxon)) find_or_add(gene);
}

void GenesBuilder::report(std::string_view source, Notes& notes) {
  const std::string prefix = fmt::format("{}: ", source);
  tally_.add("dropped, of another taxon", {}, other_taxon_rows_);
  std::exchange(tally_, {}).report(prefix, "row", notes);
  std::exchange(gene_tally_, {}).report(prefix, "ID", notes);
  taxa_.next_file();
  rows_ = used_rows_ = other_taxon_rows_ = 0;
  ++source_;
}

void GenesBuilder::end_annotations(const Ontology& ontology, std::string_view source, Notes& notes) {
  const std::size_t first = looked_up_;
  look_up_terms(ontology);
  const auto lost_rows = static_cast<std::size_t>(std::ranges::count(
      annotations_.begin() + static_cast<std::ptrdiff_t>(first), annotations_.end(), kNone, &Row::term));
  if (expects_ancestors_ || lists_ancestors(ontology, first)) {
    expects_ancestors_ = false;
    kept_.listed_ancestors = wanted_.listed_ancestors;
    if (!wanted_.listed_ancestors) drop_ancestors(ontology, first);
  }
  if (rows_ == 0) throw InputError(fmt::format("{} holds no annotation. Was it downloaded whole?", source));
  if (taxa_.needs_choice() || (used_rows_ == 0 && taxa_.lacks_chosen())) {
    throw InputError(message("{} {}holds {}. Choose with {}.", source,
                             taxa_.needs_choice() ? "" : "is whole, but lacks that taxon. It ",
                             taxa_.describe(), option("taxon")));
  }
  const bool usable = used_rows_ > 0;
  // Rows that say NOT, or are of other taxa, are always dropped. Terms that the ontology lacks should be few.
  const bool are_many_lost = 10 * lost_rows > used_rows_;
  Notes own{{are_many_lost ? NoteKind::caution : NoteKind::description,
             fmt::format("{}: {} of {} used{}", source, with_commas(used_rows_), counted(rows_, "row"),
                         are_many_lost ? ", as many name a term that this ontology lacks or has made obsolete"
                                       : "")}};
  report(source, own);
  if (!usable) throw InputError(message("{}. No row is left: check {}.", joined(own), option("ontology")));
  notes.insert(notes.end(), own.begin(), own.end());
}

void GenesBuilder::end_names(std::string_view source, Notes& notes) {
  if (rows_ == 0) throw InputError(fmt::format("{} holds no gene name. Was it downloaded whole?", source));
  notes.push_back(description(
      fmt::format("{}: {}, {} of them annotated", source, counted(rows_, "gene"), with_commas(used_rows_))));
  report(source, notes);
}

std::string GenesBuilder::taxa() const {
  std::set<std::string_view> present;
  for (const Gene& gene : genes_) {
    if (gene.annotated && !gene.taxon.empty()) present.insert(gene.taxon);
  }
  return fmt::format("{}", fmt::join(present, ","));
}

void GenesBuilder::add_annotations(std::span<const Index> number, Genes& genes) const {
  // A code of dropped rows alone is no part of the data set, nor of its fingerprint.
  Interner used;
  std::vector<Index> code(evidence_.strings().size(), kNone);
  for (const Row& row : annotations_) {
    if (row.term != kNone && code[row.evidence] == kNone)
      code[row.evidence] = used(evidence_.strings()[row.evidence]);
  }
  const Interner::Sorted codes = used.sorted();
  using Qualified = std::pair<Annotation, std::uint8_t>;
  const Lists<Qualified> rows = group_into_lists<Qualified>(genes.size(), [&](auto emit) {
    for (const Row& row : annotations_) {
      if (row.term != kNone && !genes_[row.gene].dropped)
        emit(number[row.gene], Qualified{{row.term, codes.numbers[code[row.evidence]]}, row.qualifiers});
    }
  });
  ListsBuilder<Annotation> sets;
  sets.reserve(rows.values.size());
  std::vector<std::uint8_t> qualifiers;
  std::vector<Qualified> own;
  for (std::size_t gene = 0; gene < genes.size(); ++gene) {
    own.assign(rows[gene].begin(), rows[gene].end());
    std::ranges::sort(own, {}, [](const Qualified& row) {
      return std::uint64_t{row.first.term} << 32 | row.first.evidence;
    });
    for (std::size_t i = 0; i < own.size(); ++i) {
      if (i == 0 || own[i].first != own[i - 1].first) {
        sets.push(own[i].first);
        qualifiers.push_back(0);
      }
      qualifiers.back() |= own[i].second;
    }
    sets.close();
  }
  genes.evidence_codes = make_strings(codes.texts);
  genes.annotations = sets.finish();
  if (knows_qualifiers_) genes.qualifiers = std::move(qualifiers);
}

Genes GenesBuilder::finish(const Execution& execution) {
  std::vector<Index> order;
  for (Index gene = 0; gene < genes_.size(); ++gene) {
    Gene& whole = genes_[whole_gene(gene)];
    const Gene& own = genes_[gene];
    if (own.folded_into == kNone) {
      order.push_back(gene);
      continue;
    }
    if (whole.symbol.empty()) whole.symbol = own.symbol;
  }
  std::ranges::sort(order, [&](Index i, Index j) {
    const Gene& a = genes_[i];
    const Gene& b = genes_[j];
    return a.id.size() != b.id.size() ? a.id.size() < b.id.size()
                                      : std::tie(a.id, a.database) < std::tie(b.id, b.database);
  });
  std::vector<Index> number(genes_.size());
  for (Index i = 0; i < order.size(); ++i) number[order[i]] = i;
  for (Index gene = 0; gene < genes_.size(); ++gene) {
    const Gene& own = genes_[gene];
    number[gene] = number[whole_gene(gene)];
    names_.push_back({own.id, gene, NameRank::id});
    if (!own.database.empty()) add_name(fmt::format("{}:{}", own.database, own.id), gene, NameRank::id);
  }
  for (NameIndex::Entry& entry : names_) entry.item = number[entry.item];

  ListsBuilder<char> ids;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Gene& gene = genes_[order[i]];
    const bool shared = (i > 0 && genes_[order[i - 1]].id == gene.id) ||
                        (i + 1 < order.size() && genes_[order[i + 1]].id == gene.id);
    ids.add(shared ? prefixed(gene.database, gene.id) : std::string(gene.id));
  }
  Genes genes{.ids = {ids.finish()},
              .symbols = make_strings(order, [&](Index i) { return genes_[i].symbol; }),
              .descriptions = make_strings(order, [&](Index i) { return genes_[i].description; })};
  Interner taxa;
  std::vector<Index> taxon_of(order.size());
  std::ranges::transform(order, taxon_of.begin(), [&](Index i) { return taxa(genes_[i].taxon); });
  const Interner::Sorted sorted_taxa = taxa.sorted();
  for (Index& taxon : taxon_of) taxon = sorted_taxa.numbers[taxon];
  genes.taxa = make_strings(sorted_taxa.texts);
  genes.taxon_of = std::move(taxon_of);
  parallel_for(2, execution, "reading", [&](std::size_t task, unsigned) {
    if (task == 0) genes.lookup = NameIndex::build(std::move(names_));
    if (task == 1) add_annotations(number, genes);
  });
  return genes;
}

}  // namespace ontosim
