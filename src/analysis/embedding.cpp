#include "ontosim/analysis/embedding.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "ontosim/base/text.hpp"
#include "similarity/contents.hpp"
#include "similarity/genes/prototype_features.hpp"

namespace ontosim {
namespace {

// Rows are the distinct usable genes; columns are terms, in the order of their IDs.
SparseMatrix term_vectors(const Similarity& similarity, const Items& distinct,
                          std::vector<std::string>& features) {
  std::vector<SparseEntry> entries;
  for (const BranchMeasure& measure : similarity.contents().branches) {
    const Branch& branch = *measure.branch;
    const Lists<Node> closures = with_ancestors(branch.graph, measure.sets(distinct.indices));
    for (Index gene = 0; gene < closures.size(); ++gene) {
      for (const Node node : closures[gene]) {
        if (branch.ic[node] > 0) entries.push_back({gene, branch.graph.term_of[node], branch.ic[node]});
      }
    }
  }
  const Ontology& ontology = similarity.model().contents().ontology();
  const Lists<Index> by_term = group_into_lists<Index>(ontology.size(), [&](auto emit) {
    for (Index i = 0; i < entries.size(); ++i) emit(entries[i].column, i);
  });
  std::vector<SparseEntry> ordered;
  ordered.reserve(entries.size());
  for (Index term = 0; term < ontology.size(); ++term) {
    for (const Index i : by_term[term])
      ordered.push_back({entries[i].row, to_index(features.size()), entries[i].value});
    if (!by_term[term].empty()) features.emplace_back(ontology.ids[term]);
  }
  if (features.empty()) throw InputError("these genes have no informative term.");
  return SparseMatrix::from(distinct.size(), ordered);
}

// From one row per distinct gene to one per listed gene.
Matrix<float> in_listed_order(const Matrix<float>& rows, std::size_t columns, const Items& distinct,
                              const Items& genes) {
  Matrix<float> listed_rows(genes.size(), columns);
  for (std::size_t i = 0; i < genes.size(); ++i) {
    const Index row = position_of(genes.indices[i], distinct.indices);
    if (row == kNone) std::ranges::fill(listed_rows.row(i), NAN);
    if (row != kNone)
      std::copy_n(rows.row(row).begin(), std::min(columns, rows.columns()), listed_rows.row(i).begin());
  }
  return listed_rows;
}

void keep_sparse(const SparseMatrix& vectors, const Items& distinct, Embedding& embedding) {
  for (Index gene = 0; gene < embedding.genes.size(); ++gene) {
    const Index row = position_of(embedding.genes.indices[gene], distinct.indices);
    if (row == kNone) {
      embedding.sparse.push_back({gene, kNone, NAN});
      continue;
    }
    const auto own = Range{vectors.columns.offsets[row], vectors.columns.offsets[row + 1]}.of(vectors.values);
    std::vector<float> values(own.begin(), own.end());
    if (embedding.scaled) scale_to_unit_length({values.data(), 1, values.size()});
    for (std::size_t i = 0; i < values.size(); ++i)
      embedding.sparse.push_back({gene, vectors.columns[row][i], values[i]});
  }
}

void keep_dense(Matrix<float> vectors, const Items& distinct, Embedding& embedding) {
  if (embedding.scaled) scale_to_unit_length(vectors.view());
  embedding.dense = in_listed_order(vectors, vectors.columns(), distinct, embedding.genes);
}

std::vector<std::string> numbered(std::string_view stem, std::size_t count) {
  std::vector<std::string> names;
  for (std::size_t i = 1; i <= count; ++i) names.push_back(fmt::format("{}{}", stem, i));
  return names;
}

void keep_components(const Pca& pca, Matrix<float> coordinates, const Items& distinct, Embedding& embedding) {
  embedding.leading_components = in_listed_order(coordinates, 2, distinct, embedding.genes);
  if (std::isnan(pca.explained.front()))
    throw NoComponents(message("these genes all have the same features, so there are no components. Use {}.",
                               flag("pca", false)));
  embedding.explained = pca.explained;
  embedding.notes.push_back(description(
      message("{} of {}, explaining {}% of the variance{}", counted(pca.explained.size(), "component"),
              counted(embedding.features.size(), "feature"),
              fmt::format("{:.1f}", 100 * std::accumulate(pca.explained.begin(), pca.explained.end(), 0.0)),
              pca.exact ? ""
                        : message("; at this size the later ones are approximate, and {} sets their number",
                                  option("components")))));
  embedding.features = numbered("PC", pca.explained.size());
  keep_dense(std::move(coordinates), distinct, embedding);
}

Matrix<float> prototype_vectors(const Similarity& similarity, const Items& distinct,
                                std::vector<std::string>& features, const Execution& execution) {
  if (similarity.contents().branches.size() > 1)
    throw UsageError("prototype features belong to one branch. Choose one.");
  const BranchMeasure& measure = similarity.contents().branches.front();
  PrototypeOptions raw = similarity.options().prototypes;
  raw.pca = raw.scale = false;
  const Lists<Node> sets = measure.sets(distinct.indices);
  Matrix<float> vectors =
      PrototypeSpace(measure.to_prototypes(), measure.sets(measure.prototypes()), sets, raw, execution)
          .place(sets, execution);
  for (const Index gene : measure.prototypes())
    features.emplace_back(similarity.model().contents().genes().ids[gene]);
  if (raw.choice == PrototypeChoice::mixture) features = numbered("centre", vectors.columns());
  return vectors;
}

}  // namespace

Embedding embed(const Similarity& similarity, const Items& genes, const EmbedOptions& options,
                const Execution& execution) {
  const bool by_prototypes = similarity.options().combine == Combine::prototypes;
  if (genes.kind != ItemKind::gene || (!by_prototypes && similarity.options().combine != Combine::dot)) {
    throw UsageError("only genes can be embedded, and only under the gene measures dot and prototypes.");
  }
  require_usable(genes, false);
  Embedding embedding{.genes = genes,
                      .pca = options.pca.value_or(by_prototypes || options.components),
                      .scaled = options.scale.value_or(by_prototypes)};
  if (options.components == 0U || options.components > Pca::kLargestExact ||
      (options.components && !embedding.pca)) {
    throw UsageError(message("{} must be from 1 to 1,000, and needs PCA.", option("components")));
  }
  const Items distinct = genes.distinct();
  if (embedding.pca && distinct.size() < 2)
    throw NoComponents(message("PCA needs two or more usable genes. Give more, or {}.", flag("pca", false)));
  if (by_prototypes) {
    Matrix<float> vectors = prototype_vectors(similarity, distinct, embedding.features, execution);
    if (embedding.pca) {
      const Pca pca = fit_pca(vectors.view(), options.components, execution);
      keep_components(pca, pca.project(vectors.view()), distinct, embedding);
    } else {
      keep_dense(std::move(vectors), distinct, embedding);
    }
    return embedding;
  }
  const SparseMatrix vectors = term_vectors(similarity, distinct, embedding.features);
  if (embedding.pca) {
    const Pca pca = fit_pca(vectors, embedding.features.size(), options.components, execution);
    keep_components(pca, pca.project(vectors), distinct, embedding);
  } else {
    keep_sparse(vectors, distinct, embedding);
  }
  return embedding;
}

void Embedding::stream(BandSink& sink) const {
  sink.begin(1);
  const Range all{0, genes.size()};
  std::vector<float> values;
  auto entry = sparse.begin();
  for (std::size_t i = 0; i < all.pieces(kLanes); ++i) {
    const Range rows = all.piece(i, kLanes);
    values.assign(is_sparse() ? rows.size() * features.size() : 0, 0);
    const MatrixView<float> filled{values.data(), rows.size(), features.size()};
    for (; entry != sparse.end() && entry->gene < rows.end; ++entry) {
      const auto row = filled.row(entry->gene - rows.begin);
      std::ranges::fill(entry->feature == kNone ? row : row.subspan(entry->feature, 1), entry->value);
    }
    const Band band{
        rows.begin,
        {is_sparse() ? values.data() : dense.row(rows.begin).data(), rows.size(), features.size()}};
    sink.take(band, 0);
    sink.commit(band, 0);
  }
}

}  // namespace ontosim
