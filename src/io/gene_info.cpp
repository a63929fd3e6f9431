// NCBI's gene_info has tabs, no quoting, and a dash for an empty field.
#include "io/readers.hpp"

namespace ontosim {

void read_gene_info(LineReader& lines, GenesBuilder& genes) {
  enum Field : std::size_t { kTaxon, kId, kSymbol, kLocusTag, kSynonyms, kCrossReferences, kDescription = 8 };
  std::vector<std::string_view> fields;
  std::string aliases;
  for (std::string_view line; lines.next(line);) {
    if (line.starts_with('#') || equal_folded(line.substr(0, 6), "tax_id") || trim(line).empty()) continue;
    split(line, '\t', fields);
    const auto field = [&](Field i) {
      return i < fields.size() && trim(fields[i]) != "-" ? trim(fields[i]) : std::string_view{};
    };
    if (fields.size() <= kCrossReferences || !all_digits(field(kTaxon)) || !all_digits(field(kId))) {
      lines.fail(
          "expected tax_id, GeneID, Symbol, LocusTag, Synonyms and dbXrefs between tabs. Is this a whole "
          "gene_info file?");
    }
    aliases.assign(field(kSynonyms)).append("|").append(field(kLocusTag));
    genes.name({.database = "NCBIGene",
                .id = field(kId),
                .symbol = field(kSymbol),
                .description = field(kDescription),
                .taxon = field(kTaxon),
                .aliases = aliases,
                .cross_references = field(kCrossReferences)});
  }
}

}  // namespace ontosim
