// GAF has tabs and no quoting (the Gene Ontology Consortium's description of GAF 2.2).
#include <fmt/format.h>

#include <algorithm>

#include "io/readers.hpp"

namespace ontosim {
namespace {

enum class GafField : std::size_t {
  kDatabase = 0,
  kId = 1,
  kSymbol = 2,
  kQualifier = 3,
  kTerm = 4,
  kEvidence = 6,
  kName = 9,
  kSynonyms = 10,
  kTaxon = 12,
};

constexpr std::size_t position(GafField field) { return static_cast<std::size_t>(field); }

bool is_negated(std::string_view qualifiers, std::vector<std::string_view>& scratch) {
  split(qualifiers, '|', scratch);
  return std::ranges::any_of(scratch, [](std::string_view word) { return equal_folded(trim(word), "NOT"); });
}

// "taxon:9606|taxon:562": the first is the gene's own.
std::string_view own_taxon(std::string_view taxa) {
  const std::string_view first = taxa.substr(0, taxa.find('|'));
  return first.substr(first.find(':') + 1);
}

}  // namespace

std::string read_gaf(LineReader& lines, GenesBuilder& genes) {
  constexpr std::string_view kDateTag = "!date-generated:";
  constexpr std::size_t kDateLength = 10;
  std::string date;
  std::vector<std::string_view> fields;
  std::vector<std::string_view> scratch;
  std::size_t fewest_fields = 0;
  for (std::string_view line; lines.next(line);) {
    if (date.empty() && line.starts_with(kDateTag))
      date = trim(line.substr(kDateTag.size())).substr(0, kDateLength);
    if (line.starts_with("!gpa")) lines.fail("this is a GPAD file. Give the GAF file of the same release.");
    if (line.starts_with('!') || trim(line).empty()) continue;
    split(line, '\t', fields);
    if (fields.size() <= position(GafField::kEvidence)) {
      lines.fail(fmt::format(
          "a GAF row has 15 to 17 columns between tabs, but this has {}. Is this a whole GAF file?",
          fields.size()));
    }
    if (lines.unterminated() && fields.size() <= position(GafField::kTaxon) &&
        fields.size() < fewest_fields) {
      lines.fail("the file ends in the middle of a row. Download or copy it again.");
    }
    fewest_fields = fewest_fields == 0 ? fields.size() : std::min(fewest_fields, fields.size());
    const auto field = [&](GafField i) {
      return position(i) < fields.size() ? trim(fields[position(i)]) : std::string_view{};
    };
    if (field(GafField::kId).empty() || field(GafField::kTerm).empty())
      lines.fail("the gene (column 2) or the term (column 5) is empty. Fill it in or remove the row.");
    genes.annotate({.database = field(GafField::kDatabase),
                    .id = field(GafField::kId),
                    .symbol = field(GafField::kSymbol),
                    .description = field(GafField::kName),
                    .taxon = own_taxon(field(GafField::kTaxon)),
                    .aliases = field(GafField::kSynonyms)},
                   field(GafField::kTerm), field(GafField::kEvidence),
                   is_negated(field(GafField::kQualifier), scratch));
  }
  return date;
}

}  // namespace ontosim
