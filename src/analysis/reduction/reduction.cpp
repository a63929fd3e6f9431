// Reduces another tool's table of terms, whose universe is not known.
#include <algorithm>
#include <map>

#include "analysis/reduction/grouping.hpp"
#include "base/strings.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

using Method = Reduction::Method;

// A term that stands in several rows is grouped in the first of them.
class TableOfTerms {
 public:
  TableOfTerms(const Model& model, const Items& items, const Reduction& result)
      : first_row(items.size(), kNone),
        best_score(items.size(), HUGE_VAL),
        genome_sizes(items.size()),
        result_(result) {
    std::map<std::pair<Direction, Index>, Index> first_of;
    for (Index row = 0; row < items.size(); ++row) {
      if (items.indices[row] == Items::kMissing) continue;
      first_row[row] =
          first_of.try_emplace({result.given.direction(row), items.indices[row]}, row).first->second;
      for (const double score : result.given.scores.row(row)) {
        // Among lowered terms, the most negative score is the strongest.
        const double strength = result.given.direction(row) == Direction::down ? std::abs(score) : score;
        best_score[first_row[row]] =
            std::fmin(best_score[first_row[row]], result.options.larger_is_better ? -strength : score);
      }
    }
    for (const Branch& branch : model.contents().branches) {
      const std::vector<Index> sizes = branch.genes_at_or_below();
      for (Index row = 0; row < items.size(); ++row) {
        if (first_row[row] != kNone && branch.graph.node_of[items.indices[row]] != kNone)
          genome_sizes[row] = sizes[branch.graph.node_of[items.indices[row]]];
      }
    }
  }

  /// Whether the representative is significant in every list in which the member is.
  bool is_as_significant(Index representative, Index member) const {
    const std::optional<double>& cutoff = result_.options.cutoff;
    const Matrix<double>& scores = result_.given.scores;
    for (std::size_t list = 0; cutoff && list < scores.columns(); ++list) {
      if (scores(member, list) <= *cutoff && !(scores(representative, list) <= *cutoff)) return false;
    }
    return true;
  }

  /// All by row.
  std::vector<Index> first_row;
  std::vector<double> best_score;
  std::vector<Index> genome_sizes;

 private:
  const Reduction& result_;
};

void add_annotated_genes(TermsToGroup& given) {
  const Branch& branch = *given.branch;
  std::vector<Index> position(branch.graph.size(), kNone);
  for (Index i = 0; i < given.terms.size(); ++i) position[branch.graph.node_of[given.terms[i].term]] = i;
  const Lists<Node> terms_of = with_ancestors(branch.graph, branch.gene_terms);
  for (Index gene = 0; gene < terms_of.size(); ++gene) {
    for (const Node node : terms_of[gene]) {
      if (position[node] != kNone) given.terms[position[node]].genes.push_back(gene);
    }
  }
}

// How well each term would be represented by another: by the share of its genes, and by their similarity.
class Overlap {
 public:
  Overlap(const Similarity& similarity, const TermsToGroup& given, const Execution& execution)
      : given_(given) {
    std::size_t genes = 0;
    const Items terms = given.items(indices(given.terms.size()));
    ListsBuilder<Index> sets;
    for (const TermToGroup& term : given.terms) {
      sets.add(term.genes);
      if (!term.genes.empty()) genes = std::max<std::size_t>(genes, term.genes.back() + 1);
    }
    terms_of_ = inverted(sets.finish(), genes);
    similarities_ = similarity.matrix(terms, terms, execution);
  }

  struct Match {
    bool is_enough;
    /// Among those that are enough, the closest wins.
    double closeness;
  };

  /// By term.
  std::vector<Match> with(Index representative) const {
    const std::vector<Index>& own = given_.terms[representative].genes;
    std::vector<std::size_t> shared(given_.terms.size());
    for (const Index gene : own) {
      for (const Index term : terms_of_[gene]) ++shared[term];
    }
    std::vector<Match> matches;
    for (Index term = 0; term < shared.size(); ++term) {
      const std::size_t size = given_.terms[term].genes.size();
      const double alike = std::fmax(similarities_(representative, term), 0.0F);
      if (size == 0 || own.empty()) {
        // Without genes, the similarity is all there is.
        matches.push_back({alike >= kMostGenes, alike});
        continue;
      }
      const double jaccard = share_of(shared[term], size + own.size() - shared[term]);
      matches.push_back({accounts_for(share_of(shared[term], size), alike), jaccard + alike});
    }
    return matches;
  }

