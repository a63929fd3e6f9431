#include "io/sources/table_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "io/sources/row_formats.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

bool is_phrase(std::string_view cell) { return cell.find(' ') != std::string_view::npos; }

bool is_qualifier(std::string_view cell) {
  return (cell.starts_with("NOT") && is_negated(cell)) || cell.starts_with("acts_upstream") ||
         is_among(cell,
                  "enables contributes_to involved_in located_in part_of is_active_in colocalizes_with");
}

bool is_aspect(std::string_view cell) {
  return is_among(folded(cell), "bp mf cc p f c biological_process molecular_function cellular_component");
}

// Some genes have IDs such as 4932.1001, but no score is so large.
bool is_fraction(std::string_view cell) {
  constexpr double kLargestScore = 1000;
  return !all_digits(cell) && any_number_in(cell).value_or(kLargestScore) < kLargestScore;
}

// HPO's terms from "obligate" to "excluded".
bool is_frequency(std::string_view cell) { return cell.starts_with("HP:004028"); }

bool is_sequence_name(std::string_view cell) {
  const std::string lower = folded(cell);
  const std::string_view stem = std::string_view(lower).substr(0, lower.find_last_not_of("0123456789_") + 1);
  return is_among(stem, "chr chrx chry chrm chromosome scaffold") ||
         cell.find_first_not_of("IVX") == std::string_view::npos;
}

Clues clues_of_terms(const TermScanner& scanner, const TableOptions& options) {
  Clues clues{[&](std::string_view cell) {
                return scanner.holds_term(cell) || !scanner.ontology().named(cell).empty();
              },
              is_known_header, options.term_columns};
  if (!options.gene_column.empty()) clues.named.push_back(options.gene_column);
  return clues;
}

}  // namespace

TablePlan::TablePlan(const Cells& cells, const Ontology& ontology, const TableOptions& options)
    : scanner(ontology),
      frame(cells, clues_of_terms(scanner, options)),
      tool(tool_of(frame, Tool::Subject::annotations)),
      notes(frame.notes()) {
  skip_rows(frame, tool, {}, notes);
  for (const std::string& typed : options.term_columns) term_columns.push_back(frame.find(typed));
  if (term_columns.empty()) term_columns = frame.headed(tool.term);
  const auto has_ids = [&](std::size_t column) {
    return has_bare_terms(column) ||
           frame.share(column, [&](auto cell) { return scanner.holds_term(cell); }) > 0;
  };
  if (tool.term.empty() &&
      std::ranges::none_of(term_columns.empty() ? frame.headed("*") : term_columns, has_ids))
    scanner.take_names();
  if (term_columns.empty()) find_term_columns();
  if (term_columns.empty()) return;
  std::ranges::sort(term_columns);

  find_attributes();
  has_gene_sets = tool.name.empty() && is_gene_set_file();
  if (has_gene_sets) {
    term_columns.resize(1);
    evidence_column = qualifier_column = std::nullopt;
  }
  std::optional<std::size_t> genes =
      options.gene_column.empty() ? std::nullopt : std::optional(frame.find(options.gene_column));
  if (!genes) genes = has_gene_sets ? (has_descriptions() ? 2 : 1) : find_gene_column();
  is_term_list = !genes;
  gene_column = genes.value_or(0);
  has_gene_lists =
      tool.name.empty() && !has_gene_sets && genes &&
      (term_columns.back() < gene_column || matches(frame.keys()[gene_column], "*genes|*ids|*symbols"));
  symbol_column = frame.first_headed(tool.symbol);
}

// Prose may mention other terms than the row's own.
bool TablePlan::is_prose(std::size_t column) const {
  return matches(frame.keys()[column], "*definition*|*desc*|*comment*|*note*|functioncc");
}

bool TablePlan::has_bare_terms(std::size_t column) const {
  return tool.has(Tool::kBareTerms) || frame.keys()[column] == "goid";
}

void TablePlan::find_term_columns() {
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    const double with_terms =
        frame.share(column, [&](auto cell) { return scanner.holds_term(cell, has_bare_terms(column)); });
    if (with_terms == 0) continue;
    if (frame.share(column, is_frequency) >= with_terms) {
      frequency_column = column;
      continue;
    }
    // Blast2GO mixes enzyme codes with its terms.
    const double others =
        1 - with_terms - frame.share(column, [](auto cell) { return cell.starts_with("EC:"); });
    const bool is_support = matches(frame.keys()[column], "*with|withfrom|*extension*");
    (2.01 * with_terms >= others && !is_prose(column) && !is_support ? term_columns : skipped)
        .push_back(column);
  }
  if (term_columns.empty() && skipped.size() == 1 && is_prose(skipped.front()) && !scanner.takes_names())
    std::swap(term_columns, skipped);
}

void TablePlan::find_attributes() {
  evidence_column = frame.first_headed("evidence evidencecode gotermevidencecode golinkagetype");
  qualifier_column = frame.first_headed("qualifier negation relation");
  taxon_column = frame.first_headed("taxid taxon taxonid organismid");
  if (const auto headed = frame.first_headed("frequency")) frequency_column = headed;
  if (!tool.term.empty() || frame.columns() <= 2) return;
  for (std::size_t column = 0; column < frame.columns(); ++column) {
    if (!evidence_column && frame.share(column, is_evidence) == 1) evidence_column = column;
    if (!qualifier_column && mostly(column, is_qualifier)) qualifier_column = column;
  }
}

