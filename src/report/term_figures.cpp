// Figures of the leading terms of an enrichment.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numbers>
#include <set>

#include "base/arrays.hpp"
#include "base/number_format.hpp"
#include "ontosim/base/text.hpp"
#include "report/enrichment_parts.hpp"

namespace ontosim {
namespace {

double significance(const EnrichedTerm& term) { return -term.log_adjusted / std::numbers::ln10; }

const std::string& name_of(const EnrichedTerm& term) { return term.name.empty() ? term.term : term.name; }

std::string branch_in_words(const std::string& branch) {
  const std::map<std::string, std::string> words{
      {"BP", "biological process"}, {"MF", "molecular function"}, {"CC", "cellular component"}};
  return words.contains(branch) ? words.at(branch) : "";
}

class TermFigures {
 public:
  TermFigures(const Enrichment& result, const Reduction* reduction, Page& page)
      : result_(result), is_reduced_(reduction != nullptr), page_(page) {
    std::vector<Direction> directions;
    std::set<Index> groups;
    for (std::size_t row = 0; row < result.terms.size(); ++row) {
      const EnrichedTerm& term = result.terms[row];
      if (reduction != nullptr) {
        const Index group = reduction->rows[row].group;
        if (group == kNone) continue;
        // A representative that was filtered out gives way to its best member.
        const Index own = reduction->groups[group].row;
        if (own == kNone ? !groups.insert(group).second : own != row) continue;
      }
      sections_[{term.list, -static_cast<int>(term.direction), term.branch}].push_back(&term);
      ++leading_;
      directions.push_back(term.direction);
      has_branches_ = has_branches_ || term.branch != result.terms.front().branch;
    }
    keys_ = direction_keys(directions);
  }

  void add() {
    constexpr std::size_t kFewLists = 4;
    if (leading_ == 0) return;
    if (result_.lists.size() > 1) add_lists();
    if (result_.lists.size() > kFewLists) return;
    add_dots();
    if (result_.method.test != Test::ks) add_genes();
    if (result_.method.test == Test::gsea) add_running_sums();
  }

 private:
  using Terms = std::vector<const EnrichedTerm*>;

  // The same number from each section, as many as keep the whole within `most`, and at least `fewest`.
  Terms best_of_sections(std::size_t most, std::size_t fewest) const {
    const auto with_quota = [&](std::size_t quota) {
      Terms terms;
      for (const auto& [section, own] : sections_)
        terms.insert(terms.end(), own.begin(),
                     own.begin() + static_cast<std::ptrdiff_t>(std::min(quota, own.size())));
      return terms;
    };
    std::size_t quota = fewest;
    while (quota < most && with_quota(quota + 1).size() <= most) ++quota;
    return with_quota(quota);
  }

  std::string which(std::size_t shown) const {
    if (shown == leading_) return is_reduced_ ? "The short list" : "All listed terms";
    return fmt::format("The best {} of the {} {}", shown, with_commas(leading_),
                       is_reduced_ ? "entries of the short list" : "results");
  }

  std::string p_name() const { return result_.options.adjust == Adjustment::none ? "p" : "adjusted p"; }

  RowLabel label_of(const EnrichedTerm& term) const {
    std::vector<std::string> parts;
    if (result_.lists.size() > 1) parts.push_back(result_.lists[term.list].name);
    if (result_.method.test == Test::gsea)
      parts.emplace_back(term.direction == Direction::up ? "up" : "down");
    const std::string words = branch_in_words(term.branch);
    if (!words.empty() || has_branches_) parts.push_back(words.empty() ? term.branch : words);
    return {fmt::format("{}", fmt::join(parts, ": ")), name_of(term)};
  }

  void add_dots() {
    const Test test = result_.method.test;
    std::vector<DotRow> rows;
    for (const EnrichedTerm* term : best_of_sections(sections_.size() == 1 ? 25 : 40, 3)) {
      DotRow row{label_of(*term), significance(*term), term->significant, colour_of(term->direction)};
      if (test == Test::fisher) row.remark = fmt::format("{:.1f}\u00D7", term->significant / term->expected);
      if (test == Test::ks) row.amount = static_cast<double>(term->annotated);
      if (test == Test::gsea) {
        row.value = std::isnan(term->nes) ? 0 : term->nes;
        row.remark = from_log(term->log_adjusted, 1);
      }
      rows.push_back(std::move(row));
    }
    const std::map<Test, std::pair<std::string, std::string>> sizes_and_remarks{
        {Test::fisher, {"Genes of the list", " Beside each dot stands its fold enrichment."}},
        {Test::ks, {"Genes of the term", ""}},
        {Test::gsea,
         {"Genes of the leading edge", fmt::format(" Beside each bar stands its {}.", p_name())}}};
    const auto& [size_title, remark] = sizes_and_remarks.at(test);
    page_.figure("dots",
                 dot_chart(test == Test::gsea ? "Normalised enrichment score" : "-log10 " + p_name(),
                           size_title, rows, keys_),
                 fmt::format("{}.{}", which(rows.size()), remark));
  }

