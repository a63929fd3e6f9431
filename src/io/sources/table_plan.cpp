#include "io/sources/table_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/columns.hpp"
#include "io/sources/row_formats.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kSampledCells = 200;
constexpr std::size_t kPlannedColumns = 200;

// Headers as header_key() gives them, the likeliest first.
constexpr std::string_view kGeneHeaders =
    "query queryname qpid genestableid ensemblgeneid geneid gid entry gene genes ncbigeneid entrezid "
    "entrezgeneid "
    "locus locustag seqname sequencename proteinid protein proteinaccession accession transcriptid "
    "transcript id "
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
  find_header(options);
  for (const std::string& typed : options.term_columns) term_columns.push_back(named(typed));
  if (term_columns.empty()) find_term_columns();
  if (term_columns.empty()) return;
  std::ranges::sort(term_columns);

  evidence_column = headed(kEvidenceHeaders);
  qualifier_column = headed("qualifier negation relation");
  taxon_column = headed(kTaxonHeaders);
  for (std::size_t column = 1; column < columns_; ++column) {
    const std::vector<std::string_view> filled = sample(column);
    if (!evidence_column && !filled.empty() && std::ranges::all_of(filled, is_evidence))
      evidence_column = column;
    if (!qualifier_column && std::ranges::find(filled, "NOT") != filled.end() && distinct_count(filled) < 5)
      qualifier_column = column;
  }
  find_gene_column();
  if (!options.gene_column.empty()) gene_column = named(options.gene_column);
  kind = recognise_kind();
  if (!options.gene_column.empty() && (kind == "term-list" || kind == "gmt")) kind = "table";
  if (kind == "gmt") {
    // People often leave the description out.
    const std::vector<std::string_view> second = sample(1);
    const auto describes = [&](std::string_view cell) {
      return is_phrase(cell) || cell.starts_with("http") || equal_folded(cell, "na") ||
             scanner.holds_term(cell);
    };
    const bool described = 2 * second.size() <= std::min(rows.size(), kSampledCells) ||
                           mostly(second, describes) || (second.size() > 2 && distinct_count(second) == 1);
    gene_column = described ? 2 : 1;
    term_columns.resize(1);
    evidence_column = qualifier_column = std::nullopt;
  }
  symbol_column = headed(kSymbolHeaders);
}

// Above the first row with a term stand titles, the header, and genes without terms.
void TablePlan::find_header(const TableOptions& options) {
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
  if (sheet.headed().value_or(false)) header = 0;
  for (std::size_t row = 0; !sheet.headed() && row < std::min(kRowsAbove, sheet.rows()); ++row) {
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

void TablePlan::find_term_columns() {
  std::vector<std::size_t> prose;
  for (std::size_t column = 0; column < columns_; ++column) {
    const auto holds_term = [&](std::string_view cell) {
      return scanner.holds_term(cell, has_bare_terms(column));
    };
    const auto names_prose = [&](std::string_view word) {
      return column < keys_.size() && keys_[column].find(word) != std::string::npos;
    };
    // Blast2GO mixes enzyme codes with its terms, and a GFF3 has terms on few of its rows.
    const std::vector<std::string_view> cells = sample(column);
    const bool sparse =
        column == 8 && mostly(cells, [](auto cell) { return cell.find('=') != std::string_view::npos; }) &&
        std::ranges::any_of(rows, [&](Index row) { return holds_term(sheet.cell(row, column)); });
    if (sparse || mostly(cells, [&](auto cell) { return holds_term(cell) || cell.starts_with("EC:"); })) {
      if (sparse || std::ranges::any_of(cells, holds_term))
        (std::ranges::any_of(kProseWords, names_prose) ? prose : term_columns).push_back(column);
    }
  }
  if (term_columns.empty()) term_columns = prose;
}

void TablePlan::find_gene_column() {
  if (const auto column = headed(kGeneHeaders)) {
    gene_column = *column;
    return;
  }
  const auto unfit = [&](Index column) {
    const std::vector<std::string_view> cells = sample(column);
    const bool counts_rows = column == 0 && columns_ > 2 && cells.size() > 1 &&
                             (cells[0] == "0" ? cells[1] == "1" : cells[0] == "1" && cells[1] == "2");
    const bool aspects = mostly(cells, [](auto cell) { return is_among(cell, "BP MF CC P F C UniProtKB"); });
    return std::tuple(
        is_term_column(column) || cells.empty() || column == evidence_column || column == qualifier_column,
        aspects, counts_rows, mostly(cells, is_phrase));
  };
  gene_column = std::ranges::min(indices(columns_), {}, unfit);
}

bool TablePlan::is_gene_set_file() const {
  const std::size_t first_gene = evidence_column.value_or(qualifier_column.value_or(0)) == 2 ? 1 : 2;
  const auto is_plain_name = [](std::string_view cell) {
    return !is_phrase(cell) && !is_among(cell, "BP MF CC");
  };
  const bool ragged =
      std::ranges::any_of(rows, [&](Index row) { return sheet.width(row) != sheet.width(rows.front()); });
  // "gene, term, description" has its term second, too, but a phrase third.
  return headers_.empty() && first_gene == 2 && columns_ > 2 && term_columns.back() <= 1 &&
         (term_columns.front() == 0 || (ragged && columns_ > 3)) && mostly(sample(2), is_plain_name);
}

std::string_view TablePlan::recognise_kind() const {
  const auto first_holds = [&](std::size_t column, std::string_view part) {
    return mostly(sample(column),
                  [&](std::string_view cell) { return cell.find(part) != std::string_view::npos; });
  };
  const bool scores_only = mostly(sample(gene_column), [](auto cell) {
    return parse_number(cell) && !all_digits(cell) && cell.starts_with('0');
  });
  if (is_term_column(gene_column) || headed(kRawHeaders) || headed(kAdjustedHeaders) || scores_only) {
    if (term_columns.front() <= gene_column) return "term-list";
  }
  for (const auto& [tool, keys] : kToolHeaders) {
    if (headed(keys)) return tool;
  }
  if (is_gene_set_file()) return "gmt";
  if (headers_.empty()) {
    if (term_columns.front() == 8 && columns_ == 9 && first_holds(8, "=")) return "gff3";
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
