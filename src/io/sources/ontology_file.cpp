// What the readers of ontologies share.
#include <fmt/format.h>

#include <array>

#include "base/limits.hpp"
#include "io/sources/readers.hpp"

namespace ontosim {

TermRecord& OntologyFile::add_term(const std::string& source) {
  if (terms.size() == limits::kTerms)
    throw InputError(fmt::format("{} has more than the limit of {} terms. Take a subset.", source,
                                 with_commas(limits::kTerms)));
  return terms.emplace_back();
}

std::string relation_name(std::string id) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kNames{
      {{"BFO:0000050", "part_of"},
       {"BFO:0000051", "has_part"},
       {"RO:0002211", "regulates"},
       {"RO:0002212", "negatively_regulates"},
       {"RO:0002213", "positively_regulates"}}};
  for (const auto& [known, name] : kNames) {
    if (id == known) return std::string(name);
  }
  return id;
}

std::string short_version(const std::string& version) {
  for (const std::string_view part : split_list(version, '/')) {
    if (part.size() == 10 && all_digits(part.substr(0, 4)) && part[4] == '-') return std::string(part);
  }
  return version;
}

}  // namespace ontosim