 private:
  const TermsToGroup& given_;
  Lists<Index> terms_of_;
  Matrix<float> similarities_;
};

// Best first, each term represents itself unless an earlier one can. It ends under the closest that can.
FoundGroups group_by_genes(const TermsToGroup& given, const Overlap& overlap, const TableOfTerms& table) {
  FoundGroups groups;
  std::vector<Index> group_of(given.terms.size(), kNone);
  std::vector<double> closest(given.terms.size(), -HUGE_VAL);
  for (Index best = 0; best < given.terms.size(); ++best) {
    if (group_of[best] != kNone) {
      groups[group_of[best]].push_back(best);
      continue;
    }
    const std::vector<Overlap::Match> matches = overlap.with(best);
    for (Index term = best + 1; term < matches.size(); ++term) {
      if (!matches[term].is_enough || matches[term].closeness <= closest[term] ||
          !table.is_as_significant(given.terms[best].row, given.terms[term].row))
        continue;
      group_of[term] = to_index(groups.size());
      closest[term] = matches[term].closeness;
    }
    groups.push_back({best});
  }
  return groups;
}

std::vector<std::vector<Index>> numbered_genes(const ScoredTerms& terms, std::span<const Index> first_row) {
  Interner numbers;
  std::vector<std::vector<Index>> genes(terms.genes.size());
  for (std::size_t row = 0; row < genes.size(); ++row) {
    if (first_row[row] == kNone) continue;
    for (const std::string& gene : terms.genes[row]) genes[first_row[row]].push_back(numbers(gene));
  }
  for (std::vector<Index>& own : genes) sort_unique(own);
  return genes;
}

// By genes, the broadest terms come last, since they would take in all others and say little, and ties go to
// the term with more of the study's genes, and then to the narrower one. By similarity they go to the broader
// one.
std::vector<Index> rows_to_group(const TableOfTerms& table, const Items& items,
                                 std::span<const std::vector<Index>> genes, Reduction& result) {
  constexpr std::int64_t kBroad = 2 * EnrichOptions::kUsualMaxSize;
  std::vector<Index> rows = indices(items.size());
  std::erase_if(rows, [&](Index row) { return table.first_row[row] != row; });
  const double cutoff = result.options.cutoff.value_or(HUGE_VAL);
  if (const std::size_t above =
          std::erase_if(rows, [&](Index row) { return table.best_score[row] > cutoff; });
      above > 0)
    result.notes.push_back(
        {NoteKind::count,
         message("{} left ungrouped, above the {} of {}", counted(above, "term"), option("cutoff"), cutoff),
         above});
  std::ranges::stable_sort(rows, {}, [&](Index row) {
    const bool by_genes = result.method != Method::similarity;
    const std::int64_t size = table.genome_sizes[row];
    return std::tuple(by_genes && size > kBroad, table.best_score[row],
                      by_genes && !genes.empty() ? -std::ssize(genes[row]) : 0, by_genes ? size : -size,
                      items.indices[row], result.given.direction(row));
  });
  return rows;
}

// Those of the rows that are of its branch and direction.
void add_terms(TermsToGroup& given, std::span<const Index> rows, const Items& items, const ScoredTerms& table,
               std::span<const std::vector<Index>> genes) {
  for (const Index row : rows) {
    if (table.direction(row) == given.direction && given.branch->graph.node_of[items.indices[row]] != kNone)
      given.terms.push_back({row, items.indices[row], genes.empty() ? std::vector<Index>() : genes[row]});
  }
}

void describe_rows(const Ontology& ontology, const Items& items, const TableOfTerms& table,
                   Reduction& result) {
  StringMap<std::string> causes;
  for (const MissingItem& item : items.missing) causes.emplace(item.label, item.cause);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Index typed = ontology.find_or_named(trim(items.labels[i]));
    const Index term = items.indices[i];
    Reduction::Row& row = result.rows[i];
    if (term == Items::kMissing) {
      row = {{}, typed == kNone ? "" : std::string(ontology.names[typed]), causes.at(items.labels[i])};
      continue;
    }
    const Reduction::Row& first = result.rows[table.first_row[i]];
    row = {std::string(ontology.ids[term]), std::string(ontology.names[term]), {}, first.group, first.share};
    if (typed != term) row.status = "obsolete, and replaced";
    if (row.group == kNone) row.status = "above the cutoff";
  }
}

