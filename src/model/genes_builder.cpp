#include "model/genes_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include <tuple>
#include "base/limits.hpp"

namespace ontosim {
namespace {

// The ID without any prefix.
std::string_view bare_id(std::string_view id) { return id.substr(id.rfind(':') + 1); }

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

GenesBuilder::Target GenesBuilder::find_term(std::string_view id) {
  if (const auto known = terms_.find(id); known != terms_.end()) return known->second;
  const Index found = ontology_.find(id);
  if (found == kNone) return {{}, "dropped, to a term that is not in the ontology"};
  Target target{ontology_.replaced_by[found], "moved from an obsolete term to its replacement"};
  if (ontology_.obsolete[found] == 0) {
    const bool is_own = equal_folded(ontology_.ids[found], id) || ontology_.lookup.find(id).empty();
    target = {{&live_terms_.emplace_back(found), 1},
              is_own ? nullptr : "moved from an alternative ID to its term"};
  } else if (target.terms.empty()) {
    target.remark = "dropped, to an obsolete term without a replacement";
  }
  return terms_.emplace(id, target).first->second;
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
  genes_.push_back({.database = std::string(record.database),
                    .id = std::string(record.id),
                    .taxon = std::string(record.taxon)});
  if (!by_bare_id_.emplace(bare_id(record.id), last_gene_).second)
    by_prefixed_id_.emplace(prefixed(record.database, record.id), last_gene_);
  add_names(last_gene_, record);
  return last_gene_;
}

void GenesBuilder::add_names(Index gene, const GeneRecord& record) {
  if (genes_[gene].symbol.empty()) genes_[gene].symbol = record.symbol;
  if (genes_[gene].description.empty()) genes_[gene].description = record.description;
  if (genes_[gene].taxon.empty()) genes_[gene].taxon = record.taxon;
  if (!record.symbol.empty()) names_.push_back({std::string(record.symbol), gene, NameRank::symbol});
  if (record.aliases.empty() && record.cross_references.empty()) return;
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
  const Index number = find_or_add(gene);
  Gene& own = genes_[number];
  if (const Index earlier = std::exchange(own.source, source_); earlier != source_ && earlier != 0) {
    gene_tally_.add("joined with the gene of that ID in an earlier file", gene.id);
    add_names(number, gene);
  }
  if (negated) return tally_.add("dropped, with the qualifier NOT");
  const auto [targets, remark] = find_term(term);
  if (remark != nullptr) tally_.add(remark, term);
  if (targets.empty()) return;
  for (const Index target : targets) own.annotations.push_back({target, evidence_(evidence)});
  own.annotated = true;
  ++used_rows_;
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

void GenesBuilder::end_annotations(std::string_view source, Notes& notes) {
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

Genes GenesBuilder::finish() {
  std::vector<Index> order;
  for (Index gene = 0; gene < genes_.size(); ++gene) {
    Gene& whole = genes_[whole_gene(gene)];
    const Gene& own = genes_[gene];
    if (own.folded_into == kNone) {
      order.push_back(gene);
      continue;
    }
    whole.annotations.insert(whole.annotations.end(), own.annotations.begin(), own.annotations.end());
    if (whole.symbol.empty()) whole.symbol = own.symbol;
  }
  std::ranges::sort(order, {}, [&](Index i) {
    return std::tuple<std::size_t, std::string_view, std::string_view>(genes_[i].id.size(), genes_[i].id,
                                                                       genes_[i].database);
  });
  std::vector<Index> number(genes_.size());
  for (Index i = 0; i < order.size(); ++i) number[order[i]] = i;
  for (Index gene = 0; gene < genes_.size(); ++gene) {
    names_.push_back({genes_[gene].id, gene, NameRank::id});
    if (!genes_[gene].database.empty())
      names_.push_back({genes_[gene].database + ":" + genes_[gene].id, gene, NameRank::id});
  }
  for (NameIndex::Entry& entry : names_) entry.item = number[whole_gene(entry.item)];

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
