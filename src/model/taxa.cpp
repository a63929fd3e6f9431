#include "model/taxa.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/arrays.hpp"
#include "base/limits.hpp"

namespace ontosim {
namespace {

constexpr std::array kOrganisms{Organism{"human", "9606", "HUMAN-uniprot", "goa_human"},
                                Organism{"mouse", "10090", "MOUSE-mod", "mgi"},
                                Organism{"rat", "10116", "RAT-mod", "rgd"},
                                Organism{"chicken", "9031", "CHICK-uniprot", "goa_chicken"},
                                Organism{"cow", "9913", "BOVIN-uniprot", "goa_cow"},
                                Organism{"dog", "9615", "CANLF-uniprot", "goa_dog"},
                                Organism{"pig", "9823", "PIG-uniprot", "goa_pig"},
                                Organism{"zebrafish", "7955", "DANRE-mod", "zfin"},
                                Organism{"xenopus-laevis", "8355", "XENLA-mod", "xenbase"},
                                Organism{"xenopus-tropicalis", "8364", "XENTR-mod", "xenbase"},
                                Organism{"fly", "7227", "DROME-mod", "fb"},
                                Organism{"worm", "6239", "CAEEL-mod", "wb"},
                                Organism{"yeast", "559292", "YEAST-mod", "sgd"},
                                Organism{"fission-yeast", "4896", "SCHPO-mod", "pombase"},
                                Organism{"arabidopsis", "3702", "ARATH-mod", "tair"},
                                Organism{"dictyostelium", "44689", "DICDI-mod", "dictybase"},
                                Organism{"ecoli", "511145", "ECOLI-mod", "ecocyc"}};

}  // namespace

std::span<const Organism> organisms() { return kOrganisms; }

std::vector<std::string> taxon_ids(std::string_view typed) {
  std::vector<std::string> ids;
  for (const std::string_view part : split_list(typed, ',')) {
    const auto* named = std::ranges::find(kOrganisms, folded(part), &Organism::name);
    ids.emplace_back(named != kOrganisms.end() ? named->taxon : part.substr(part.find(':') + 1));
    if (!all_digits(ids.back())) {
      throw UsageError(fmt::format("--taxon takes an NCBI taxon ID, such as 9606 for human, not {}.{}",
                                   in_quotes(part), suggestion(part, names_of(kOrganisms))));
    }
  }
  sort_unique(ids);
  return ids;
}

bool TaxonFilter::is_chosen(std::string_view taxon) const {
  return chosen_.empty() || taxon.empty() || std::ranges::find(chosen_, taxon) != chosen_.end();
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

std::string TaxonFilter::describe() const {
  constexpr std::size_t kShown = 20;
  std::vector<std::string> taxa;
  for (const auto& [taxon, rows] : present()) {
    const auto* known = std::ranges::find(kOrganisms, taxon, &Organism::taxon);
    taxa.push_back(fmt::format("{} ({}{})", taxon,
                               known == kOrganisms.end() ? "" : fmt::format("{}, ", known->name),
                               counted(rows, "row")));
  }
  return fmt::format("{} {}: {}{}", with_commas(taxa.size()), taxa.size() == 1 ? "taxon" : "taxa",
                     listed(taxa, kShown), taxa.size() > kShown ? ", which `ontosim inspect` lists" : "");
}

}  // namespace ontosim
