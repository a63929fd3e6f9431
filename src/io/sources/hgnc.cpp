// HGNC's complete set, or any choice of its columns. Its custom downloads have other headers, and commas
// where it has bars.
#include <array>

#include "io/sources/readers.hpp"

namespace ontosim {
namespace {

class HgncColumns {
 public:
  explicit HgncColumns(const Sheet& sheet) : sheet_(sheet) {
    constexpr std::size_t kRowsAbove = 10;
    for (; header_ < std::min(kRowsAbove, sheet.rows()); ++header_) {
      keys_.clear();
      for (std::size_t column = 0; column < sheet.width(header_); ++column)
        keys_.push_back(header_key(sheet.cell(header_, column)));
      if (is_found()) return;
    }
  }

  bool is_found() const { return !headed("hgncid").empty() && !headed("symbol approvedsymbol").empty(); }
  std::size_t header() const { return header_; }

  std::vector<std::size_t> headed(std::string_view keys) const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < keys_.size(); ++column) {
      if (is_among(keys_[column], keys)) columns.push_back(column);
    }
    return columns;
  }

  std::string_view cell(std::size_t row, std::span<const std::size_t> columns) const {
    return columns.empty() ? "" : sheet_.cell(row, columns.front());
  }

  /// Adds each value of these cells to a list with bars.
  void append(std::size_t row, std::span<const std::size_t> columns, std::string_view prefix,
              std::string& list) const {
    for (const std::size_t column : columns) {
      const std::string_view text = sheet_.cell(row, column);
      for (const std::string_view value :
           split_list(text, text.find(", ") == std::string_view::npos ? '|' : ','))
        list.append("|").append(prefix).append(value);
    }
  }

 private:
  const Sheet& sheet_;
  std::size_t header_ = 0;
  std::vector<std::string> keys_;
};

}  // namespace

// Any table of results may have an HGNC ID and a symbol, so a third column of HGNC's own is needed.
bool is_hgnc(const Sheet& sheet) {
  const HgncColumns columns(sheet);
  return columns.is_found() && columns.headed("go goid goterm gos term").empty() &&
         !columns.headed("approvedsymbol prevsymbol aliassymbol locusgroup uniprotids entrezid").empty();
}

void read_hgnc(const Sheet& sheet, GeneSink& genes, Notes& notes) {
  const HgncColumns columns(sheet);
  const auto id = columns.headed("hgncid");
  const auto symbol = columns.headed("symbol approvedsymbol");
  const auto name = columns.headed("name approvedname");
  const auto status = columns.headed("status");
  const auto alias = columns.headed("aliassymbol aliassymbols synonyms");
  const auto former = columns.headed("prevsymbol previoussymbol previoussymbols");
  const std::array references{
      std::pair("NCBIGene:", columns.headed("entrezid ncbigeneid ncbigeneidsuppliedbyncbi")),
      std::pair("Ensembl:", columns.headed("ensemblgeneid ensemblidsuppliedbyensembl")),
      std::pair("UniProtKB:", columns.headed("uniprotids uniprotaccession uniprotidsuppliedbyuniprot")),
      std::pair("RefSeq:", columns.headed("refseqaccession refseqids refseqsuppliedbyncbi"))};
  Tally passed_over;
  for (std::size_t row = columns.header() + 1; row < sheet.rows(); ++row) {
    const std::string_view typed = columns.cell(row, id);
    const std::string_view number = typed.substr(typed.find(':') + 1);
    if (!all_digits(number) || columns.cell(row, symbol).empty()) {
      passed_over.add("passed over, without an HGNC ID or a symbol",
                      "line " + std::to_string(sheet.line(row)));
      continue;
    }
    if (folded(columns.cell(row, status)).find("withdrawn") != std::string::npos) {
      passed_over.add("passed over, as withdrawn");
      continue;
    }
    const std::string own = prefixed("HGNC", number);
    std::string aliases;
    std::string former_symbols;
    std::string others;
    columns.append(row, alias, "", aliases);
    columns.append(row, former, "", former_symbols);
    for (const auto& [prefix, holders] : references) columns.append(row, holders, prefix, others);
    genes.name({.database = "HGNC",
                .id = own,
                .symbol = columns.cell(row, symbol),
                .description = columns.cell(row, name),
                .taxon = "9606",
                .aliases = aliases,
                .cross_references = others,
                .official_symbol = columns.cell(row, symbol),
                .former_symbols = former_symbols});
  }
  passed_over.report(file_name(sheet.name()) + ": ", "row", notes);
}

}  // namespace ontosim
