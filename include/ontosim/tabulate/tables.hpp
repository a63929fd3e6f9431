// Results as tables. Each table is a view, which must not outlive its result.
#pragma once

#include "ontosim/analysis/ancestry.hpp"
#include "ontosim/analysis/clustering.hpp"
#include "ontosim/analysis/compare.hpp"
#include "ontosim/analysis/embedding.hpp"
#include "ontosim/analysis/enrichment.hpp"
#include "ontosim/analysis/info.hpp"
#include "ontosim/analysis/judged_pairs.hpp"
#include "ontosim/analysis/ranking.hpp"
#include "ontosim/analysis/reduction.hpp"
#include "ontosim/analysis/search.hpp"
#include "ontosim/analysis/significance.hpp"
#include "ontosim/analysis/slim.hpp"
#include "ontosim/analysis/threshold.hpp"
#include "ontosim/base/table.hpp"

namespace ontosim {

Table missing_table(std::span<const MissingItem> missing);

/// Every term: term, ic, branch, genes (at or below it) and name.
Table ic_table(const Model& model);

/// Both lists, with the option that takes each name.
Table measure_table();

/// The columns a, b and similarity.
Table pair_table(const Items& rows, const Items& columns, std::span<const ScoredPair> pairs);
/// Adds a_name and b_name, each if its items have names.
void add_name_columns(Table& table, const Items& rows, const Items& columns,
                      std::span<const ScoredPair> pairs);

/// id, name, ic, given_by, minimum_subsumer and disjunctive; and child, parent and relation.
Table term_table(const AncestorGraph& graph);
Table edge_table(const AncestorGraph& graph);
/// Adds the columns minimum_subsumer and disjunctive_ancestors to a table of pairs of terms.
void add_subsumer_columns(Table& table, const Model& model, const Items& rows, const Items& columns,
                          std::span<const ScoredPair> pairs);

/// One row per item: gene or term, cluster, silhouette and cluster_name.
Table member_table(const Clustering& clustering);
Table cluster_table(const Clustering& clustering);
/// The tree as SciPy's linkage matrix: left, right, height and size. Leaves count from 0, and merges follow.
Table merge_table(const Clustering& clustering);
/// Each leaf's label, and its position from 0 in the drawn tree.
Table leaf_table(const Clustering& clustering);

/// The matches, or the particular terms, of both sides.
Table match_table(const Comparison& comparison);
Table particular_table(const Comparison& comparison);
Table shared_table(const Comparison& comparison);

/// gene, term and value, for sparse vectors. A missing gene has one row of NA.
Table entry_table(const Embedding& embedding);
/// component, explained and cumulative.
Table variance_table(const Embedding& embedding);

Table enrichment_table(const Enrichment& enrichment);
/// For each of its rows, the sizes of the study and of the universe in that branch.
Table size_table(const Enrichment& enrichment);

Table entry_table(const std::vector<TermEntry>& entries);
/// One row for each item and one for each of its relatives.
Table info_table(const InfoResult& result);
/// Every term of the ontology: term and definition.
Table definition_table(const DataSet& data);

Table judged_table(const Items& rows, const Items& columns, const JudgedPairs& judged);

Table hit_table(const Ranking& ranking);
Table seed_table(const Ranking& ranking);

Table reduction_table(const Reduction& reduction);
/// Adds group, representative and representative_name to a table with one row per given term.
void add_group_columns(Table& table, const Reduction& reduction);
/// Adds shared_genes, unless the terms were grouped by similarity alone.
void add_share_column(Table& table, const Reduction& reduction);
Table group_table(const Reduction& reduction);
/// The representatives' rows, each with its group, its number of terms, and the genes that no row above it in
/// its list has.
Table short_list_table(const Enrichment& enrichment, const Reduction& reduction);

Table hit_table(const std::vector<SearchHit>& hits);

Table coherence_table(const CoherenceResult& result);

/// One row for each slim term.
Table slim_table(const SlimMapping& mapping);
/// One row for each item and each slim term above it.
Table mapping_table(const SlimMapping& mapping);

/// Every S and N score: a, b, comparison, value and intra_inter.
Table score_table(const ThresholdResult& result);
Table curve_table(const ThresholdResult& result);
Table distribution_table(const ThresholdResult& result);
/// Welch's test between every two distributions, computed as the rows are read by one thread.
Table test_table(const ThresholdResult& result);
Table chance_table(const ThresholdResult& result);
Table left_out_table(const ThresholdResult& result);
Table ranking_table(const ThresholdResult& result);
/// Whether the tests between distributions are few enough to be given unasked: those of 20 groups.
bool has_few_tests(const ThresholdResult& result);

// A view of a temporary would dangle.
Table ic_table(const Model&&) = delete;
Table term_table(const AncestorGraph&&) = delete;
Table edge_table(const AncestorGraph&&) = delete;
Table member_table(const Clustering&&) = delete;
Table cluster_table(const Clustering&&) = delete;
Table merge_table(const Clustering&&) = delete;
Table leaf_table(const Clustering&&) = delete;
Table match_table(const Comparison&&) = delete;
Table particular_table(const Comparison&&) = delete;
Table shared_table(const Comparison&&) = delete;
Table entry_table(const Embedding&&) = delete;
Table variance_table(const Embedding&&) = delete;
Table enrichment_table(const Enrichment&&) = delete;
Table size_table(const Enrichment&&) = delete;
Table entry_table(const std::vector<TermEntry>&&) = delete;
Table info_table(const InfoResult&&) = delete;
Table definition_table(const DataSet&&) = delete;
Table hit_table(const Ranking&&) = delete;
Table seed_table(const Ranking&&) = delete;
Table reduction_table(const Reduction&&) = delete;
Table group_table(const Reduction&&) = delete;
Table hit_table(const std::vector<SearchHit>&&) = delete;
Table coherence_table(const CoherenceResult&&) = delete;
Table slim_table(const SlimMapping&&) = delete;
Table mapping_table(const SlimMapping&&) = delete;
Table score_table(const ThresholdResult&&) = delete;
Table curve_table(const ThresholdResult&&) = delete;
Table distribution_table(const ThresholdResult&&) = delete;
Table test_table(const ThresholdResult&&) = delete;
Table chance_table(const ThresholdResult&&) = delete;
Table left_out_table(const ThresholdResult&&) = delete;
Table ranking_table(const ThresholdResult&&) = delete;

}  // namespace ontosim
