#include "model/ontology.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace ontosim {
namespace {

std::string initials(std::string_view space) {
  std::string letters;
  for (const std::string_view word : split_list(space, '_')) {
    letters += static_cast<char>(word.front() >= 'a' && word.front() <= 'z' ? word.front() - 'a' + 'A'
                                                                            : word.front());
  }
  return letters;
}

}  // namespace

std::string_view scope_name(SynonymScope scope) {
  constexpr std::array<std::string_view, 5> kNames{"", "exact", "narrow", "broad", "related"};
  return kNames.at(static_cast<std::size_t>(scope));
}

Index Ontology::find(std::string_view id) const {
  if (const Index term = with_id(id); term != kNone && obsolete[term] == 0) return term;
  std::vector<Index> found = lookup.find(id);
  if (found.empty()) {
    std::string compact(id.substr(id.rfind('/') + 1));
    if (const std::size_t joint = compact.rfind('_'); joint != std::string::npos) compact[joint] = ':';
    if (compact != id) found = lookup.find(compact);
  }
  // Enrichr writes "DNA repair (GO:0006281)", DAVID "GO:0006281~DNA repair", and goatools "..GO:0006281".
  if (const std::size_t start = id.rfind("GO:"); found.empty() && start != std::string_view::npos) {
    const std::string_view inner = id.substr(start, std::string_view("GO:0006281").size());
    const std::string_view after = id.substr(start + inner.size());
    const bool leads = id.find_first_not_of('.') == start && (after.empty() || after.starts_with('~'));
    if (leads || (id.find("GO:") == start && (after == ")" || after == "]"))) found = lookup.find(inner);
  }
  return found.size() == 1 ? found.front() : kNone;
}

Index Ontology::with_id(std::string_view id) const {
  const auto* first = ids.characters.offsets.data();
  const auto term =
      static_cast<Index>(std::partition_point(first, first + size(),
                                              [&](const Index& offset) {
                                                return ids[static_cast<std::size_t>(&offset - first)] < id;
                                              }) -
                         first);
  return term < size() && ids[term] == id ? term : kNone;
}

bool Ontology::could_be_id(std::string_view text) const {
  const std::string_view usual = ids[size() / 2];
  const std::string_view prefix = usual.substr(0, usual.find(':') + 1);
  return find(text) != kNone || (!prefix.empty() && equal_folded(text.substr(0, prefix.size()), prefix));
}

Index Ontology::current(Index term) const {
  if (term == kNone || obsolete[term] == 0) return term;
  return replaced_by[term].size() == 1 ? replaced_by[term].front() : kNone;
}

std::string Ontology::successors(Index term) const {
  const bool replaced = !replaced_by[term].empty();
  std::vector<std::string> targets;
  for (const Index target : replaced ? replaced_by[term] : consider[term]) targets.emplace_back(ids[target]);
  return targets.empty() ? "" : (replaced ? "replaced by " : "consider ") + listed(targets);
}

std::string Ontology::short_name(Index space) const {
  const std::string letters = initials(namespaces[space]);
  std::size_t fits = 0;
  for (Index other = 0; other < namespaces.size(); ++other)
    fits += initials(namespaces[other]) == letters ? 1U : 0U;
  return letters.size() > 1 && fits == 1 ? letters : std::string(namespaces[space]);
}

}  // namespace ontosim
