// Rankings, coherence and feature vectors as tables.
#include <algorithm>
#include <memory>
#include <numeric>

#include "model/contents.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {

Table hit_table(const Ranking& ranking) {
  const std::vector<RankedHit>& hits = ranking.hits;
  const auto candidate_at = [&](std::size_t i) { return hits[i].candidate; };
  const auto joined = [&](const Strings& texts, std::string_view separator) {
    return [&hits, &texts, separator](std::size_t i) {
      std::string text;
      for (const Index term : hits[i].terms) {
        if (term != Items::kMissing) text.append(text.empty() ? "" : separator).append(texts[term]);
      }
      return text;
    };
  };
  const DataSet::Contents& data = ranking.data.contents();
  Table table(hits.size());
  return table.add_labels("query", ranking.queries.labels, [&](std::size_t i) { return hits[i].query; })
      .add("rank", ColumnKind::count, [&](std::size_t i) { return hits[i].rank; })
      .add_labels("id", ranking.candidates.labels, candidate_at)
      .add_text("name",
                [&](std::size_t i) {
                  return std::string(data.genes.name_of(ranking.candidates.indices[hits[i].candidate]));
                })
      .add("score", ColumnKind::score, [&](std::size_t i) { return hits[i].score; })
      .add("p_value", ColumnKind::precise, [&](std::size_t i) { return hits[i].p_value; })
      .add_text("terms", joined(data.ontology.ids, ","))
      .add_text("term_names", joined(data.ontology.names, "; "));
}

Table seed_table(const Ranking& ranking) {
  const std::vector<RecoveredSeed>& seeds = ranking.seeds;
  Table table(seeds.size());
  return table.add_labels("query", ranking.queries.labels, [&](std::size_t i) { return seeds[i].query; })
      .add_text("id", [&](std::size_t i) { return seeds[i].id; })
      .add_text("name", [&](std::size_t i) { return seeds[i].name; })
      .add("rank", ColumnKind::count, [&](std::size_t i) { return static_cast<double>(seeds[i].rank); })
      .add("out_of", ColumnKind::count, [&](std::size_t i) { return static_cast<double>(seeds[i].out_of); });
}

Table coherence_table(const CoherenceResult& result) {
  const std::vector<Coherence>& sets = result.sets;
  Table table(sets.size());
  return table.add_text("set", [&](std::size_t i) { return sets[i].name; })
      .add("genes", ColumnKind::count, [&](std::size_t i) { return static_cast<double>(sets[i].genes); })
      .add("mean_similarity", ColumnKind::score, [&](std::size_t i) { return sets[i].mean; })
      .add("expected", ColumnKind::score, [&](std::size_t i) { return sets[i].expected; })
      .add("p_value", ColumnKind::precise, [&](std::size_t i) { return sets[i].p_value; })
      .add("p_adjusted", ColumnKind::precise, [&](std::size_t i) { return sets[i].adjusted_p_value; })
      .add("draws", ColumnKind::count, [&](std::size_t i) { return static_cast<double>(sets[i].draws); });
}

Table entry_table(const Embedding& embedding) {
  const std::vector<Embedding::Entry>& entries = embedding.sparse;
  Table table(entries.size());
  const auto gene_at = [&](std::size_t i) { return entries[i].gene; };
  table.add_labels("gene", embedding.genes.labels, gene_at)
      .add_text("term",
                [&](std::size_t i) {
                  return entries[i].feature == kNone ? "" : embedding.features[entries[i].feature];
                })
      .add("value", ColumnKind::score, [&](std::size_t i) { return entries[i].value; });
  if (!embedding.genes.names.empty()) table.add_labels("gene_name", embedding.genes.names, gene_at);
  return table;
}

Table variance_table(const Embedding& embedding) {
  const std::span<const double> shares = embedding.explained;
  Table table(shares.size());
  return table.add_text("component", [&](std::size_t i) { return embedding.features[i]; })
      .add("explained", ColumnKind::score, [=](std::size_t i) { return shares[i]; })
      .add("cumulative", ColumnKind::score,
           [=](std::size_t i) { return std::accumulate(shares.begin(), shares.first(i + 1).end(), 0.0); });
}

}  // namespace ontosim
