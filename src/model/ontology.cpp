#include "model/ontology.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"

namespace ontosim {
namespace {

using TermNumbers = tsl::robin_map<std::string_view, Index, std::hash<std::string_view>, std::equal_to<>,
                                   std::allocator<std::pair<std::string_view, Index>>, true>;

std::string initials(std::string_view space) {
  std::string letters;
  for (const std::string_view word : split_list(space, '_')) {
    letters += static_cast<char>(word.front() >= 'a' && word.front() <= 'z' ? word.front() - 'a' + 'A'
                                                                            : word.front());
  }
  return letters;
}

// OBO lets several stanzas describe one term.
void merge_into(TermRecord& term, const TermRecord& more) {
  if (term.name.empty()) term.name = more.name;
  if (term.definition.empty()) term.definition = more.definition;
  if (term.space.empty()) term.space = more.space;
  term.obsolete |= more.obsolete;
  const auto append = [](auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); };
  append(term.parents, more.parents);
  append(term.alternative_ids, more.alternative_ids);
  append(term.replaced_by, more.replaced_by);
  append(term.consider, more.consider);
}

std::vector<TermRecord> sorted_and_merged(std::vector<TermRecord> records) {
  if (!std::ranges::is_sorted(records, {}, &TermRecord::id))
    std::ranges::stable_sort(records, {}, &TermRecord::id);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (kept > 0 && records[kept - 1].id == records[i].id) {
      merge_into(records[kept - 1], records[i]);
    } else if (kept++ != i) {
      records[kept - 1] = std::move(records[i]);
    }
  }
  records.resize(kept);
  return records;
}

// Files made from OWL state the namespace of some terms only. Without a default, the others take the one
// that all their prefix's terms state, or else the ontology's name.
void fill_namespaces(std::vector<TermRecord>& terms, std::string_view default_namespace,
                     std::string_view name) {
  const auto prefix_of = [](const TermRecord& term) {
    return std::string_view(term.id).substr(0, term.id.find(':'));
  };
  const std::string_view fallback = default_namespace.empty() ? name : default_namespace;
  std::unordered_map<std::string_view, std::string_view> by_prefix;
  for (const TermRecord& term : terms) {
    if (term.space.empty() || !default_namespace.empty()) continue;
    std::string_view& space = by_prefix.emplace(prefix_of(term), term.space).first->second;
    if (space != term.space) space = name;
  }
  for (TermRecord& term : terms) {
    if (!term.space.empty()) continue;
    const auto stated = by_prefix.find(prefix_of(term));
    term.space = stated != by_prefix.end() ? stated->second : fallback;
  }
}

// A merged ID may stand both as an obsolete term and as a live term's alternative ID: the live term wins.
TermNumbers number_terms(const std::vector<TermRecord>& terms) {
  TermNumbers numbers;
  numbers.reserve(terms.size());
  for (Index term = 0; term < terms.size(); ++term) numbers.emplace(terms[term].id, term);
  for (Index term = 0; term < terms.size(); ++term) {
    for (const std::string& id : terms[term].alternative_ids) {
      Index& owner = numbers.emplace(id, term).first.value();
      if (terms[owner].obsolete && !terms[term].obsolete) owner = term;
    }
  }
  return numbers;
}

Index position(const std::vector<std::string_view>& sorted, std::string_view name) {
  return static_cast<Index>(std::ranges::lower_bound(sorted, name) - sorted.begin());
}

Lists<Edge> link_parents(const std::vector<TermRecord>& terms, const TermNumbers& numbers,
                         const std::vector<std::string_view>& relations, Tally& dropped) {
  ListsBuilder<Edge> parents;
  for (Index term = 0; term < terms.size(); ++term) {
    for (const auto& [relation, id] : terms[term].parents) {
      const auto parent = numbers.find(id);
      if (parent == numbers.end()) {
        dropped.add("dropped, to a parent that is not in the file", id);
      } else if (terms[term].obsolete || terms[parent->second].obsolete) {
        dropped.add("dropped, from or to an obsolete term", terms[term].id);
      } else if (parent->second == term) {
        dropped.add("dropped, from a term to itself", id);
      } else {
        parents.push({parent->second, position(relations, relation)});
      }
    }
    parents.close_set();
  }
  return parents.finish();
}

