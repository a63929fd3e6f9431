#include "io/sources/table_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "io/columns.hpp"
#include "io/sources/row_formats.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kSampledCells = 200;
constexpr std::size_t kPlannedColumns = 200;

// Headers as header_key() gives them, the likeliest first.
constexpr std::string_view kGeneHeaders =
    "query queryname qpid genestableid ensemblgeneid geneid gid entry gene genes ncbigeneid entrezid "
    "entrezgeneid locus "
    "locustag orf seqname sequencename proteinid protein proteinaccession accession transcriptid transcript "
    "id "
    "genesymbol symbol genename";
constexpr std::string_view kSymbolHeaders =
    "preferredname hgncsymbol mgisymbol genesymbol symbol genename externalgenename genenamesprimary";
constexpr std::string_view kTermHeaders =
    "go gos goid goids goterm goterms term terms termid gotermaccession geneontologyids goannotations hpoid";
constexpr std::string_view kEvidenceHeaders = "evidence evidencecode gotermevidencecode golinkagetype";
constexpr std::string_view kTaxonHeaders = "taxid taxon taxonid organismid";
// Prose may mention other terms than the row's own.
constexpr std::array<std::string_view, 5> kProseWords{"definition", "desc", "comment", "note", "functioncc"};

// A tool is known by one of its headers.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kToolHeaders{
    {{"emapper", "seedortholog seedeggnogortholog"},
     {"pannzer", "qpid"},
     {"biomart", "genestableid ensemblgeneid"},
     {"uniprot", "entry"},
     {"blast2go", "seqname"}}};

template <class Holds>
bool mostly(std::span<const std::string_view> cells, const Holds& holds) {
  return !cells.empty() && 2 * static_cast<std::size_t>(std::ranges::count_if(cells, holds)) >= cells.size();
}

bool is_phrase(std::string_view cell) { return cell.find(' ') != std::string_view::npos; }

bool is_qualifier(std::string_view cell) {
  return (cell.starts_with("NOT") && is_negated(cell)) || cell.starts_with("acts_upstream") ||
         is_among(cell,
                  "enables contributes_to involved_in located_in part_of is_active_in colocalizes_with");
}

bool is_aspect(std::string_view cell) { return is_among(cell, "BP MF CC P F C"); }
bool is_fraction(std::string_view cell) {  // Some genes have IDs such as 4932.1001, but no score is so large.
  constexpr double kLargestScore = 1000;
  return !all_digits(cell) && parse_number(cell).value_or(kLargestScore) < kLargestScore;
}

bool is_sequence_name(std::string_view cell) {
  const std::string lower = folded(cell);
  const std::string_view stem = std::string_view(lower).substr(0, lower.find_last_not_of("0123456789_") + 1);
  return is_among(stem, "chr chrx chry chrm chromosome scaffold") ||
         cell.find_first_not_of("IVX") == std::string_view::npos;
}

bool counts_rows(std::span<const std::string_view> cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i] != std::to_string(i + (cells[0] == "0" ? 0 : 1))) return false;
  }
  return cells.size() > 1;
}

std::size_t distinct_count(std::vector<std::string_view> cells) {
  sort_unique(cells);
  return cells.size();
}

}  // namespace

bool is_blank(std::string_view cell) {
  return cell.empty() || cell == "-" || cell == "NA" || cell == "." || cell == "#N/A" || cell == "nan" ||
         cell == "---NA---";
}

