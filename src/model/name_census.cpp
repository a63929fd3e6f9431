#include "model/name_census.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/taxa.hpp"

namespace ontosim {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

// As a rodent's symbols are. The small letters of the human C9orf72 do not count.
bool is_capitalised(std::string_view name) {
  return name.size() > 1 && is_capital(name[0]) && !is_capital(name[1]) && has_small_letter(name) &&
         name.find("orf") == std::string_view::npos;
}

}  // namespace

void NameCensus::Count::add(std::string_view name) {
  constexpr std::size_t kExamples = 3;
  if (++names <= kExamples) examples.emplace_back(name);
}

void NameCensus::add(std::string_view name, const Genes::Match& match) {
  using enum Genes::Match::Way;
  ++names_;
  if (match.genes.empty()) {
    ++unknown_;
    if (const std::string_view organism = organism_of_id(name); !organism.empty())
      ids_by_organism_[organism].add(name);
  } else if (match.way == alias) {
    aliases_.add(name);
    capitalised_aliases_ += is_capitalised(name) ? 1U : 0U;
  } else if (match.way == symbol_in_other_case && is_capitalised(name)) {
    capitalised_.add(name);
  } else if (match.way == symbol_in_other_case && !has_small_letter(name) &&
             is_capitalised(data_.genes.symbols[match.genes.front()])) {
    in_capitals_.add(name);
  } else {
    ++sure_;
  }
}

std::string NameCensus::own_organism() const {
  std::vector<std::string> organisms;
  for (const std::string_view taxon : split_list(data_.release.taxa, ','))
    organisms.emplace_back(organism_name(taxon));
  return listed(organisms);
}

void NameCensus::require_fit(bool allows_namesakes) const {
  const std::string own = own_organism();
  const std::string data = own.empty() ? "" : fmt::format(", but the data are of {}", own);
  for (const auto& [organism, ids] : ids_by_organism_) {
    if (2 * ids.names <= names_ || own.empty() || own.find(organism) != std::string::npos) continue;
    throw OtherOrganism(message("IDs such as {} are of another organism: {}{}. Use {} and {}, or give {}.",
                                listed(ids.examples), organism, data, command_named("fetch", organism),
                                option("data", organism), option("annotations")));
  }
  if (allows_namesakes) return;
  const bool are_rodents = capitalised_.names > in_capitals_.names;
  const Count& recased = are_rodents ? capitalised_ : in_capitals_;
  if (recased.names > 0 && recased.names + capitalised_aliases_ > std::max<std::size_t>(1, sure_)) {
    throw OtherOrganism(
        message("names such as {} fit only in another letter case. They look like {} symbols{}. Use {} and "
                "{}. Or add {}, to let them stand for the genes with the same symbols.",
                listed(recased.examples), are_rodents ? "mouse or rat" : "human", data,
                command_named("fetch", are_rodents ? "mouse" : "human"),
                option("data", are_rodents ? "mouse" : "human"), flag("namesakes")));
  }
  // A list of old names is mostly known. In a current one, about one name in twenty is an alias.
  if (aliases_.names >= 3 && 2 * aliases_.names >= sure_ && 5 * unknown_ >= names_) {
    throw OtherOrganism(message(
        "of {}, {} are unknown, and {} fit only as aliases, such as {}. They look like another organism's{}. "
        "Fetch that one, or give {}. Or add {}, to take only the genes with the same symbols.",
        counted(names_, "name"), with_commas(unknown_), with_commas(aliases_.names),
        listed(aliases_.examples), data, option("annotations"), flag("namesakes")));
  }
}

}  // namespace ontosim
