#include "ontosim/analysis/enrichment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <unordered_set>

#include "analysis/enrichment/tester.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "model/contents.hpp"
#include "ontosim/numeric/statistics.hpp"

namespace ontosim {
namespace {

// For each of the distinct genes, the fold change of its row that changed most.
std::vector<double> largest_changes(const Items& rows, std::span<const double> changes,
                                    const Items& distinct) {
  std::vector<double> largest(distinct.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Index gene = position_of(rows.indices[row], distinct.indices);
    if (gene != kNone && std::abs(changes[row]) > std::abs(largest[gene])) largest[gene] = changes[row];
  }
  return largest;
}

bool are_missing_ones_among(const Items& study, const std::optional<std::vector<std::string>>& universe) {
  if (!universe) return false;
  std::unordered_set<std::string_view> unseen;
  for (const MissingItem& item : study.missing) unseen.insert(item.label);
  for (const std::string& name : *universe) unseen.erase(name);
  return unseen.empty();
}

// They are held in their own list, which has room to grow, and again in the result.
std::size_t bytes_of(const std::vector<EnrichedTerm>& terms) {
  std::size_t bytes = (terms.capacity() + terms.size()) * sizeof(EnrichedTerm);
  for (const EnrichedTerm& term : terms)
    bytes += term.name.capacity() + term.genes.capacity() * sizeof(Index);
  return bytes;
}

std::vector<EnrichedTerm> concatenated(std::vector<std::vector<EnrichedTerm>> by_list) {
  std::size_t count = 0;
  for (const std::vector<EnrichedTerm>& terms : by_list) count += terms.size();
  std::vector<EnrichedTerm> all;
  all.reserve(count);
  for (std::vector<EnrichedTerm>& terms : by_list) std::ranges::move(terms, std::back_inserter(all));
  return all;
}

// The others are reported.
std::size_t count_inside(const Items& genes, const Items& universe, Tally& outside,
                         std::vector<MissingItem>& missing) {
  std::size_t inside = 0;
  for (std::size_t i = 0; i < genes.size(); ++i) {
    if (position_of(genes.indices[i], universe.indices) != kNone) {
      ++inside;
    } else {
      outside.add(NoteKind::missing, "left out, not in the universe", genes.labels[i]);
      missing.push_back({genes.labels[i], "not in the universe"});
    }
  }
  return inside;
}

}  // namespace

std::string GeneCounts::describe() const {
  return fmt::format("{}: {} given, {} recognised, {} annotated", name, counted(given, "gene"),
                     with_commas(recognised), with_commas(annotated));
}

std::string GeneCounts::describe_nearest() const {
  std::vector<std::string> terms;
  terms.reserve(nearest_terms.size());
  for (const auto& [term, p] : nearest_terms) terms.push_back(fmt::format("{} ({:.2g})", term, p));
  return listed(terms);
}

Enrichment enrich(const Model& model, const Study& study, const EnrichOptions& options,
                  const Execution& execution) {
  Enrichment result = start_enrichment(model, options, {}, false);
  result.selection = study.selection;

  Interner distinct;
  for (const Group& list : study.lists) {
    for (const std::string& name : list.members) distinct(name);
  }
  const Items in_lists = model.find(ItemKind::gene, distinct.strings());
  require_usable(in_lists, options.strict);
  result.missing = in_lists.missing;
  add_notes("study: ", in_lists, are_missing_ones_among(in_lists, study.universe), result);

  const Items given =
      study.universe ? model.find(ItemKind::gene, *study.universe) : model.all(ItemKind::gene);
  require_usable(given, options.strict);
  if (study.universe) add_notes("universe: ", given, true, result);
  result.universe = count_genes(
      model, study.universe ? "universe" : "universe (none was given, so all annotated genes)", given);
  result.notes.push_back(description(result.universe.describe()));
  const Items universe = given.distinct();

  Tally outside;
  std::vector<Items> lists;
  for (const Group& list : study.lists) {
    std::vector<Index> positions;
    for (const std::string& name : list.members) positions.push_back(distinct(name));
    const Items listed_genes = in_lists.subset(positions);
    GeneCounts& counts = result.lists.emplace_back(count_genes(model, list.name, listed_genes));
    const Items& usable = lists.emplace_back(listed_genes.distinct());
    if (!study.log_fold_changes.empty())
      counts.scores = largest_changes(listed_genes, study.log_fold_changes.at(lists.size() - 1), usable);
    const std::size_t inside = count_inside(usable, universe, outside, result.missing);
    result.notes.push_back(description(
        counts.describe() +
        (inside < counts.annotated ? fmt::format(", {} in the universe", with_commas(inside)) : "")));
    if (study.lists.size() == 1 && inside == 0)
      throw InputError("no gene of the study is in the universe, which must hold the study too.");
  }
  for (std::size_t i = 0; i < study.directions.size(); ++i)
    result.lists.at(i).direction = study.directions[i];
  outside.report("study: ", "gene", result.notes);
  if (options.strict && !result.missing.empty())
    throw InputError(message("{} allows no missing gene. {}.", flag("strict"), result.notes.back().message));

  Tester tester(model, universe.indices, {}, result, execution);
  std::vector<std::vector<EnrichedTerm>> by_list(lists.size());
  // The model and the tester take about 3 kB a gene.
  std::atomic<std::size_t> bytes = universe.size() * 3000;
  parallel_for(lists.size(), execution, "testing", [&](std::size_t list, unsigned) {
    std::vector<Index> in_list(universe.size(), kNone);
    for (std::size_t i = 0; i < lists[list].size(); ++i) {
      if (const Index at = position_of(lists[list].indices[i], universe.indices); at != kNone)
        in_list[at] = to_index(i);
    }
    by_list[list] = tester.run(to_index(list), in_list);
    result.lists[list].genes = std::move(lists[list]);
    bytes += bytes_of(by_list[list]);
    after_holding(bytes, message("the listed terms, which a lower {} would limit,", option("cutoff")),
                  execution);
  });
  result.terms = concatenated(std::move(by_list));
  tester.finish();
  return result;
}

Enrichment with_only(Enrichment result, std::span<const std::size_t> rows) {
  std::vector<EnrichedTerm> terms;
  for (const std::size_t row : rows) terms.push_back(result.terms.at(row));
  result.terms = std::move(terms);
  return result;
}

}  // namespace ontosim
