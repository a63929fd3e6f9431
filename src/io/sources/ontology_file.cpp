// What the readers of ontologies share.
#include <array>

#include "io/sources/readers.hpp"

namespace ontosim {

void OpenTerm::clear() {
  for (std::string* text : {&id, &name, &definition, &space}) text->clear();
  obsolete = false;
}

void OpenTerm::move_to(OntologyBuilder& terms) {
  terms.add({id, name, definition, space, obsolete});
  clear();
}

std::string_view relation_name(std::string_view id) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kNames{
      {{"BFO:0000050", "part_of"},
       {"BFO:0000051", "has_part"},
       {"RO:0002211", "regulates"},
       {"RO:0002212", "negatively_regulates"},
       {"RO:0002213", "positively_regulates"}}};
  for (const auto& [known, name] : kNames) {
    if (id == known) return name;
  }
  return id;
}

SynonymScope scope_in(std::string_view text) {
  if (text.starts_with("has")) text.remove_prefix(3);
  for (const SynonymScope scope :
       {SynonymScope::exact, SynonymScope::narrow, SynonymScope::broad, SynonymScope::related}) {
    if (equal_folded(text.substr(0, scope_name(scope).size()), scope_name(scope))) return scope;
  }
  return SynonymScope::unstated;
}

std::string short_version(const std::string& version) {
  for (const std::string_view part : split_list(version, '/')) {
    if (part.size() == 10 && all_digits(part.substr(0, 4)) && part[4] == '-') return std::string(part);
  }
  return version;
}

}  // namespace ontosim