  // Terms by list. A term that leads one list gets a dot in every list in which it is listed.
  void add_lists() {
    constexpr std::size_t kMostLists = 60;
    const std::size_t lists = std::min(kMostLists, result_.lists.size());
    Terms leading = best_of_sections(result_.lists.size() > 2 ? 70 : 30, 2);
    std::erase_if(leading, [&](const EnrichedTerm* term) { return term->list >= lists; });
    std::map<std::string_view, Terms> found;
    for (const EnrichedTerm* term : leading) found[term->term];
    for (const EnrichedTerm& term : result_.terms) {
      if (found.contains(term.term)) found[term.term].push_back(&term);
    }
    Terms shown;
    std::set<std::string_view> seen;
    std::ranges::copy_if(leading, std::back_inserter(shown),
                         [&](const EnrichedTerm* term) { return seen.insert(term->term).second; });
    const auto is_shared = [&](const EnrichedTerm* term) { return !is_particular(found[term->term]); };
    std::ranges::stable_sort(shown, {}, [&](const EnrichedTerm* term) {
      return std::pair(!is_shared(term),
                       std::ranges::min(found[term->term], {}, &EnrichedTerm::log_adjusted)->list);
    });
    const std::string particular =
        result_.lists.size() > 2 ? "Particular to one list, or far stronger there" : "Particular to one list";

    DotMatrix matrix{.title = "Terms by list", .sizes = SizeScale{"Share of the list's genes", 0, true}};
    for (std::size_t list = 0; list < lists; ++list) matrix.columns.push_back(result_.lists[list].name);
    if (is_reduced_) matrix.ring_title = "In the list's short list";
    std::vector<double> values;
    for (const EnrichedTerm* row : shown) {
      for (const EnrichedTerm* term : found[row->term]) {
        if (term->list >= lists) continue;
        const double share = term->significant / static_cast<double>(term->study_size);
        matrix.dots.push_back({matrix.rows.size(), term->list, significance(*term),
                               colour_of(term->direction), share, is_reduced_ && leads_its_list(*term),
                               fmt::format("{}: {:g} genes, {} {}", result_.lists[term->list].name,
                                           term->significant, p_name(), from_log(term->log_adjusted, 2))});
        values.push_back(significance(*term));
        matrix.sizes->largest = std::max(matrix.sizes->largest, share);
      }
      matrix.rows.push_back({is_shared(row) ? "Shared by several lists" : particular,
                             name_of(*row) + (has_branches_ ? " (" + row->branch + ")" : "")});
    }
    if (shown.empty()) return;
    matrix.shades = ShadeScale::of("-log10 " + p_name(), std::move(values), keys_);
    page_.figure(
        "lists", dot_matrix(matrix),
        fmt::format("{}, from {}. A term has a dot in every list in which its {} is at most {:g}.",
                    which(leading.size()),
                    lists == result_.lists.size()
                        ? counted(lists, "list")
                        : fmt::format("the first {} of {}", lists, counted(result_.lists.size(), "list")),
                    p_name(), result_.options.cutoff));
  }

  // Among many lists, most terms pass the cutoff in several. Far stronger is twice the -log p of any other.
  bool is_particular(Terms results) const {
    std::ranges::sort(results, {}, &EnrichedTerm::log_adjusted);
    return results.size() == 1 ||
           (result_.lists.size() > 2 && results[0]->log_adjusted < 2 * results[1]->log_adjusted);
  }

  bool leads_its_list(const EnrichedTerm& term) const {
    const auto section = sections_.find({term.list, -static_cast<int>(term.direction), term.branch});
    return section != sections_.end() && std::ranges::find(section->second, &term) != section->second.end();
  }

