#include "io/sources/annotation_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/sources/row_formats.hpp"

namespace ontosim {
namespace {

// "ARGOT_PPV>=0.5".
class RowFilter {
 public:
  RowFilter(const TablePlan& plan, const std::string& typed) {
    const std::size_t sign = typed.find_first_of("<>");
    inclusive_ = sign != std::string::npos && typed[sign + 1] == '=';
    const auto bound = sign == std::string::npos
                           ? std::nullopt
                           : parse_number(trim(typed.substr(sign + (inclusive_ ? 2 : 1))));
    if (!bound)
      throw UsageError(
          fmt::format("--keep-rows takes a condition such as 'ARGOT_PPV>=0.5', not {}.", in_quotes(typed)));
    column_ = plan.named(std::string(trim(typed.substr(0, sign))));
    above_ = typed[sign] == '>';
    bound_ = *bound;
  }

  bool passes(const Sheet& sheet, Index row) const {
    const std::optional<double> value = sheet.number(row, column_);
    return value && (*value == bound_ ? inclusive_ : (*value > bound_) == above_);
  }

 private:
  std::size_t column_;
  bool above_;
  bool inclusive_;
  double bound_;
};

std::string_view gff_attribute(std::string_view attributes, std::string_view key) {
  for (const std::string_view attribute : split_list(attributes, ';')) {
    if (attribute.starts_with(key)) return attribute.substr(key.size(), attribute.find(',') - key.size());
  }
  return {};
}

// The terms of a transcript or an exon belong to the feature at the top of its chain of parents.
class GffGenes {
 public:
  explicit GffGenes(const TablePlan& plan) : sheet_(plan.sheet) {
    for (const Index row : plan.rows) {
      if (!attribute(row, "Parent=").empty())
        parents_.emplace(attribute(row, "ID="), attribute(row, "Parent="));
    }
  }

  std::string_view at(Index row) const {
    constexpr int kLongestChain = 8;
    std::string_view id = attribute(row, attribute(row, "Parent=").empty() ? "ID=" : "Parent=");
    for (int link = 0; link < kLongestChain && !id.empty() && parents_.contains(id); ++link)
      id = parents_.at(id);
    return id;
  }

 private:
  std::string_view attribute(Index row, std::string_view key) const {
    return gff_attribute(sheet_.cell(row, TablePlan::kGffAttributes), key);
  }