// The genes are new, so cells can only say which columns do not hold them. Empty for a list of terms.
std::optional<std::size_t> TablePlan::find_gene_column() const {
  if (!tool.name.empty()) return frame.first_headed(tool.gene);
  const Tool& of_terms = tool_of(frame, Tool::Subject::terms);
  if (!of_terms.name.empty()) return std::nullopt;
  std::vector<std::size_t> open = frame.headed("*");
  std::erase_if(open, [&](std::size_t column) {
    return std::ranges::binary_search(term_columns, column) || column == evidence_column ||
           column == qualifier_column || column == taxon_column || column == frequency_column ||
           (frame.columns() > 2 && frame.sample(column).filled == 0) ||
           (is_fraction(frame.cell(0, column)) && mostly(column, is_fraction));
  });
  const auto prefer = [&](const auto& holds) {
    if (open.size() > 1 && std::ranges::any_of(open, holds)) std::erase_if(open, std::not_fn(holds));
  };
  prefer([&](std::size_t column) { return !mostly(column, is_fraction) && !frame.counts_rows(column); });
  const std::vector<std::size_t> headed = frame.headed(tool.gene);
  if (const auto best = std::ranges::find_first_of(headed, open); best != headed.end()) open = {*best};
  prefer([&](std::size_t column) {
    const bool is_taxon =
        frame.type(column) == Frame::Type::whole && frame.rows() > 1 && frame.sample(column).distinct == 1;
    return !is_taxon && !matches(frame.keys()[column], "chr|chrom|chromosome|species|organism") &&
           !mostly(column, [](auto cell) {
             return is_aspect(cell) || cell == "UniProtKB" || is_sequence_name(cell);
           });
  });
  prefer([&](std::size_t column) { return !mostly(column, is_phrase) && !is_prose(column); });
  prefer([&](std::size_t column) { return !(frame.has_row_names(column) && frame.is_numeric(column)); });
  prefer(
      [&](std::size_t column) { return heads_names(frame.header(column)) || frame.has_row_names(column); });
  const bool has_p_values = frame.first_headed(of_terms.p_value) || frame.first_headed(of_terms.raw_p_value);
  if (open.empty() || (has_p_values && term_columns.front() < open.front())) return std::nullopt;
  if (open.size() == 1 || !frame.has_header()) return open.front();
  throw InputError(message("{}: columns {} and {} could both hold the genes. Pick one with {}.", frame.name(),
                           frame.describe(open[0]), frame.describe(open[1]), option("gene_column")));
}

bool TablePlan::is_gene_set_file() const {
  if (frame.has_header() || frame.columns() <= 2 || term_columns.back() > 1) return false;
  const bool is_ragged = std::ranges::any_of(indices(frame.rows()),
                                             [&](Index row) { return frame.width(row) != frame.width(0); });
  const auto is_attribute = [&](std::size_t column) {
    return column == evidence_column || column == qualifier_column ||
           mostly(column, [](auto cell) { return is_aspect(cell) || is_fraction(cell); });
  };
  // "gene, term, description" has its term second, too, but a phrase third.
  return (term_columns.front() == 0 || (is_ragged && frame.columns() > 3)) &&
         (is_ragged || !is_attribute(1)) && !is_attribute(2) && !mostly(2, is_phrase);
}

// People often leave a GMT's description out.
bool TablePlan::has_descriptions() const {
  const auto is_word = [](std::string_view cell) {
    return std::ranges::all_of(cell, [](char c) { return c >= 'a' && c <= 'z'; });
  };
  const Frame::Sample& second = frame.sample(1);
  return 2 * second.filled <= frame.rows() || (mostly(1, is_word) && !mostly(2, is_word)) ||
         (second.filled > 2 && second.distinct == 1) || mostly(1, [&](std::string_view cell) {
           return is_phrase(cell) || is_aspect(cell) || cell.starts_with("http") || scanner.holds_term(cell);
         });
}

std::string_view TablePlan::kind() const {
  if (is_term_list) return "term-list";
  if (!tool.name.empty()) return tool.name;
  if (has_gene_sets) return "gmt";
  if (frame.columns() > term_columns.size() + 1) return "table";
  std::vector<std::string> terms;
  for (std::size_t row = 0; row < frame.rows() && terms.size() <= 1; ++row) terms_at(row, terms);
  return terms.size() > 1 ? "id2gos" : "two-column";
}

void TablePlan::terms_at(std::size_t row, std::vector<std::string>& terms) const {
  terms.clear();
  for (const std::size_t column : term_columns) {
    const std::string_view cell = frame.cell(row, column);
    scanner.scan(cell, all_digits(cell) && has_bare_terms(column), terms);
  }
  // A list that was split at its own commas runs on past the usual columns.
  if (term_columns.back() + 1 != frame.columns()) return;
  for (std::size_t column = frame.columns(); column < frame.width(row); ++column)
    scanner.scan(frame.cell(row, column), false, terms);
}

}  // namespace ontosim