  // Terms by gene.
  void add_genes() {
    constexpr std::size_t kGenes = 60;
    const Terms terms = best_of_sections(20, 1);
    DotMatrix matrix{.title = "Genes of the terms"};
    // By their numbers in the data set, which all lists share.
    std::map<Index, std::size_t> column_of;
    const std::size_t each = std::max<std::size_t>(2, kGenes / terms.size());
    for (const EnrichedTerm* term : terms) {
      const Items& genes = result_.lists[term->list].genes;
      const std::size_t enough = matrix.columns.size() + each;
      for (const Index gene : strongest_genes(result_, *term, kGenes)) {
        if (matrix.columns.size() < enough &&
            column_of.try_emplace(genes.indices[gene], matrix.columns.size()).second)
          matrix.columns.push_back(genes.caption(gene));
      }
    }
    std::vector<double> values;
    for (const EnrichedTerm* term : terms) {
      const GeneCounts& list = result_.lists[term->list];
      for (const Index gene : term->genes) {
        if (!column_of.contains(list.genes.indices[gene])) continue;
        const double score = list.scores.empty() ? NAN : list.scores[gene];
        const Direction sign = score > 0 ? Direction::up : Direction::down;
        matrix.dots.push_back({matrix.rows.size(), column_of[list.genes.indices[gene]], std::abs(score),
                               colour_of(std::isnan(score) ? term->direction : sign)});
        if (!std::isnan(score)) values.push_back(std::abs(score));
      }
      matrix.rows.push_back(label_of(*term));
    }
    if (matrix.dots.empty()) return;
    const bool has_scores = !values.empty();
    if (has_scores) {
      matrix.shades =
          ShadeScale::of(result_.by_scores() ? "Absolute score" : "Absolute log fold change",
                         std::move(values), direction_keys(std::array{Direction::up, Direction::down}));
    }
    page_.figure(
        "genes", dot_matrix(matrix),
        fmt::format(
            "{}. Each term brings at most {} of its genes{}, which are marked in every term that has them.",
            which(terms.size()), each, has_scores ? ", the strongest first" : ""));
  }

  void add_running_sums() {
    const std::vector<double>& scores = result_.lists.front().scores;
    for (std::size_t number = 1; const EnrichedTerm* term : best_of_sections(6, 1)) {
      RunningSumPlot plot{
          name_of(*term),
          fmt::format("ES {:.2f}, NES {}, {} {}, {}", term->es,
                      std::isnan(term->nes) ? "NA" : fmt::format("{:.2f}", term->nes), p_name(),
                      from_log(term->log_adjusted, 2), counted(term->annotated, "gene")),
          colour_of(term->direction),
          {},
          scores};
      for (const SumStep& step : running_sum(result_, *term)) {
        plot.path.push_back({static_cast<double>(step.rank), step.before});
        plot.path.push_back({step.rank + 1.0, step.after});
      }
      page_.figure(fmt::format("running-sum-{}", number++), running_sum_chart(plot),
                   "The running sum of one term. Its leading edge lies between the dashed line and the "
                   "nearer end of the ranking.");
    }
  }

  const Enrichment& result_;
  bool is_reduced_;
  Page& page_;
  /// The terms that lead, best first, by list, direction from up to down, and branch.
  std::map<std::tuple<Index, int, std::string>, Terms> sections_;
  std::size_t leading_ = 0;
  bool has_branches_ = false;
  std::vector<Key> keys_;
};

}  // namespace

std::string_view colour_of(Direction direction) {
  if (direction == Direction::none) return colour::kGreen;
  return direction == Direction::up ? colour::kVermilion : colour::kBlue;
}

std::vector<Key> direction_keys(std::span<const Direction> directions) {
  std::vector<Key> keys;
  for (const auto& [direction, label] :
       {std::pair(Direction::up, "up"), {Direction::down, "down"}, {Direction::none, ""}}) {
    if (std::ranges::find(directions, direction) != directions.end())
      keys.push_back({label, colour_of(direction)});
  }
  return keys;
}

std::vector<Index> strongest_genes(const Enrichment& result, const EnrichedTerm& term, std::size_t most) {
  const std::vector<double>& scores = result.lists[term.list].scores;
  std::vector<Index> genes = term.genes;
  // Under KS and GSEA they stand best first already.
  if (!result.by_scores() && !scores.empty())
    std::ranges::stable_sort(genes, std::greater{},
                             [&](Index gene) { return std::fmax(std::abs(scores[gene]), 0); });
  genes.resize(std::min(most, genes.size()));
  return genes;
}

void add_term_figures(const Enrichment& result, const Reduction* reduction, Page& page) {
  TermFigures(result, reduction, page).add();
}

}  // namespace ontosim
