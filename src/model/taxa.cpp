#include "model/taxa.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/arrays.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"

namespace ontosim {
namespace {

// clang-format off
constexpr std::array kOrganisms{
    Organism{"human", "9606", "HUMAN-uniprot", "goa_human", "Mammalia/Homo_sapiens"},
    Organism{"mouse", "10090", "MOUSE-mod", "mgi", "Mammalia/Mus_musculus"},
    Organism{"rat", "10116", "RAT-mod", "rgd", "Mammalia/Rattus_norvegicus"},
    Organism{"chicken", "9031", "CHICK-uniprot", "goa_chicken", "Non-mammalian_vertebrates/Gallus_gallus"},
    Organism{"cow", "9913", "BOVIN-uniprot", "goa_cow", "Mammalia/Bos_taurus"},
    Organism{"dog", "9615", "CANLF-uniprot", "goa_dog", "Mammalia/Canis_familiaris"},
    Organism{"pig", "9823", "PIG-uniprot", "goa_pig", "Mammalia/Sus_scrofa"},
    Organism{"zebrafish", "7955", "DANRE-mod", "zfin", "Non-mammalian_vertebrates/Danio_rerio"},
    Organism{"xenopus-laevis", "8355", "XENLA-mod", "xenbase", "Non-mammalian_vertebrates/Xenopus_laevis"},
    Organism{"xenopus-tropicalis", "8364", "XENTR-mod", "xenbase", "Non-mammalian_vertebrates/Xenopus_tropicalis"},
    Organism{"fly", "7227", "DROME-mod", "fb", "Invertebrates/Drosophila_melanogaster"},
    Organism{"worm", "6239", "CAEEL-mod", "wb", "Invertebrates/Caenorhabditis_elegans"},
    Organism{"yeast", "559292", "YEAST-mod", "sgd", "Fungi/Saccharomyces_cerevisiae", "4932"},
    Organism{"fission-yeast", "4896", "SCHPO-mod", "pombase", "", "284812"},
    Organism{"arabidopsis", "3702", "ARATH-mod", "tair", "Plants/Arabidopsis_thaliana"},
    Organism{"dictyostelium", "44689", "DICDI-mod", "dictybase", "", "352472"},
    // Only UniProt's file of E. coli has the b-numbers.
    Organism{"ecoli", "511145", "ECOLI-uniprot", "ecocyc",
             "Archaea_Bacteria/Escherichia_coli_str._K-12_substr._MG1655", "83333"}};
// clang-format on

}  // namespace

std::span<const Organism> organisms() { return kOrganisms; }

const Organism* organism_of(std::string_view taxon) {
  const auto* found = std::ranges::find_if(kOrganisms, [&](const Organism& organism) {
    return taxon == organism.taxon || (taxon == organism.other_taxon && !taxon.empty());
  });
  return found == kOrganisms.end() ? nullptr : &*found;
}

std::string_view organism_name(std::string_view taxon) {
  const Organism* known = organism_of(taxon);
  return known == nullptr ? taxon : known->name;
}

std::string_view taxon_named(std::string_view text) {
  if (all_digits(text)) return text;
  const auto* named = std::ranges::find(kOrganisms, folded(text), &Organism::name);
  return named == kOrganisms.end() ? std::string_view() : named->taxon;
}

std::string_view organism_of_id(std::string_view id) {
  // # stands for a digit, and ? for any character.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 20> kStarts{
      {{"ENSG0", "human"},
       {"HGNC:#", "human"},
       {"ENSMUS?0", "mouse"},
       {"MGI:#", "mouse"},
       {"ENSRNO?0", "rat"},
       {"RGD:#", "rat"},
       {"ENSGAL?0", "chicken"},
       {"ENSBTA?0", "cow"},
       {"ENSCAF?0", "dog"},
       {"ENSSSC?0", "pig"},
       {"ENSDAR?0", "zebrafish"},
       {"ZDB-GENE-", "zebrafish"},
       {"ENSXET?0", "xenopus-tropicalis"},
       {"FBgn#", "fly"},
       {"WBGene#", "worm"},
       {"Y??###W", "yeast"},
       {"Y??###C", "yeast"},
       {"SGD:S#", "yeast"},
       {"AT#G#####", "arabidopsis"},
       {"DDB_G#", "dictyostelium"}}};
  const auto fits = [](char wanted, char c) {
    return wanted == '?' || (wanted == '#' ? is_digit(c) : fold(c) == fold(wanted));
  };
  for (const auto& [start, organism] : kStarts) {
    if (std::ranges::equal(start, id.substr(0, start.size()), fits)) return organism;
  }
  return {};
}

bool is_same_organism(std::string_view a, std::string_view b) {
  return a == b || organism_name(a) == organism_name(b);
}

std::vector<std::string> taxon_ids(std::string_view typed, const char* keyword) {
  std::vector<std::string> ids;
  for (const std::string_view part : split_list(typed, ',')) {
    if (ids.emplace_back(taxon_named(part.substr(part.find(':') + 1))).empty()) {
      throw UsageError(message("{} takes an NCBI taxon ID, such as 9606 for human, not {}.{}",
                               option(keyword), in_quotes(part), suggestion(part, names_of(kOrganisms))));
    }
  }
  sort_unique(ids);
  return ids;
}

bool TaxonFilter::is_chosen(std::string_view taxon) const {
  return chosen_.empty() || taxon.empty() || std::ranges::any_of(chosen_, [&](const std::string& chosen) {
           return is_same_organism(chosen, taxon);
         });
}

bool TaxonFilter::keeps(std::string_view taxon) {
  if (taxon.empty()) return true;
  if (last_ != taxon) {
    if (rows_.size() == limits::kGenes)
      throw InputError(fmt::format("the file names more than {} taxa. Is this the right file?",
                                   with_commas(limits::kGenes)));
    last_ = taxon;
    last_rows_ = &rows_[last_];
    keeps_last_ = is_chosen(taxon) && !needs_choice();
  }
  ++*last_rows_;
  return keeps_last_;
}

bool TaxonFilter::lacks_chosen() const {
  return !rows_.empty() &&
         std::ranges::none_of(rows_, [&](const auto& taxon) { return is_chosen(taxon.first); });
}

std::vector<std::pair<std::string, std::size_t>> TaxonFilter::present() const {
  std::vector<std::pair<std::string, std::size_t>> taxa(rows_.begin(), rows_.end());
  std::ranges::sort(taxa, [](const auto& a, const auto& b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  return taxa;
}

Message TaxonFilter::describe() const {
  constexpr std::size_t kShown = 20;
  std::vector<std::string> taxa;
  for (const auto& [taxon, rows] : present()) {
    const Organism* known = organism_of(taxon);
    taxa.push_back(fmt::format("{} ({}{})", taxon, known == nullptr ? "" : fmt::format("{}, ", known->name),
                               counted(rows, "row")));
  }
  return message("{} {}: {}{}", with_commas(taxa.size()), taxa.size() == 1 ? "taxon" : "taxa",
                 listed(taxa, kShown),
                 taxa.size() > kShown ? message(", which {} lists", command_named("inspect")) : "");
}

}  // namespace ontosim
