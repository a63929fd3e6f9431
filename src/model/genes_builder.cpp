#include "model/genes_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "base/limits.hpp"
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

Target target_of(std::string_view id, const Ontology& ontology) {
  const Index found = ontology.find(id);
  if (found == kNone) return {{}, "dropped, to a term that is not in the ontology"};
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

std::pair<std::string_view, std::string_view> database_and_id(std::string_view reference) {
  const std::size_t colon = reference.find(':');
  if (colon == std::string_view::npos) return {{}, reference};
  return {reference.substr(0, colon), reference.substr(colon + 1)};
}

std::string prefixed(std::string_view database, std::string_view id) {
  if (database.empty()) std::tie(database, id) = database_and_id(id);
  if (database.empty() || (id.starts_with(database) && id.substr(database.size()).starts_with(':'))) {
    return std::string(id);
  }
  return std::string(database).append(":").append(id);
}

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

Index GenesBuilder::find_or_add(const GeneRecord& record) {
  if (last_gene_ != kNone && genes_[last_gene_].id == record.id &&
      genes_[last_gene_].database == record.database)
    return last_gene_;
  last_gene_ = find(record.database, record.id);
  if (last_gene_ != kNone) return last_gene_;
  if (genes_.size() == limits::kGenes) {
    throw InputError(fmt::format(
        "the data hold more than the limit of {} genes. Choose an organism with --taxon, or split the file.",
        with_commas(limits::kGenes)));
  }
  last_gene_ = to_index(genes_.size());
  genes_.push_back({.database = texts_.keep(record.database), .id = texts_.keep(record.id)});
  if (!by_bare_id_.emplace(bare_id(genes_.back().id), last_gene_).second)
    by_prefixed_id_.emplace(prefixed(record.database, record.id), last_gene_);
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
  if (record.aliases.empty() && record.cross_references.empty()) return;
  for (const std::string_view alias : split_list(record.aliases, '|')) add_name(alias, gene, NameRank::alias);
  for (const std::string_view reference : split_list(record.cross_references, '|')) {
    add_name(reference, gene, NameRank::other_id);
    // A bare number says nothing about its database: MIM:138670 must not pass for gene 138670.
    const std::string_view id = database_and_id(reference).second;
    if (!all_digits(id)) add_name(id, gene, NameRank::other_id);
  }
}

void GenesBuilder::annotate(const GeneRecord& gene, std::string_view term, std::string_view evidence,
                            bool negated) {
  ++rows_;
  if (other_taxon(gene)) return;
  const Index number = find_or_add(gene);
  if (const Index earlier = std::exchange(genes_[number].source, source_);
      earlier != source_ && earlier != 0) {
    gene_tally_.add("joined with the gene of that ID in an earlier file", gene.id);
    add_names(number, gene);
  }
  if (negated) return tally_.add("dropped, with the qualifier NOT");
  annotations_.push_back({number, term_ids_(term), evidence_(evidence)});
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
  std::vector<Row> further;
  for (std::size_t i = looked_up_; i < annotations_.size(); ++i) {
    Row& row = annotations_[i];
    const auto& [terms, remark] = targets[row.term];
    if (remark != nullptr) tally_.add(remark, ids[row.term]);
    row.term = terms.empty() ? kNone : terms.front();
    if (terms.empty()) continue;
    for (const Index term : std::span(terms).subspan(1)) further.push_back({row.gene, term, row.evidence});
    genes_[row.gene].annotated = true;
    ++used_rows_;
  }
  annotations_.insert(annotations_.end(), further.begin(), further.end());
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
  look_up_terms(ontology);
  if (rows_ == 0) throw InputError(fmt::format("{} holds no annotation. Was it downloaded whole?", source));
  if (taxa_.needs_choice() || (used_rows_ == 0 && taxa_.lacks_chosen())) {
    throw InputError(fmt::format("{} {}holds {}. Choose with --taxon.", source,
                                 taxa_.needs_choice() ? "" : "is whole, but lacks that taxon. It ",
                                 taxa_.describe()));
  }
  const bool usable = used_rows_ > 0;
  Notes own{fmt::format("{}: {} of {} used", source, with_commas(used_rows_), counted(rows_, "row"))};
  report(source, own);
  if (!usable) throw InputError(fmt::format("{}. No row is left: check --ontology.", fmt::join(own, "; ")));
  notes.insert(notes.end(), own.begin(), own.end());
}

void GenesBuilder::end_names(std::string_view source, Notes& notes) {
  if (rows_ == 0) throw InputError(fmt::format("{} holds no gene name. Was it downloaded whole?", source));
  notes.push_back(
      fmt::format("{}: {}, {} of them annotated", source, counted(rows_, "gene"), with_commas(used_rows_)));
  report(source, notes);
}

std::string GenesBuilder::taxa() const {
  std::set<std::string_view> present;
  for (const Gene& gene : genes_) {
    if (gene.annotated && !gene.taxon.empty()) present.insert(gene.taxon);
  }
  return fmt::format("{}", fmt::join(present, ","));
}

std::pair<Strings, Lists<Annotation>> GenesBuilder::annotations_by(std::span<const Index> number,
                                                                   std::size_t genes) const {
  // A code of dropped rows alone is no part of the data set, nor of its fingerprint.
  Interner used;
  std::vector<Index> code(evidence_.strings().size(), kNone);
  for (const Row& row : annotations_) {
    if (row.term != kNone && code[row.evidence] == kNone)
      code[row.evidence] = used(evidence_.strings()[row.evidence]);
  }
  const Interner::Sorted codes = used.sorted();
  const Lists<Annotation> rows = group_into_lists<Annotation>(genes, [&](auto emit) {
    for (const Row& row : annotations_) {
      if (row.term != kNone && !genes_[row.gene].dropped)
        emit(number[row.gene], Annotation{row.term, codes.numbers[code[row.evidence]]});
    }
  });
  ListsBuilder<Annotation> sets;
  sets.reserve(rows.values.size());
  for (std::size_t gene = 0; gene < genes; ++gene) {
    for (const Annotation annotation : rows[gene]) sets.push(annotation);
    sets.close_set();
  }
  return {make_strings(codes.texts), sets.finish()};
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
  parallel_for(2, execution, "reading", [&](std::size_t task, unsigned) {
    if (task == 0) genes.lookup = NameIndex::build(std::move(names_));
    if (task == 1) std::tie(genes.evidence_codes, genes.annotations) = annotations_by(number, order.size());
  });
  return genes;
}

}  // namespace ontosim
