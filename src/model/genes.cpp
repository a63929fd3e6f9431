#include "model/genes.hpp"

#include <fmt/format.h>

#include "base/strings.hpp"

namespace ontosim {

std::vector<Index> Genes::find(std::string_view name) const {
  std::vector<Index> found = lookup.find(name);
  if (!found.empty()) return found;
  // An Ensembl ID may carry a version, as in ENSG00000141510.18.
  const std::size_t dot = name.rfind('.');
  if (dot != std::string_view::npos && equal_folded(name.substr(0, 3), "ENS") &&
      all_digits(name.substr(dot + 1))) {
    return lookup.find(name.substr(0, dot));
  }
  // A data frame with a gap turns whole numbers into 7157.0.
  if (name.ends_with(".0") && all_digits(name.substr(0, dot))) return lookup.find(name.substr(0, dot));
  // NCBI's gene IDs go by several prefixes.
  const std::size_t colon = name.find(':');
  const std::string prefix = folded(name.substr(0, colon));
  if (colon != std::string_view::npos &&
      (prefix == "geneid" || prefix == "entrez" || prefix == "entrezgene")) {
    return lookup.find(fmt::format("NCBIGene{}", name.substr(colon)));
  }
  return found;
}

std::string Genes::describe(Index gene) const {
  if (symbols[gene].empty() || symbols[gene] == ids[gene]) return std::string(ids[gene]);
  return fmt::format("{} ({})", symbols[gene], ids[gene]);
}

std::string Genes::describe(const std::vector<Index>& genes) const {
  std::vector<std::string> candidates;
  candidates.reserve(genes.size());
  for (const Index gene : genes) candidates.push_back(describe(gene));
  return listed(candidates, 20);
}

}  // namespace ontosim
