// The Gene Ontology Consortium's descriptions of GAF, GPAD and GPI, NCBI's README for its gene files, and
// the Human Phenotype Ontology's for phenotype.hpoa, and TAIR's README for ATH_GO_GOSLIM.txt.
#include "io/sources/row_formats.hpp"

#include <algorithm>
#include <array>

#include "io/data_sets/bundled.hpp"

namespace ontosim {
namespace {

// NCBI writes a dash in an empty field.
std::string_view field_at(Fields fields, std::size_t column) {
  const std::string_view text = column < fields.size() ? trim(fields[column]) : std::string_view{};
  return text == "-" ? std::string_view{} : text;
}

bool has_prefix(Fields fields, std::size_t column, std::string_view prefix = {}) {
  const std::string_view text = field_at(fields, column);
  const std::size_t colon = text.find(':');
  return colon != std::string_view::npos && (prefix.empty() || equal_folded(text.substr(0, colon), prefix));
}

bool is_taxon(Fields fields, std::size_t column) {
  return has_prefix(fields, column, "taxon") || has_prefix(fields, column, "NCBITaxon");
}

bool starts_with_numbers(Fields fields) {
  return all_digits(field_at(fields, 0)) && all_digits(field_at(fields, 1));
}

bool fits_gaf(Fields f) {
  return has_prefix(f, 4) && (is_taxon(f, 12) || (is_evidence(field_at(f, 6)) && field_at(f, 8).size() == 1));
}

bool fits_gpad_1(Fields f) { return !has_prefix(f, 0) && has_prefix(f, 3) && has_prefix(f, 5, "ECO"); }
bool fits_gpad_2(Fields f) { return has_prefix(f, 0) && has_prefix(f, 3) && has_prefix(f, 5, "ECO"); }
bool fits_hpoa(Fields f) { return has_prefix(f, 0) && has_prefix(f, 3, "HP") && f.size() > 6; }

bool fits_old_hpoa(Fields f) {
  return is_among(field_at(f, 0), "OMIM ORPHA ORPHANET DECIPHER") && has_prefix(f, 4, "HP") && f.size() > 6;
}
bool fits_tair(Fields f) {
  return has_prefix(f, 5, "GO") && field_at(f, 7).size() == 1 && is_evidence(field_at(f, 9));
}

bool fits_gene2go(Fields f) {
  return starts_with_numbers(f) && has_prefix(f, 2, "GO") &&
         is_among(folded(field_at(f, 7)), "process function component");
}

bool fits_gene_info(Fields f) {
  const auto is_term = [&](std::size_t column) { return has_prefix(f, column, "GO"); };
  return starts_with_numbers(f) && f.size() > 5 && (trim(f[5]) == "-" || has_prefix(f, 5)) &&
         std::ranges::none_of(std::array<std::size_t, 4>{2, 3, 4, 5}, is_term);
}

bool fits_gpi_1_1(Fields f) { return !has_prefix(f, 0) && is_taxon(f, 5); }
bool fits_gpi_1_2(Fields f) { return is_taxon(f, 6); }
bool fits_gpi_2(Fields f) { return has_prefix(f, 0) && is_taxon(f, 5); }

// clang-format off
constexpr std::array kRowFormats{
    RowFormat{.kind = "hpoa", .title = "HPO annotation (before 2021)", .fits = fits_old_hpoa, .fewest = 7, .usual = "14",
              .database = 0, .id = 1, .description = 2, .qualifier = 3, .term = 4, .evidence = 6, .frequency = 8, .aspect = 10},
    RowFormat{.kind = "tair", .title = "TAIR", .fits = fits_tair, .fewest = 10, .usual = "15",
              .id = 0, .qualifier = 3, .term = 5, .evidence = 9},
    RowFormat{.kind = "gaf", .title = "GAF", .fits = fits_gaf, .fewest = 7, .usual = "15 to 17",
              .database = 0, .id = 1, .symbol = 2, .description = 9, .aliases = 10, .taxon = 12,
              .qualifier = 3, .term = 4, .evidence = 6, .type = 11, .isoform = 16},
    RowFormat{.kind = "gpad", .title = "GPAD 1", .fits = fits_gpad_1, .fewest = 6, .usual = "12",
              .database = 0, .id = 1, .qualifier = 2, .term = 3, .evidence = 5, .properties = 11},
    RowFormat{.kind = "gpad", .title = "GPAD 2", .fits = fits_gpad_2, .fewest = 6, .usual = "12",
              .id = 0, .qualifier = 1, .term = 3, .evidence = 5, .relation = 2, .properties = 11},
    RowFormat{.kind = "gene2go", .title = "gene2go", .fits = fits_gene2go, .fewest = 5, .usual = "8",
              .implied_database = "NCBIGene", .all_taxa = true,
              .id = 1, .taxon = 0, .qualifier = 4, .term = 2, .evidence = 3},
    RowFormat{.kind = "hpoa", .title = "HPO annotation", .fits = fits_hpoa, .fewest = 6, .usual = "12",
              .id = 0, .description = 1, .qualifier = 2, .term = 3, .evidence = 5, .frequency = 7, .aspect = 10},
    RowFormat{.kind = "gene_info", .title = "gene_info", .fits = fits_gene_info, .fewest = 6, .usual = "16",
              .implied_database = "NCBIGene",
              .id = 1, .symbol = 2, .description = 8, .aliases = 4, .more_aliases = 3, .references = 5, .taxon = 0,
              .type = 9, .official_symbol = 10},
    RowFormat{.kind = "gpi", .title = "GPI 1.1", .fits = fits_gpi_1_1, .fewest = 6, .usual = "9",
              .id = 0, .symbol = 1, .description = 2, .aliases = 3, .references = 7, .parent = 6, .taxon = 5,
              .type = 4},
    RowFormat{.kind = "gpi", .title = "GPI 1.2", .fits = fits_gpi_1_2, .fewest = 7, .usual = "10",
              .database = 0, .id = 1, .symbol = 2, .description = 3, .aliases = 4, .references = 8,
              .parent = 7, .taxon = 6, .type = 5},
    RowFormat{.kind = "gpi", .title = "GPI 2", .fits = fits_gpi_2, .fewest = 6, .usual = "11",
              .id = 0, .symbol = 1, .description = 2, .aliases = 3, .references = 9, .parent = 7, .taxon = 5,
              .type = 4}};
// clang-format on

// "taxon:9606|taxon:562": the first is the gene's own.
std::string_view own_taxon(std::string_view taxa) {
  const std::string_view first = taxa.substr(0, taxa.find('|'));
  return first.substr(first.find(':') + 1);
}

const StringMap<std::string_view>& codes_by_eco_term() {
  static const StringMap<std::string_view> kCodes = [] {
    StringMap<std::string_view> codes;
    for (const std::string_view line : split_list(bundled_evidence_codes(), '\n'))
      codes.emplace(line.substr(0, line.find('\t')), line.substr(line.find('\t') + 1));
    return codes;
  }();
  return kCodes;
}

// "go_evidence=IEA", or "comment=go_evidence:IEA".
std::string_view stated_evidence(std::string_view properties) {
  constexpr std::string_view kKey = "go_evidence";
  const std::size_t key = properties.find(kKey);
  if (key == std::string_view::npos) return {};
  const std::string_view rest = properties.substr(std::min(key + kKey.size() + 1, properties.size()));
  const std::string_view code = trim(rest.substr(0, rest.find('|')));
  return is_evidence_code(code) ? code : std::string_view();
}

// The Relation Ontology's terms, as the description of GPAD 2 lists them.
Qualifier qualifier_in(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  if (text.starts_with("RO:")) {
    if (text == "RO:0002326") return kContributesTo;
    if (text == "RO:0002325") return kColocalizesWith;
    return is_among(text.substr(3), "0002263 0002264 0004032 0004033 0004034 0004035") ? kActsUpstream
                                                                                       : kPlainClaim;
  }
  if (text.size() < std::string_view("acts_upstream").size()) return kPlainClaim;
  if (has("upstream")) return kActsUpstream;
  if (has("contributes")) return kContributesTo;
  return has("colocalizes") ? kColocalizesWith : kPlainClaim;
}

// None of n patients, 0%, or the term "Excluded".
bool is_never_seen(std::string_view frequency) {
  const std::size_t end = frequency.find_first_of("/%");
  return frequency == "HP:0040285" || equal_folded(frequency, "excluded") ||
         (end != std::string_view::npos && parse_number(trim(frequency.substr(0, end))) == 0);
}

}  // namespace

AnnotationRecord annotation_of(std::string_view term, std::string_view evidence, std::string_view qualifiers,
                               std::string_view frequency) {
  AnnotationRecord annotation{.term = term, .evidence = evidence, .qualifier = qualifier_in(qualifiers)};
  if (!frequency.empty() && term.starts_with("HP:") && is_never_seen(frequency))
    annotation.standing = AnnotationRecord::Standing::never_seen;
  if (is_negated(qualifiers)) annotation.standing = AnnotationRecord::Standing::negated;
  return annotation;
}

bool RowFormat::read(Fields fields, GeneSink& genes) const {
  const auto at = [&](std::size_t column) { return field_at(fields, column); };
  GeneRecord gene{database == kAbsent ? implied_database : at(database),
                  at(id),
                  at(symbol),
                  at(description),
                  own_taxon(at(taxon)),
                  at(aliases),
                  at(references),
                  at(parent),
                  at(type),
                  at(isoform),
                  at(official_symbol)};
  if (gene.id.empty() || (annotates() && at(term).empty())) return false;
  // Diseases of several catalogues share one file, and go by their whole IDs.
  std::string disease;
  if (kind == "hpoa" && !gene.database.empty()) {
    disease = prefixed(gene.database, database_and_id(gene.id).second);
    gene.id = disease;
    gene.database = {};
  }
  if (gene.database.empty() && kind != "hpoa") std::tie(gene.database, gene.id) = database_and_id(gene.id);
  if (annotates()) {
    const std::string_view stated = stated_evidence(at(properties));
    AnnotationRecord annotation = annotation_of(
        at(term), stated.empty() ? evidence_code(at(evidence)) : stated, at(qualifier), at(frequency));
    if (relation != kAbsent) annotation.qualifier = qualifier_in(at(relation));
    if (annotation.standing == AnnotationRecord::Standing::stated && at(aspect).size() == 1 &&
        !is_among(folded(at(aspect)), "p o"))
      annotation.standing = AnnotationRecord::Standing::no_phenotype;
    genes.annotate(gene, annotation);
    return true;
  }
  const std::string all_aliases = std::string(gene.aliases).append("|").append(at(more_aliases));
  gene.aliases = all_aliases;
  genes.name(gene);
  return true;
}

const RowFormat* format_of_row(Fields fields) {
  const auto* found =
      std::ranges::find_if(kRowFormats, [&](const RowFormat& format) { return format.fits(fields); });
  return found == kRowFormats.end() ? nullptr : &*found;
}

const RowFormat* declared_format(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kDeclarations{
      {{"!gaf-version", "GAF"},
       {"!gpa-version", "GPAD 1"},
       {"!gpad-version", "GPAD 2"},
       {"!gpi-version", "GPI 1.2"},
       {"#tax_id\tGeneID\tGO_ID", "gene2go"}}};
  for (const auto& [start, title] : kDeclarations) {
    if (equal_folded(line.substr(0, start.size()), start))
      return &*std::ranges::find(kRowFormats, title, &RowFormat::title);
  }
  return nullptr;
}

bool is_negated(std::string_view qualifiers) {
  const auto is_gap = [&](std::size_t at) {
    return at >= qualifiers.size() || !is_alphanumeric(qualifiers[at]);
  };
  for (std::size_t at = 0; at + 3 <= qualifiers.size(); ++at) {
    if (fold(qualifiers[at]) == 'n' && is_gap(at - 1) && is_gap(at + 3) &&
        equal_folded(qualifiers.substr(at, 3), "not"))
      return true;
  }
  return false;
}

bool is_evidence(std::string_view text) { return is_evidence_code(text) || text.starts_with("ECO:"); }

std::string_view evidence_code(std::string_view evidence) {
  if (!evidence.starts_with("ECO:")) return evidence;
  const auto found = codes_by_eco_term().find(evidence);
  return found == codes_by_eco_term().end() ? evidence : found->second;
}

}  // namespace ontosim
