#include "io/sources/annotation_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "io/sources/row_formats.hpp"
#include "io/tables/cell_words.hpp"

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
      throw UsageError(message("{} takes a condition such as 'ARGOT_PPV>=0.5', not {}.", option("keep_rows"),
                               in_quotes(typed)));
    column_ = plan.frame.find(std::string(trim(typed.substr(0, sign))));
    above_ = typed[sign] == '>';
    bound_ = *bound;
  }

  bool passes(const Frame& frame, Index row) const {
    const double value = any_number_in(frame.cell(row, column_)) ? frame.number(row, column_) : NAN;
    return !std::isnan(value) && (value == bound_ ? inclusive_ : (value > bound_) == above_);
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
  explicit GffGenes(const TablePlan& plan) : frame_(plan.frame) {
    for (Index row = 0; row < plan.frame.rows(); ++row) {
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
  static constexpr std::size_t kAttributes = 8;

  std::string_view attribute(Index row, std::string_view key) const {
    return gff_attribute(frame_.cell(row, kAttributes), key);
  }

  const Frame& frame_;
  std::unordered_map<std::string_view, std::string_view> parents_;
};

void genes_at(const TablePlan& plan, Index row, std::vector<std::string_view>& ids) {
  const std::string_view cell = plan.tool.name == "gff3" ? "" : plan.frame.label(row, plan.gene_column);
  ids.assign(1, cell);
  if (plan.has_gene_sets) {
    for (std::size_t column = plan.gene_column + 1; column < plan.frame.width(row); ++column)
      ids.push_back(plan.frame.label(row, column));
  } else if (plan.has_gene_lists) {
    // A term with the list of its genes.
    if (const std::size_t joint = cell.find_first_of(",;/"); joint != std::string_view::npos)
      ids = split_list(cell, cell[joint]);
  }
  // A fly has the genes na and nan.
  std::erase_if(ids, [](std::string_view id) { return is_missing_word(id) && id != "na" && id != "nan"; });
}

// "tr|F7GNE4|F7GNE4_MACMU" and "HUMAN|HGNC=17399|UniProtKB=A7KAX9" hold names that people type alone.
std::string references_in(std::string_view id) {
  if (id.find('|') == std::string_view::npos) return {};
  std::string references(id.substr(id.find('|') + 1));
  std::ranges::replace(references, '=', ':');
  return references;
}

std::string_view symbol_at(const TablePlan& plan, Index row) {
  if (plan.tool.name == "panther") {
    const std::vector<std::string_view> names = split_list(plan.frame.cell(row, 2), ';');
    return names.size() > 1 ? names[1] : "";
  }
  return plan.symbol_column && !is_missing_word(plan.frame.cell(row, *plan.symbol_column))
             ? plan.frame.label(row, *plan.symbol_column)
             : "";
}

std::string_view usual_evidence(const TablePlan& plan) {
  return plan.tool.has(Tool::kPredicts) ? "IEA" : "unknown";
}

std::string describe_plan(const TablePlan& plan) {
  std::vector<std::string> terms;
  terms.reserve(plan.term_columns.size());
  for (const std::size_t column : plan.term_columns) terms.push_back(plan.frame.describe(column));
  const std::string genes = plan.tool.name == "gff3"
                                ? "ID and Parent"
                                : fmt::format("column {}{}", plan.frame.describe(plan.gene_column),
                                              plan.has_gene_sets ? " on" : "");
  return fmt::format("{}: {}genes are read from {}, terms from column{} {}, and evidence {}",
                     file_name(plan.frame.name()),
                     plan.tool.name.empty() ? "" : fmt::format("as from {}, ", plan.tool.name), genes,
                     terms.size() > 1 ? "s" : "", listed(terms, 5),
                     plan.evidence_column ? "from " + plan.frame.describe(*plan.evidence_column)
                                          : fmt::format("is {}", usual_evidence(plan)));
}

void require_annotations(const TablePlan& plan) {
  const Ontology& ontology = plan.scanner.ontology();
  if (plan.term_columns.empty()) {
    throw InputError(message(
        "{} has no column of terms, whose IDs look like {}. Check {}, or name one with {}.",
        plan.frame.name(), ontology.ids[ontology.size() / 2], option("ontology"), option("term_column")));
  }
  if (plan.is_term_list)
    throw InputError(message("{} lists terms, but annotates no gene. If it does, name their column with {}.",
                             plan.frame.name(), option("gene_column")));
}

}  // namespace

void read_annotation_table(const TablePlan& plan, const TableOptions& options, GeneSink& genes,
                           Notes& notes) {
  require_annotations(plan);
  const Frame& frame = plan.frame;
  std::vector<RowFilter> filters;
  filters.reserve(options.keep_rows.size());
  for (const std::string& typed : options.keep_rows) filters.emplace_back(plan, typed);
  const std::optional<GffGenes> gff = plan.tool.name == "gff3" ? std::optional(GffGenes(plan)) : std::nullopt;
  const std::string_view usual = usual_evidence(plan);
  if (plan.tool.has(Tool::kListsAncestors)) genes.expect_ancestors();
  Tally dropped;
  std::vector<std::string> terms;
  std::vector<std::string_view> ids;
  GeneRecord gene;
  for (Index row = 0; row < plan.frame.rows(); ++row) {
    const auto cell = [&](std::optional<std::size_t> column) {
      return column ? frame.cell(row, *column) : "";
    };
    plan.terms_at(row, terms);
    genes_at(plan, row, ids);
    if (gff) ids.assign(gff->at(row).empty() ? 0 : 1, gff->at(row));
    if (terms.empty()) {
      dropped.add("without a term");
    } else if (ids.empty()) {
      dropped.add("dropped, without a gene", frame.place(row));
    } else if (!std::ranges::all_of(filters,
                                    [&](const RowFilter& filter) { return filter.passes(frame, row); })) {
      dropped.add(NoteKind::count, message("dropped, by {}", option("keep_rows")));
      terms.clear();
    }
    const std::string_view evidence =
        is_missing_word(cell(plan.evidence_column)) ? usual : evidence_code(cell(plan.evidence_column));
    gene.symbol = symbol_at(plan, row);
    gene.taxon = all_digits(cell(plan.taxon_column)) ? cell(plan.taxon_column) : "";
    for (const std::string_view id : ids) {
      const std::string references = references_in(id);
      gene.id = id;
      gene.cross_references = references;
      if (terms.empty() && !plan.has_gene_sets) genes.mention(gene);
      for (const std::string& term : terms)
        genes.annotate(
            gene, annotation_of(term, evidence, cell(plan.qualifier_column), cell(plan.frequency_column)));
    }
  }
  notes.insert(notes.end(), plan.notes.begin(), plan.notes.end());
  notes.push_back(description(describe_plan(plan)));
  for (const std::size_t column : plan.skipped)
    notes.push_back(
        assumption(message("{}: skipped the IDs in column {}; {} takes them", file_name(frame.name()),
                           plan.frame.describe(column), option("term_column"))));
  dropped.report(file_name(frame.name()) + ": ", "row", notes);
}

void read_gene_map(const Frame& frame, GenesBuilder& genes) {
  std::array<std::size_t, 2> known{};
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    for (std::size_t column = 0; column < known.size(); ++column)
      known.at(column) += genes.knows(frame.cell(row, column)) ? 1U : 0U;
  }
  if (known[0] + known[1] == 0) {
    throw InputError(fmt::format(
        "{} names no annotated ID in its first two columns. It needs a transcript or protein, and its gene.",
        frame.name()));
  }
  const std::size_t products = known[1] > known[0] ? 1 : 0;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    if (!is_missing_word(frame.cell(row, 1 - products)))
      genes.fold(frame.cell(row, products), frame.cell(row, 1 - products));
  }
}

}  // namespace ontosim