  const Sheet& sheet_;
  std::unordered_map<std::string_view, std::string_view> parents_;
};

void genes_at(const TablePlan& plan, Index row, std::vector<std::string_view>& ids) {
  const std::string_view cell = plan.sheet.cell(row, plan.gene_column);
  ids.assign(1, cell);
  if (plan.kind == "gmt") {
    for (std::size_t column = plan.gene_column + 1; column < plan.sheet.width(row); ++column)
      ids.push_back(plan.sheet.cell(row, column));
  } else if (plan.term_columns.back() < plan.gene_column) {
    // A term with the list of its genes.
    if (const std::size_t joint = cell.find_first_of(",;/"); joint != std::string_view::npos)
      ids = split_list(cell, cell[joint]);
  }
  std::erase_if(ids, [](std::string_view id) { return id.empty() || id == "NA" || id == "-"; });
}

// "tr|F7GNE4|F7GNE4_MACMU" and "HUMAN|HGNC=17399|UniProtKB=A7KAX9" hold names that people type alone.
std::string references_in(std::string_view id) {
  if (id.find('|') == std::string_view::npos) return {};
  std::string references(id.substr(id.find('|') + 1));
  std::ranges::replace(references, '=', ':');
  return references;
}

std::string_view symbol_at(const TablePlan& plan, Index row) {
  if (plan.kind == "panther") {
    const std::vector<std::string_view> names = split_list(plan.sheet.cell(row, 2), ';');
    return names.size() > 1 ? names[1] : "";
  }
  return plan.symbol_column && !is_blank(plan.sheet.cell(row, *plan.symbol_column))
             ? plan.sheet.cell(row, *plan.symbol_column)
             : "";
}

std::string_view usual_evidence(const TablePlan& plan) {
  return is_among(plan.kind, "emapper interproscan pannzer blast2go") ? "IEA" : "unknown";
}

std::string describe_plan(const TablePlan& plan) {
  std::vector<std::string> terms;
  terms.reserve(plan.term_columns.size());
  for (const std::size_t column : plan.term_columns) terms.push_back(plan.describe(column));
  const std::string genes = plan.kind == "gff3" ? "ID and Parent"
                                                : fmt::format("column {}{}", plan.describe(plan.gene_column),
                                                              plan.kind == "gmt" ? " on" : "");
  return fmt::format("{}: genes are read from {}, terms from column{} {}, and evidence {}",
                     file_name(plan.sheet.name()), genes, terms.size() > 1 ? "s" : "", listed(terms, 5),
                     plan.evidence_column ? "from " + plan.describe(*plan.evidence_column)
                                          : fmt::format("is {}", usual_evidence(plan)));
}

void require_annotations(const TablePlan& plan) {
  const Ontology& ontology = plan.scanner.ontology();
  if (plan.term_columns.empty()) {
    throw InputError(
        fmt::format("{} has no column of terms, whose IDs look like {}. Check --ontology, or name one with "
                    "--term-column.",
                    plan.sheet.name(), ontology.ids[ontology.size() / 2]));
  }
  if (plan.kind == "term-list")
    throw InputError(fmt::format(
        "{} lists terms, but annotates no gene. If it does, name their column with --gene-column.",
        plan.sheet.name()));
}

}  // namespace

void read_annotation_table(const TablePlan& plan, const TableOptions& options, GeneSink& genes,
                           Notes& notes) {
  require_annotations(plan);
  const Sheet& sheet = plan.sheet;
  std::vector<RowFilter> filters;
  filters.reserve(options.keep_rows.size());
  for (const std::string& typed : options.keep_rows) filters.emplace_back(plan, typed);
  const std::optional<GffGenes> gff = plan.kind == "gff3" ? std::optional(GffGenes(plan)) : std::nullopt;
  const std::string_view usual = usual_evidence(plan);
  if (plan.kind == "emapper") genes.expect_ancestors();
  Tally dropped;
  std::vector<std::string> terms;
  std::vector<std::string_view> ids;
  GeneRecord gene;
  for (const Index row : plan.rows) {
    const auto cell = [&](std::optional<std::size_t> column) {
      return column ? sheet.cell(row, *column) : "";
    };
    plan.terms_at(row, terms);
    genes_at(plan, row, ids);
    if (gff) ids.assign(gff->at(row).empty() ? 0 : 1, gff->at(row));
    if (terms.empty()) {
      dropped.add("without a term");
    } else if (ids.empty()) {
      dropped.add("dropped, without a gene", fmt::format("line {}", sheet.line(row)));
    } else if (!std::ranges::all_of(filters,
                                    [&](const RowFilter& filter) { return filter.passes(sheet, row); })) {
      dropped.add("dropped, by --keep-rows");
      terms.clear();
    }
    const std::string_view evidence =
        is_blank(cell(plan.evidence_column)) ? usual : evidence_code(cell(plan.evidence_column));
    gene.symbol = symbol_at(plan, row);
    gene.taxon = all_digits(cell(plan.taxon_column)) ? cell(plan.taxon_column) : "";
    for (const std::string_view id : ids) {
      const std::string references = references_in(id);
      gene.id = id;
      gene.cross_references = references;
      if (terms.empty() && plan.kind != "gmt") genes.mention(gene);
      for (const std::string& term : terms)
        genes.annotate(
            gene, annotation_of(term, evidence, cell(plan.qualifier_column), cell(plan.frequency_column)));
    }
  }
  notes.insert(notes.end(), sheet.notes().begin(), sheet.notes().end());
  notes.push_back(describe_plan(plan));
  for (const std::size_t column : plan.passed_over)
    notes.push_back(fmt::format("{}: passed over the IDs in column {}; --term-column takes them",
                                file_name(sheet.name()), plan.describe(column)));
  dropped.report(file_name(sheet.name()) + ": ", "row", notes);
}

void read_gene_map(const Sheet& sheet, GenesBuilder& genes) {
  std::array<std::size_t, 2> known{};
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    for (std::size_t column = 0; column < known.size(); ++column)
      known.at(column) += genes.knows(sheet.cell(row, column)) ? 1U : 0U;
  }
  if (known[0] + known[1] == 0) {
    throw InputError(fmt::format(
        "{} names no annotated ID in its first two columns. It needs a transcript or protein, and its gene.",
        sheet.name()));
  }
  const std::size_t products = known[1] > known[0] ? 1 : 0;
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    if (!is_blank(sheet.cell(row, 1 - products)))
      genes.fold(sheet.cell(row, products), sheet.cell(row, 1 - products));
  }
}

}  // namespace ontosim