// Replacements can be obsolete in turn. Real chains have two or three links; the limit ends a loop.
Lists<Index> link_live_terms(const std::vector<TermRecord>& terms, const TermNumbers& numbers,
                             std::vector<std::string> TermRecord::*ids) {
  constexpr int kLongestChain = 32;
  ListsBuilder<Index> targets;
  for (const TermRecord& term : terms) {
    for (const std::string& id : term.*ids) {
      auto target = numbers.find(id);
      for (int link = 0; link < kLongestChain && target != numbers.end(); ++link) {
        const TermRecord& next = terms[target->second];
        if (!next.obsolete || next.replaced_by.size() != 1) break;
        target = numbers.find(next.replaced_by.front());
      }
      if (term.obsolete && target != numbers.end() && !terms[target->second].obsolete)
        targets.push(target->second);
    }
    targets.close_set();
  }
  return targets.finish();
}

}  // namespace

Ontology build_ontology(std::vector<TermRecord> records, std::string_view default_namespace,
                        std::string_view name, std::string_view source, Notes& notes) {
  std::vector<TermRecord> terms = sorted_and_merged(std::move(records));
  fill_namespaces(terms, default_namespace, name);
  const TermNumbers numbers = number_terms(terms);

  std::set<std::string_view> distinct_namespaces;
  std::set<std::string_view> distinct_relations;
  for (const TermRecord& term : terms) {
    distinct_namespaces.insert(term.space);
    for (const auto& parent : term.parents) distinct_relations.insert(parent.relation);
  }
  if (std::max(distinct_namespaces.size(), distinct_relations.size()) > limits::kNamespaces) {
    throw InputError(
        fmt::format("{} has more than the limit of {} namespaces or relations. Is this the right file?",
                    source, with_commas(limits::kNamespaces)));
  }
  const std::vector namespaces(distinct_namespaces.begin(), distinct_namespaces.end());
  const std::vector relations(distinct_relations.begin(), distinct_relations.end());

  std::vector<Index> namespace_of;
  std::vector<std::uint8_t> obsolete;
  for (const TermRecord& term : terms) {
    namespace_of.push_back(position(namespaces, term.space));
    obsolete.push_back(term.obsolete ? 1 : 0);
  }
  std::vector<NameIndex::Entry> ids;
  ids.reserve(numbers.size());
  for (const auto& [id, term] : numbers) ids.push_back({std::string(id), term, NameRank::id});

  Tally dropped;
  Ontology ontology{.ids = make_strings(terms, &TermRecord::id),
                    .names = make_strings(terms, &TermRecord::name),
                    .definitions = make_strings(terms, &TermRecord::definition),
                    .namespaces = make_strings(namespaces),
                    .relations = make_strings(relations),
                    .namespace_of = std::move(namespace_of),
                    .obsolete = std::move(obsolete),
                    .parents = link_parents(terms, numbers, relations, dropped),
                    .replaced_by = link_live_terms(terms, numbers, &TermRecord::replaced_by),
                    .consider = link_live_terms(terms, numbers, &TermRecord::consider),
                    .lookup = NameIndex::build(std::move(ids))};
  const auto dead = static_cast<std::size_t>(std::ranges::count(ontology.obsolete, 1));
  notes.push_back(fmt::format("{}: {}, {} obsolete, {}", source, counted(terms.size() - dead, "live term"),
                              with_commas(dead), counted(numbers.size() - terms.size(), "alternative ID")));
  dropped.report(fmt::format("{}: ", source), "edge", notes);
  return ontology;
}

Index Ontology::find(std::string_view id) const {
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

bool Ontology::could_name_term(std::string_view name) const {
  const std::string_view usual = ids[size() / 2];
  const std::string_view prefix = usual.substr(0, usual.find(':') + 1);
  return find(name) != kNone || (!prefix.empty() && equal_folded(name.substr(0, prefix.size()), prefix));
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
