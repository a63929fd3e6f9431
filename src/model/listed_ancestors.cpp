// Some files give a gene every ancestor of its terms. Any two genes then share the broadest terms exactly,
// and best matches make them look alike.
#include <algorithm>
#include <cmath>

#include "base/message.hpp"
#include "model/genes_builder.hpp"

namespace ontosim {
namespace {

// The edges along which an annotation holds for a parent too.
class Inheritance {
 public:
  explicit Inheritance(const Ontology& ontology) : ontology_(ontology) {
    for (Index relation = 0; relation < ontology.relations.size(); ++relation)
      followed_.push_back(is_among(ontology.relations[relation], "is_a part_of"));
  }

  template <class Visit>
  void each_parent(Index term, const Visit& visit) const {
    for (const auto [parent, relation] : ontology_.parents[term]) {
      if (followed_[relation] && ontology_.namespace_of[parent] == ontology_.namespace_of[term])
        visit(parent);
    }
  }

  /// Sets the marks of a term's ancestors. In a cycle, the term itself stays unmarked.
  void mark_ancestors(Index term, Index mark, std::vector<Index>& marks) {
    for (pending_.assign(1, term); !pending_.empty();) {
      const Index next = pending_.back();
      pending_.pop_back();
      each_parent(next, [&](Index parent) {
        if (parent == term || marks[parent] == mark) return;
        marks[parent] = mark;
        pending_.push_back(parent);
      });
    }
  }

 private:
  const Ontology& ontology_;
  std::vector<bool> followed_;
  std::vector<Index> pending_;
};

}  // namespace

// Curated files give a gene under a fifth of its terms' parents too, and these files nearly all. A sample of
// genes decides, by a sign test at three standard deviations.
bool GenesBuilder::lists_ancestors(const Ontology& ontology, std::size_t first) const {
  constexpr std::size_t kSampledGenes = 300;
  const auto is_in_file = [&](const Gene& gene) { return gene.source == source_; };
  const auto stride = static_cast<std::size_t>(std::ranges::count_if(genes_, is_in_file)) / kSampledGenes + 1;
  std::vector<bool> sampled(genes_.size());
  for (Index gene = 0; gene < genes_.size(); ++gene)
    sampled[gene] = checksum_of(genes_[gene].id) % stride == 0;
  std::vector<std::pair<Index, Index>> pairs;
  for (auto row = annotations_.begin() + static_cast<std::ptrdiff_t>(first); row != annotations_.end();
       ++row) {
    if (row->term != kNone && sampled[row->gene]) pairs.emplace_back(row->gene, row->term);
  }
  sort_unique(pairs);
  const Inheritance inheritance(ontology);
  double listed = 0;
  double unlisted = 0;
  for (const std::pair<Index, Index>& pair : pairs) {
    inheritance.each_parent(pair.second, [&](Index parent) {
      ++(std::ranges::binary_search(pairs, std::pair(pair.first, parent)) ? listed : unlisted);
    });
  }
  return listed - unlisted > 3 * std::sqrt(listed + unlisted);
}

// Each evidence code keeps its own most specific terms, so that a filter on evidence loses none.
void GenesBuilder::drop_ancestors(const Ontology& ontology, std::size_t first) {
  const Lists<Row*> by_gene = group_into_lists<Row*>(genes_.size(), [&](auto emit) {
    for (std::size_t i = first; i < annotations_.size(); ++i) {
      if (annotations_[i].term != kNone) emit(annotations_[i].gene, &annotations_[i]);
    }
  });
  Inheritance inheritance(ontology);
  std::vector<Index> marks(ontology.size());
  Index mark = 0;
  std::size_t dropped = 0;
  std::vector<Row*> rows;
  for (Index gene = 0; gene < by_gene.size(); ++gene) {
    rows.assign(by_gene[gene].begin(), by_gene[gene].end());
    std::ranges::sort(rows, {}, [](const Row* row) { return std::pair(row->evidence, row->term); });
    for (auto begin = rows.begin(); begin != rows.end();) {
      const std::span group(
          begin, std::ranges::upper_bound(begin, rows.end(), (*begin)->evidence, {}, &Row::evidence));
      begin += std::ssize(group);
      ++mark;
      for (const Row* row : group) {
        if (marks[row->term] != mark) inheritance.mark_ancestors(row->term, mark, marks);
      }
      for (Row* row : group) {
        if (marks[row->term] != mark) continue;
        row->term = kNone;
        ++dropped;
      }
    }
  }
  used_rows_ -= std::min(dropped, used_rows_ - 1);
  tally_.add(NoteKind::count,
             message("dropped, as the file lists every term's ancestors too; each gene keeps its most "
                     "specific terms, and {} keeps all",
                     flag("keep_ancestors")),
             {}, dropped);
}

}  // namespace ontosim