std::string describe_method(const Reduction& result) {
  if (result.method == Method::similarity)
    return fmt::format("at a similarity of {:g}", result.options.similarity);
  return result.method == Method::listed_genes
             ? "by the genes that the table gives them"
             : "by their annotations and their similarity, as the table gives no genes";
}

}  // namespace

Reduction reduce_terms(const Similarity& similarity, ScoredTerms terms, const ReduceOptions& options,
                       const Execution& execution) {
  Reduction result = start_reduction(options);
  if (terms.scores.rows() != terms.terms.size() || terms.scores.columns() != terms.columns.size())
    throw UsageError("every term needs one row of scores.");
  const Model& model = similarity.model();
  const Items items = similarity.find(ItemKind::term, terms.terms);
  if (!terms.terms.empty()) require_usable(items, options.strict);
  result.given = std::move(terms);
  result.missing = items.missing;
  result.notes = items.notes;
  result.rows.resize(items.size());
  if (options.by == Grouping::genes)
    result.method = result.given.genes.empty() ? Method::annotations : Method::listed_genes;

  const TableOfTerms table(model, items, result);
  const std::vector<std::vector<Index>> genes = numbered_genes(result.given, table.first_row);
  const std::vector<Index> rows = rows_to_group(table, items, genes, result);
  for (const Branch& branch : model.contents().branches) {
    for (const Direction direction : {Direction::up, Direction::down, Direction::none}) {
      TermsToGroup given{&branch, direction, 0};
      add_terms(given, rows, items, result.given, genes);
      if (given.terms.empty()) continue;
      if (result.method == Method::annotations) add_annotated_genes(given);
      const FoundGroups groups = result.method == Method::similarity
                                     ? group_by_similarity(similarity, given, result, execution)
                                     : group_by_genes(given, Overlap(similarity, given, execution), table);
      add_groups(model.contents().ontology(), given, groups, result);
    }
  }
  std::vector<Index> rank_of_row(items.size());
  for (Index rank = 0; rank < rows.size(); ++rank) rank_of_row[rows[rank]] = rank;
  finish_groups(rank_of_row, result);
  describe_rows(model.contents().ontology(), items, table, result);
  if (result.given.has_several_directions())
    result.notes.push_back(description("terms are grouped within their direction"));
  result.notes.push_back(
      description(fmt::format("{} in {}, {}", counted(rows.size(), "term"),
                              counted(result.groups.size(), "group"), describe_method(result))));
  return result;
}

ScoredTerms side_by_side(std::span<const std::pair<std::string, ScoredTerms>> lists) {
  std::map<std::pair<std::string, Direction>, std::size_t> rows;
  ScoredTerms all;
  for (const auto& [name, list] : lists) {
    for (std::size_t i = 0; i < list.terms.size(); ++i) {
      if (!rows.try_emplace({list.terms[i], list.direction(i)}, rows.size()).second) continue;
      all.terms.push_back(list.terms[i]);
      all.directions.push_back(list.direction(i));
    }
    for (const std::string& column : list.columns) all.columns.push_back(fmt::format("{}_{}", column, name));
  }
  all.scores = {all.terms.size(), all.columns.size()};
  std::ranges::fill(all.scores.view().values(), NAN);
  std::size_t first = 0;
  const bool have_genes = std::ranges::all_of(
      lists, [](const auto& list) { return list.second.genes.size() == list.second.terms.size(); });
  all.genes.resize(have_genes ? all.terms.size() : 0);
  for (const auto& [name, list] : lists) {
    for (std::size_t i = 0; i < list.terms.size(); ++i) {
      const std::size_t row = rows.at({list.terms[i], list.direction(i)});
      std::ranges::copy(list.scores.row(i), all.scores.row(row).subspan(first).begin());
      if (have_genes) std::ranges::copy(list.genes[i], std::back_inserter(all.genes[row]));
    }
    first += list.columns.size();
  }
  return all;
}

}  // namespace ontosim
