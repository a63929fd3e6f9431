// HGNC's complete set, or any choice of its columns. Its custom downloads have other headers, and commas
// where it has bars.
#include <algorithm>
#include <array>

#include "io/sources/readers.hpp"

namespace ontosim {
namespace {

class HgncColumns {
 public:
  explicit HgncColumns(const Frame& frame) : frame_(frame) {}

  std::string_view cell(std::size_t row, std::span<const std::size_t> columns) const {
    return columns.empty() ? "" : frame_.cell(row, columns.front());
  }

  /// Adds each value of these cells to a list with bars.
  void append(std::size_t row, std::span<const std::size_t> columns, std::string_view prefix,
              std::string& list) const {
    for (const std::size_t column : columns) {
      const std::string_view text = frame_.cell(row, column);
      for (const std::string_view value :
           split_list(text, text.find(", ") == std::string_view::npos ? '|' : ','))
        list.append("|").append(prefix).append(value);
    }
  }

 private:
  const Frame& frame_;
};

}  // namespace

// Any table of results may have an HGNC ID and a symbol, so a third column of HGNC's own is needed.
bool is_hgnc(std::span<const std::string> keys) {
  const auto has = [&](std::string_view words) {
    return std::ranges::any_of(keys, [&](const std::string& key) { return is_among(key, words); });
  };
  return has("hgncid") && has("symbol approvedsymbol") && !has("go goid goterm gos term") &&
         has("approvedsymbol prevsymbol aliassymbol locusgroup uniprotids entrezid");
}

void read_hgnc(const Cells& cells, GeneSink& genes, Notes& notes) {
  const Frame frame(cells, {[](std::string_view) { return false; }, is_hgnc});
  const HgncColumns columns(frame);
  const auto id = frame.headed("hgncid");
  const auto symbol = frame.headed("symbol approvedsymbol");
  const auto name = frame.headed("name approvedname");
  const auto status = frame.headed("status");
  const auto alias = frame.headed("aliassymbol aliassymbols synonyms");
  const auto former = frame.headed("prevsymbol previoussymbol previoussymbols");
  const std::array references{
      std::pair("NCBIGene:", frame.headed("entrezid ncbigeneid ncbigeneidsuppliedbyncbi")),
      std::pair("Ensembl:", frame.headed("ensemblgeneid ensemblidsuppliedbyensembl")),
      std::pair("UniProtKB:", frame.headed("uniprotids uniprotaccession uniprotidsuppliedbyuniprot")),
      std::pair("RefSeq:", frame.headed("refseqaccession refseqids refseqsuppliedbyncbi"))};
  Tally skipped;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    const std::string_view typed = columns.cell(row, id);
    const std::string_view number = typed.substr(typed.find(':') + 1);
    if (!all_digits(number) || columns.cell(row, symbol).empty()) {
      skipped.add("skipped, without an HGNC ID or a symbol", frame.place(row));
      continue;
    }
    if (folded(columns.cell(row, status)).find("withdrawn") != std::string::npos) {
      skipped.add("skipped, as withdrawn");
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
  skipped.report(file_name(frame.name()) + ": ", "row", notes);
}

}  // namespace ontosim
