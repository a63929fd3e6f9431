#include "model/genes.hpp"

#include <fmt/format.h>

#include <array>
#include <tuple>

#include "base/strings.hpp"
#include "model/taxa.hpp"

namespace ontosim {
namespace {

// IDs and symbols beat other names: Alb is ALB, though it is an alias of FBF1. Then exact letter case comes
// first, and IDs beat symbols; and among the namesakes of one kind, an annotated gene wins.
Genes::Match best_of(const Genes& genes, std::string_view name, std::string_view taxon) {
  const Range entries = genes.lookup.entries_of(name);
  Genes::Match match;
  std::tuple<bool, bool, int, bool, int> best;
  // NA is an alias of XK, and Inf one of CBLIF.
  const bool says_nothing = entries.size() > 0 && (is_missing_word(name) || equal_folded(name, "inf"));
  for (std::size_t i = entries.begin; i < entries.end; ++i) {
    const auto [gene, rank] = genes.lookup.targets[i];
    if (!taxon.empty() && !is_same_organism(genes.taxon(gene), taxon)) continue;
    const int kind = precedence(rank) / 2;
    const bool is_exact = genes.lookup.names[i] == name;
    if (says_nothing && (kind == 2 || !is_exact)) continue;
    const std::tuple misfit{kind == 2, !is_exact, kind, genes.annotations[gene].empty(), precedence(rank)};
    if (match.genes.empty() || misfit < best) {
      using enum Genes::Match::Way;
      match = {.way = std::array{id, is_exact ? symbol : symbol_in_other_case, alias}.at(
                   static_cast<std::size_t>(kind))};
      best = misfit;
    }
    if (misfit == best) match.genes.push_back(gene);
  }
  sort_unique(match.genes);
  return match;
}

// UniProt's help on accession numbers: six or ten characters, a letter first, and digits second and last.
bool is_uniprot_accession(std::string_view text) {
  return (text.size() == 6 || text.size() == 10) && !is_digit(text[0]) && is_digit(text[1]) &&
         is_digit(text.back()) && std::ranges::all_of(text, is_alphanumeric);
}

// The ID within another way of writing it, or nothing.
std::string plainer(std::string_view name) {
  if (without_version(name) != name) return std::string(without_version(name));
  // A data frame with a gap turns whole numbers into 7157.0.
  if (name.ends_with(".0") && all_digits(name.substr(0, name.size() - 2)))
    return std::string(name.substr(0, name.size() - 2));
  // A FASTA header: sp|P04637|P53_HUMAN.
  if (name.find('|') != std::string_view::npos) {
    const std::vector<std::string_view> parts = split_list(name.substr(name.starts_with('>') ? 1 : 0), '|');
    return parts.size() > 1 && is_among(folded(parts[0]), "sp tr") ? std::string(parts[1]) : "";
  }
  if (const std::size_t colon = name.find(':'); colon != std::string_view::npos) {
    const std::string database = folded(name.substr(0, colon));
    if (is_among(database, "geneid entrez entrezgene")) return fmt::format("NCBIGene{}", name.substr(colon));
    return is_among(database, "uniprot uniprotkb ensembl refseq") && !all_digits(name.substr(colon + 1))
               ? std::string(name.substr(colon + 1))
               : "";
  }
  // An isoform or a chain: P04637-2, P04637-PRO_0000185703.
  const std::size_t dash = name.find('-');
  const bool is_part = dash != std::string_view::npos && is_uniprot_accession(name.substr(0, dash)) &&
                       (all_digits(name.substr(dash + 1)) || name.substr(dash).starts_with("-PRO_"));
  return is_part ? std::string(name.substr(0, dash)) : "";
}

Genes::Match match_in(const Genes& genes, std::string_view name, std::string_view taxon) {
  constexpr int kMostWrappings = 3;
  Genes::Match match = best_of(genes, name, taxon);
  std::string id;
  for (int step = 0; match.genes.empty() && step < kMostWrappings; ++step) {
    id = plainer(step == 0 ? name : id);
    if (id.empty()) break;
    match = best_of(genes, id, taxon);
  }
  return match;
}

}  // namespace

std::string_view without_version(std::string_view id) {
  const std::size_t dot = id.rfind('.');
  if (dot == std::string_view::npos || dot < 4 || !all_digits(id.substr(dot + 1))) return id;
  const bool is_refseq = id[2] == '_' && is_among(folded(id.substr(0, 2)), "nm nr np ng xm xr xp yp");
  return is_refseq || equal_folded(id.substr(0, 3), "ENS") ? id.substr(0, dot) : id;
}

Genes::Match Genes::match(std::string_view name) const {
  Match found = match_in(*this, name, {});
  const std::size_t colon = name.find(':');
  if (!found.genes.empty() || colon == std::string_view::npos) return found;
  const std::string_view taxon = taxon_named(name.substr(0, colon));
  return taxon.empty() ? found : match_in(*this, trim(name.substr(colon + 1)), taxon);
}

std::string Genes::describe(Index gene) const {
  if (symbols[gene].empty() || symbols[gene] == ids[gene]) return std::string(ids[gene]);
  const bool several = taxa.size() > (taxa[0].empty() ? 2 : 1) && !taxon(gene).empty();
  return fmt::format("{}{}{} ({})", several ? organism_name(taxon(gene)) : "", several ? ":" : "",
                     symbols[gene], ids[gene]);
}

std::string Genes::describe(const std::vector<Index>& genes) const {
  std::vector<std::string> candidates;
  candidates.reserve(genes.size());
  for (const Index gene : genes) candidates.push_back(describe(gene));
  return listed(candidates, 20);
}

}  // namespace ontosim
