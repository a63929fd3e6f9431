#include "model/ontology_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <unordered_map>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/tally.hpp"

namespace ontosim {
namespace {

using Link = OntologyBuilder::Link;

// Files made from OWL state the namespace of some terms only. Without a default, the others take the one
// that all their prefix's terms state, or else the ontology's name.
void fill_namespaces(std::vector<TermRecord>& terms, std::string_view default_namespace,
                     std::string_view name) {
  if (std::ranges::none_of(terms, &std::string_view::empty, &TermRecord::space)) return;
  const auto prefix_of = [](const TermRecord& term) { return term.id.substr(0, term.id.find(':')); };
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

// The terms in the order of their IDs, each with the links of all its records.
class MergedTerms {
 public:
  MergedTerms(const std::deque<TermRecord>& records, const std::deque<Link>& links) {
    std::vector<Index> order = indices(records.size());
    if (!std::ranges::is_sorted(records, {}, &TermRecord::id))
      std::ranges::stable_sort(order, {}, [&](Index record) { return records[record].id; });
    term_of_.resize(records.size());
    terms.reserve(records.size());
    for (const Index record : order) {
      add(records[record]);
      term_of_[record] = size() - 1;
    }
    links_ = group_into_lists<const Link*>(size(), [&](auto emit) {
      for (const Link& link : links) emit(term_of_[link.record], &link);
    });
    number_ids();
  }

  Index size() const { return static_cast<Index>(terms.size()); }
  std::size_t alternative_ids() const { return alternative_ids_.size(); }

  NameIndex lookup() const {
    std::vector<NameIndex::Entry> ids;
    ids.reserve(numbers_.size());
    for (Index term = 0; term < size(); ++term)
      ids.push_back({terms[term].id, terms[term].obsolete ? find(terms[term].id) : term, NameRank::id});
    for (const std::string_view id : alternative_ids_) ids.push_back({id, find(id), NameRank::id});
    return NameIndex::build(std::move(ids));
  }

  Lists<Edge> parents(std::span<const Index> relation_numbers, Tally& dropped) const {
    ListsBuilder<Edge> edges;
    for (Index term = 0; term < size(); ++term) {
      each_link(term, TermLink::parent, [&](const Link& link) {
        const Index parent = find(link.id);
        if (parent == kNone) {
          dropped.add("dropped, to a parent that is not in the file", link.id);
        } else if (terms[term].obsolete || terms[parent].obsolete) {
          dropped.add("dropped, from or to an obsolete term", terms[term].id);
        } else if (parent == term) {
          dropped.add("dropped, from a term to itself", link.id);
        } else {
          edges.push({parent, relation_numbers[link.relation]});
        }
      });
      edges.close_set();
    }
    return edges.finish();
  }

  // Replacements can be obsolete in turn. Real chains have two or three links; the limit ends a loop.
  Lists<Index> live_terms(TermLink kind) const {
    constexpr int kLongestChain = 32;
    ListsBuilder<Index> targets;
    for (Index term = 0; term < size(); ++term) {
      each_link(term, kind, [&](const Link& link) {
        Index target = terms[term].obsolete ? find(link.id) : kNone;
        for (int step = 0; step < kLongestChain && target != kNone && terms[target].obsolete; ++step)
          target = sole_replacement_[target];
        if (target != kNone && !terms[target].obsolete) targets.push(target);
      });
      targets.close_set();
    }
    return targets.finish();
  }

  void add_synonyms(const std::deque<OntologyBuilder::Synonym>& synonyms, Ontology& ontology) const {
    using Entry = const OntologyBuilder::Synonym*;
    const Lists<Entry> by_term = group_into_lists<Entry>(size(), [&](auto emit) {
      for (const auto& synonym : synonyms) emit(term_of_[synonym.record], &synonym);
    });
    std::vector<SynonymScope> scopes(synonyms.size());
    std::ranges::transform(by_term.values, scopes.begin(), &OntologyBuilder::Synonym::scope);
    ontology.synonym_scopes = {by_term.offsets, std::move(scopes)};
    ontology.synonyms = make_strings(by_term.values, &OntologyBuilder::Synonym::text);
  }

  // Other subsets serve an ontology's editors, as gocheck_do_not_annotate does.
  void add_slims(Ontology& ontology) const {
    std::map<std::string_view, std::vector<Index>> slims;
    for (Index term = 0; term < size(); ++term) {
      each_link(term, TermLink::subset, [&](const Link& link) {
        if (!terms[term].obsolete && folded(link.id).find("slim") != std::string::npos)
          slims[link.id].push_back(term);
      });
    }
    ListsBuilder<Index> members;
    for (auto& [name, slim] : slims) {
      sort_unique(slim);
      members.add(slim);
    }
    ontology.slim_names = make_strings(slims, [](const auto& slim) { return slim.first; });
    ontology.slims = members.finish();
  }

  std::vector<TermRecord> terms;

 private:
  // OBO lets several stanzas describe one term.
  void add(const TermRecord& record) {
    if (terms.empty() || terms.back().id != record.id) return terms.push_back(record);
    TermRecord& term = terms.back();
    if (term.name.empty()) term.name = record.name;
    if (term.definition.empty()) term.definition = record.definition;
    if (term.space.empty()) term.space = record.space;
    term.obsolete |= record.obsolete;
  }

  template <class Visit>
  void each_link(Index term, TermLink kind, const Visit& visit) const {
    for (const Link* link : links_[term]) {
      if (link->kind == kind) visit(*link);
    }
  }

  // A merged ID may stand both as an obsolete term and as a live term's alternative ID: the live term wins.
  void number_ids() {
    numbers_.reserve(size());
    for (Index term = 0; term < size(); ++term) numbers_.emplace(terms[term].id, term);
    for (Index term = 0; term < size(); ++term) {
      each_link(term, TermLink::alternative_id, [&](const Link& link) {
        auto [owner, is_new] = numbers_.emplace(link.id, term);
        if (is_new) alternative_ids_.push_back(link.id);
        if (terms[owner->second].obsolete && !terms[term].obsolete) owner.value() = term;
      });
    }
    sole_replacement_.resize(size(), kNone);
    for (Index term = 0; term < size(); ++term) {
      std::size_t replacements = 0;
      each_link(term, TermLink::replaced_by, [&](const Link& link) {
        sole_replacement_[term] = ++replacements == 1 ? find(link.id) : kNone;
      });
    }
  }

  Index find(std::string_view id) const {
    const auto found = numbers_.find(id);
    return found == numbers_.end() ? kNone : found->second;
  }

  std::vector<Index> term_of_;  ///< by record
  Lists<const Link*> links_;
  ViewMap<Index> numbers_;
  std::vector<std::string_view> alternative_ids_;
  std::vector<Index> sole_replacement_;
};

}  // namespace

void OntologyBuilder::add(const TermRecord& record) {
  if (size() == limits::kTerms)
    throw InputError(fmt::format("{} has more than the limit of {} terms. Take a subset.", source_,
                                 with_commas(limits::kTerms)));
  records_.push_back({texts_.keep(record.id), texts_.keep(record.name), texts_.keep(record.definition),
                      texts_.keep(record.space), record.obsolete});
}

void OntologyBuilder::link(Index record, TermLink kind, std::string_view id, std::string_view relation) {
  links_.push_back({texts_.keep(id), record, kind, kind == TermLink::parent ? relations_(relation) : kNone});
}

void OntologyBuilder::add_synonym(Index record, std::string_view text, SynonymScope scope) {
  if (!text.empty()) synonyms_.push_back({texts_.keep(text), record, scope});
}

Ontology OntologyBuilder::finish(std::string_view default_namespace, std::string_view name, Notes& notes,
                                 const Execution& execution) const {
  MergedTerms merged(records_, links_);
  fill_namespaces(merged.terms, default_namespace, name);
  Interner used_namespaces;
  std::vector<Index> namespace_of;
  std::vector<std::uint8_t> obsolete;
  for (const TermRecord& term : merged.terms) {
    namespace_of.push_back(used_namespaces(term.space));
    obsolete.push_back(term.obsolete ? 1 : 0);
  }
  if (std::max(used_namespaces.strings().size(), relations_.strings().size()) > limits::kNamespaces) {
    throw InputError(
        fmt::format("{} has more than the limit of {} namespaces or relations. Is this the right file?",
                    source_, with_commas(limits::kNamespaces)));
  }
  const Interner::Sorted namespaces = used_namespaces.sorted();
  const Interner::Sorted relations = relations_.sorted();
  for (Index& space : namespace_of) space = namespaces.numbers[space];

  Tally dropped;
  Ontology ontology{.namespaces = make_strings(namespaces.texts),
                    .relations = make_strings(relations.texts),
                    .namespace_of = std::move(namespace_of),
                    .obsolete = std::move(obsolete)};
  const std::array<std::function<void()>, 4> parts{
      [&] { ontology.lookup = merged.lookup(); },
      [&] {
        ontology.parents = merged.parents(relations.numbers, dropped);
        ontology.replaced_by = merged.live_terms(TermLink::replaced_by);
        ontology.consider = merged.live_terms(TermLink::consider);
        merged.add_slims(ontology);
      },
      [&] {
        ontology.definitions = make_strings(merged.terms, &TermRecord::definition);
        merged.add_synonyms(synonyms_, ontology);
      },
      [&] {
        ontology.ids = make_strings(merged.terms, &TermRecord::id);
        ontology.names = make_strings(merged.terms, &TermRecord::name);
        ontology.name_hashes = hash_names(ontology.names);
      }};
  parallel_for(parts.size(), execution, "reading", [&](std::size_t part, unsigned) { parts.at(part)(); });
  const auto dead = static_cast<std::size_t>(std::ranges::count(ontology.obsolete, 1));
  notes.push_back(
      description(fmt::format("{}: {}, {} obsolete, {}", source_, counted(merged.size() - dead, "live term"),
                              with_commas(dead), counted(merged.alternative_ids(), "alternative ID"))));
  dropped.report(fmt::format("{}: ", source_), "edge", notes);
  return ontology;
}

}  // namespace ontosim