TablePlan::TablePlan(const Sheet& cells, const Ontology& ontology, const TableOptions& options)
    : sheet(cells), scanner(ontology) {
  if (!has_ids()) scanner.take_names();
  find_rows(header_row(options));
  for (const std::string& typed : options.term_columns) term_columns.push_back(named(typed));
  if (term_columns.empty()) find_term_columns();
  if (term_columns.empty()) return;
  std::ranges::sort(term_columns);

  evidence_column = headed(kEvidenceHeaders);
  qualifier_column = headed("qualifier negation relation");
  taxon_column = headed(kTaxonHeaders);
  frequency_column = headed("frequency");
  for (std::size_t column = 1; column < columns_; ++column) {
    const std::vector<std::string_view> filled = sample(column);
    if (!evidence_column && !filled.empty() && std::ranges::all_of(filled, is_evidence))
      evidence_column = column;
    if (!qualifier_column && mostly(filled, is_qualifier)) qualifier_column = column;
  }
  find_gene_column();
  kind = recognise_kind();
  if (kind == "gmt") {
    gene_column = has_descriptions() ? 2 : 1;
    term_columns.resize(1);
    evidence_column = qualifier_column = std::nullopt;
  }
  if (!options.gene_column.empty()) gene_column = named(options.gene_column);
  if (!options.gene_column.empty() && kind == "term-list") kind = "table";
  symbol_column = headed(kSymbolHeaders);
}

bool TablePlan::has_ids() const {
  constexpr std::size_t kRowsSearched = 2000;
  for (std::size_t row = 0; row < std::min(kRowsSearched, sheet.rows()); ++row) {
    for (std::size_t column = 0; column < std::min(kPlannedColumns, sheet.width(row)); ++column) {
      const std::string_view cell = sheet.cell(row, column);
      if (scanner.holds_term(cell) || (row < kSampledCells && header_key(cell) == "goid")) return true;
    }
  }
  return false;
}

// Above the first row with a term stand titles, the header, and genes without terms.
std::optional<std::size_t> TablePlan::header_row(const TableOptions& options) const {
  if (sheet.headed()) return *sheet.headed() ? std::optional(0) : std::nullopt;
  constexpr std::size_t kRowsAbove = 100;
  const auto is_header_word = [&](std::string_view cell) {
    const std::string key = header_key(cell);
    const auto is_typed = [&](const std::string& typed) {
      return !all_digits(typed) && header_key(typed) == key;
    };
    return !key.empty() &&
           (is_among(key, kGeneHeaders) || is_among(key, kTermHeaders) || key.starts_with("geneontology") ||
            is_typed(options.gene_column) || std::ranges::any_of(options.term_columns, is_typed));
  };
  std::optional<std::size_t> header;
  for (std::size_t row = 0; row < std::min(kRowsAbove, sheet.rows()); ++row) {
    bool has_word = false;
    bool has_term = false;
    bool has_number = false;
    for (std::size_t column = 0; column < std::min(kPlannedColumns, sheet.width(row)); ++column) {
      has_word = has_word || is_header_word(sheet.cell(row, column));
      has_number = has_number || sheet.number(row, column);
      has_term = has_term || scanner.holds_term(sheet.cell(row, column));
    }
    if (has_term && !sheet.cell(row, 0).starts_with('#')) break;
    if (has_word && !has_number && sheet.width(row) > (header ? sheet.width(*header) : 1)) header = row;
  }
  return header;
}

void TablePlan::find_rows(std::optional<std::size_t> header) {
  for (auto row = static_cast<Index>(header ? *header + 1 : 0); row < sheet.rows(); ++row) {
    const std::string_view first = sheet.cell(row, 0);
    const bool repeats_header =
        header && first == sheet.cell(*header, 0) && sheet.cell(row, 1) == sheet.cell(*header, 1);
    if (!sheet.headed() && (first.starts_with('#') || first.starts_with('!') || repeats_header)) continue;
    rows.push_back(row);
    columns_ = std::max(columns_, std::min(kPlannedColumns, sheet.width(row)));
  }
  if (!header) return;

  // R's write.table gives the column of row names no header. A list of terms may also run past the header.
  const std::size_t width = sheet.width(*header);
  const auto one_wider = [&](Index row) { return sheet.width(row) == width + 1; };
  if (!sheet.headed() && std::ranges::all_of(rows, one_wider)) headers_.emplace_back();
  for (std::size_t column = 0; column < std::min(kPlannedColumns, width); ++column)
    headers_.push_back(sheet.cell(*header, column));
  columns_ = std::max(columns_, headers_.size());
  std::ranges::transform(headers_, std::back_inserter(keys_), header_key);
}

