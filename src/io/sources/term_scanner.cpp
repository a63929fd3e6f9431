#include "io/sources/term_scanner.hpp"

namespace ontosim {

TermScanner::TermScanner(const Ontology& ontology)
    : ontology_(ontology), prefixes_{{"go", "GO"}, {"GO", "GO"}} {
  std::string_view last;
  for (Index term = 0; term < ontology.size(); ++term) {
    const std::string_view id = ontology.ids[term];
    const std::string_view prefix = id.substr(0, id.find(':'));
    has_unprefixed_ = has_unprefixed_ || prefix == id;
    if (prefix == id || prefix == last) continue;
    last = prefix;
    prefixes_.insert({{folded(prefix), std::string(prefix)}, {std::string(prefix), std::string(prefix)}});
  }
}

void TermScanner::scan_prefixed(std::string_view cell, std::vector<std::string>& terms) const {
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (cell[at] != ':' && cell[at] != '_') continue;
    std::size_t start = at;
    std::size_t end = at + 1;
    while (start > 0 && is_alphanumeric(cell[start - 1])) --start;
    while (end < cell.size() && is_alphanumeric(cell[end])) ++end;
    const std::string_view number = cell.substr(at + 1, end - at - 1);
    auto prefix = prefixes_.find(cell.substr(start, at - start));
    if (prefix == prefixes_.end()) prefix = prefixes_.find(folded(cell.substr(start, at - start)));
    if (prefix == prefixes_.end() || number.empty()) continue;
    std::string id(cell.substr(start, end - start));
    std::ranges::copy(prefix->second, id.begin());
    id[at - start] = ':';
    // GO_0005634 is a term, but a gene could be called GO_1.
    const bool plain = all_digits(number) && (cell[at] == ':' || number.size() >= kGoDigits);
    if (plain || (cell[at] == ':' && ontology_.find(id) != kNone)) terms.push_back(std::move(id));
  }
}

void TermScanner::scan(std::string_view cell, bool bare, std::vector<std::string>& terms) const {
  if (cell.starts_with("GO:") && all_digits(cell.substr(3))) {
    terms.emplace_back(cell);
    return;
  }
  const std::size_t before = terms.size();
  scan_prefixed(cell, terms);
  if (terms.size() > before) return;
  if (bare && all_digits(cell) && cell.size() <= kGoDigits) {
    // A spreadsheet drops the leading zeros.
    terms.push_back("GO:" + std::string(kGoDigits - cell.size(), '0').append(cell));
  } else if (has_unprefixed_ && ontology_.find(cell) != kNone) {
    terms.emplace_back(cell);
  } else if (const Index term = takes_names_ ? ontology_.find_or_named(cell) : kNone; term != kNone) {
    terms.emplace_back(ontology_.ids[term]);
  }
}

bool TermScanner::holds_term(std::string_view cell, bool bare) const {
  std::vector<std::string> terms;
  scan(cell, bare, terms);
  return !terms.empty();
}

}  // namespace ontosim