bool TablePlan::is_prose(std::size_t column) const {
  return column < keys_.size() && std::ranges::any_of(kProseWords, [&](std::string_view word) {
           return keys_[column].find(word) != std::string::npos;
         });
}

void TablePlan::find_term_columns() {
  constexpr std::size_t kRowsSearched = 100'000;
  for (std::size_t column = 0; column < columns_; ++column) {
    // Distinct cells count, since a word such as "unknown" may fill most of a column.
    std::set<std::string_view> seen;
    std::size_t with_terms = 0;
    std::size_t others = 0;
    const std::vector<std::string_view> first = sample(column);
    const bool attributes = column == kGffAttributes && mostly(first, [](auto cell) {
                              return cell.starts_with("ID=") || cell.starts_with("Parent=");
                            });
    for (const Index row : std::span(rows).first(std::min(kRowsSearched, rows.size()))) {
      const std::string_view cell = sheet.cell(row, column);
      // Blast2GO mixes enzyme codes with its terms.
      if (is_blank(cell) || cell.starts_with("EC:") || !seen.insert(cell).second) continue;
      ++(scanner.holds_term(cell, has_bare_terms(column)) ? with_terms : others);
      if (seen.size() >= kSampledCells && !attributes) break;
    }
    if (with_terms > 0)
      (attributes || (2 * with_terms >= others && !is_prose(column)) ? term_columns : passed_over)
          .push_back(column);
  }
  if (term_columns.empty() && passed_over.size() == 1 && is_prose(passed_over.front()) &&
      !scanner.takes_names())
    std::swap(term_columns, passed_over);
}

void TablePlan::find_gene_column() {
  const auto headed_genes = headed(kGeneHeaders);
  if (headed_genes && !(keys_[*headed_genes] == "id" && counts_rows(sample(*headed_genes)) && columns_ > 2)) {
    gene_column = *headed_genes;
    return;
  }
  const auto unfit = [&](Index column) {
    const std::vector<std::string_view> cells = sample(column);
    const bool is_taken = is_term_column(column) || cells.empty() || column == evidence_column ||
                          column == qualifier_column || column == taxon_column;
    const bool numbers = mostly(cells, all_digits);
    const bool is_taxon = numbers && cells.size() > 1 && distinct_count(cells) == 1;
    const bool is_kind =
        mostly(cells,
               [](auto cell) { return is_aspect(cell) || cell == "UniProtKB" || is_sequence_name(cell); }) ||
        (column < keys_.size() && is_among(keys_[column], "chr chrom chromosome species organism"));
    const bool row_names = numbers && column == 0 && !keys_.empty() && keys_.front().empty();
    return std::tuple(is_taken, mostly(cells, is_fraction), is_kind || is_taxon,
                      column == 0 && counts_rows(cells), mostly(cells, is_phrase) || is_prose(column),
                      row_names);
  };
  gene_column = std::ranges::min(indices(columns_), {}, unfit);
}

bool TablePlan::is_gene_set_file() const {
  const bool ragged =
      std::ranges::any_of(rows, [&](Index row) { return sheet.width(row) != sheet.width(rows.front()); });
  const auto is_attribute = [&](std::size_t column) {
    return column == evidence_column || column == qualifier_column ||
           mostly(sample(column), [](auto cell) { return is_aspect(cell) || is_fraction(cell); });
  };
  // "gene, term, description" has its term second, too, but a phrase third.
  return headers_.empty() && columns_ > 2 && term_columns.back() <= 1 &&
         (term_columns.front() == 0 || (ragged && columns_ > 3)) && (ragged || !is_attribute(1)) &&
         !is_attribute(2) && !mostly(sample(2), is_phrase);
}

// People often leave a GMT's description out.
bool TablePlan::has_descriptions() const {
  const std::vector<std::string_view> second = sample(1);
  const auto is_word = [](std::string_view cell) {
    return std::ranges::all_of(cell, [](char c) { return c >= 'a' && c <= 'z'; });
  };
  const bool words_before_ids = mostly(second, is_word) && !mostly(sample(2), is_word);
  return 2 * second.size() <= std::min(rows.size(), kSampledCells) || words_before_ids ||
         (second.size() > 2 && distinct_count(second) == 1) || mostly(second, [&](std::string_view cell) {
           return is_phrase(cell) || is_aspect(cell) || cell.starts_with("http") ||
                  equal_folded(cell, "na") || scanner.holds_term(cell);
         });
}

std::string_view TablePlan::recognise_kind() const {
  const auto first_holds = [&](std::size_t column, std::string_view part) {
    return mostly(sample(column),
                  [&](std::string_view cell) { return cell.find(part) != std::string_view::npos; });
  };
  if (is_term_column(gene_column) || headed(kRawHeaders) || headed(kAdjustedHeaders) ||
      mostly(sample(gene_column), is_fraction)) {
    if (term_columns.front() <= gene_column) return "term-list";
  }
  for (const auto& [tool, keys] : kToolHeaders) {
    if (headed(keys)) return tool;
  }
  if (is_gene_set_file()) return "gmt";
  if (headers_.empty()) {
    if (term_columns.front() == kGffAttributes && first_holds(kGffAttributes, "=")) return "gff3";
    if (term_columns.front() == 13) return "interproscan";
    if (first_holds(0, "|UniProtKB=")) return "panther";
    if (columns_ == 3 && term_columns == std::vector<std::size_t>{1} && mostly(sample(2), is_phrase))
      return "blast2go";
  }
  std::vector<std::string> terms;
  const auto has_list = [&](Index row) {
    terms_at(row, terms);
    return terms.size() > 1;
  };
  if (columns_ > term_columns.size() + 1) return "table";
  return std::ranges::any_of(std::span(rows).first(std::min(kSampledCells, rows.size())), has_list)
             ? "id2gos"
             : "two-column";
}

void TablePlan::terms_at(Index row, std::vector<std::string>& terms) const {
  terms.clear();
  for (const std::size_t column : term_columns)
    scanner.scan(sheet.cell(row, column), has_bare_terms(column), terms);
  // A list that was split at its own commas runs on past any planned column.
  if (term_columns.back() != kPlannedColumns - 1) return;
  for (std::size_t column = kPlannedColumns; column < sheet.width(row); ++column)
    scanner.scan(sheet.cell(row, column), false, terms);
}

std::optional<std::size_t> TablePlan::headed(std::string_view keys) const {
  for (const std::string_view key : split_list(keys, ' ')) {
    const auto column = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
    if (column < keys_.size() && !is_term_column(column)) return column;
  }
  return std::nullopt;
}

bool TablePlan::is_term_column(std::size_t column) const {
  return std::ranges::find(term_columns, column) != term_columns.end();
}

bool TablePlan::has_bare_terms(std::size_t column) const {
  return column < keys_.size() && keys_[column] == "goid";
}

std::vector<std::string_view> TablePlan::sample(std::size_t column) const {
  std::vector<std::string_view> cells;
  for (auto row = rows.begin(); row != rows.end() && cells.size() < kSampledCells; ++row) {
    if (!is_blank(sheet.cell(*row, column))) cells.push_back(sheet.cell(*row, column));
  }
  return cells;
}

std::string TablePlan::describe(std::size_t column) const {
  return describe_column(column < headers_.size() ? headers_[column] : "", column);
}

std::size_t TablePlan::named(const std::string& typed) const {
  std::vector<std::string_view> headers = headers_;
  headers.resize(columns_);
  for (std::string_view& header : headers) header = header.starts_with('#') ? trim(header.substr(1)) : header;
  return find_column(sheet, headers, typed);
}

}  // namespace ontosim
