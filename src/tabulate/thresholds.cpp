// A threshold result as tables.
#include <algorithm>

#include "analysis/thresholds/scores.hpp"
#include "ontosim/tabulate/tables.hpp"

namespace ontosim {
namespace {

constexpr auto kScore = ColumnKind::score;

std::string intra_inter(bool similar) { return similar ? "intra" : "inter"; }

std::string comparison_of(const ThresholdResult& result, const Observation& pair, bool similar) {
  const ThresholdResult::Scores& scores = *result.scores;
  if (result.evidence == EvidenceKind::labelled_pairs) return result.distributions[similar ? 0 : 1].name();
  const auto own = scores.names_of_unit[pair.a];
  if (result.evidence == EvidenceKind::scores) return scores.names[own.front()];
  const auto other = scores.names_of_unit[pair.b];
  if (similar) return scores.names[*std::ranges::find_first_of(own, other)];
  return Distribution{scores.names[std::min(own.front(), other.front())],
                      scores.names[std::max(own.front(), other.front())]}
      .name();
}

void add_rates(Table& table, const std::function<const ErrorRates&(std::size_t)>& rates) {
  table.add("threshold", kScore, [=](std::size_t i) { return rates(i).threshold; })
      .add("false_negative_rate", kScore, [=](std::size_t i) { return rates(i).false_negative_rate; })
      .add("false_positive_rate", kScore, [=](std::size_t i) { return rates(i).false_positive_rate; });
}

// Row by row through the pairs of distributions, keeping the test of the row that is being read.
class TestCursor {
 public:
  explicit TestCursor(std::span<const Distribution> distributions) : all_(distributions) {}

  const TestCursor& at(std::size_t row) {
    if (row == row_) return *this;
    if (row < first_row_) first_ = first_row_ = 0;
    while (row - first_row_ >= all_.size() - first_ - 1) first_row_ += all_.size() - ++first_;
    row_ = row;
    test_ = welch_test(a().summary, b().summary);
    return *this;
  }
  const Distribution& a() const { return all_[first_]; }
  const Distribution& b() const { return all_[first_ + 1 + row_ - first_row_]; }
  const WelchTest& test() const { return test_; }

 private:
  std::span<const Distribution> all_;
  std::size_t first_ = 0;
  std::size_t first_row_ = 0;
  std::size_t row_ = SIZE_MAX;
  WelchTest test_;
};

}  // namespace

Table score_table(const ThresholdResult& result) {
  const ThresholdResult::Scores& scores = *result.scores;
  const std::size_t similar = scores.similar.size();
  const auto pair = [&scores, similar](std::size_t i) {
    return i < similar ? scores.similar[i] : scores.dissimilar[i - similar];
  };
  Table table(similar + scores.dissimilar.size());
  if (result.evidence != EvidenceKind::scores) {
    table.add_text("a", [&scores, pair](std::size_t i) { return scores.genes.labels[pair(i).a]; })
        .add_text("b", [&scores, pair](std::size_t i) { return scores.genes.labels[pair(i).b]; });
  }
  table
      .add_text("comparison", [&result, pair, similar](
                                  std::size_t i) { return comparison_of(result, pair(i), i < similar); })
      .add("value", kScore, [pair](std::size_t i) { return pair(i).score; })
      .add_text("intra_inter", [similar](std::size_t i) { return intra_inter(i < similar); });
  if (scores.genes.names.empty()) return table;
  return table.add_labels("a_name", scores.genes.names, [pair](std::size_t i) { return pair(i).a; })
      .add_labels("b_name", scores.genes.names, [pair](std::size_t i) { return pair(i).b; });
}

Table curve_table(const ThresholdResult& result) {
  const std::vector<ErrorRates>& curve = result.curve;
  Table table(curve.size());
  add_rates(table, [&](std::size_t i) -> const ErrorRates& { return curve[i]; });
  return table.add("sum", kScore, [&](std::size_t i) {
    return curve[i].false_negative_rate + curve[i].false_positive_rate;
  });
}

Table distribution_table(const ThresholdResult& result) {
  const std::vector<Distribution>& all = result.distributions;
  Table table(all.size());
  table.add_text("comparison", [&](std::size_t i) { return all[i].name(); })
      .add_text("intra_inter", [&](std::size_t i) { return intra_inter(all[i].similar); })
      .add("pairs", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(all[i].summary.count); })
      .add("mean", kScore, [&](std::size_t i) { return all[i].summary.mean; })
      .add("sd", kScore, [&](std::size_t i) { return std::sqrt(all[i].summary.variance); });
  for (const auto& [name, member] :
       {std::pair("min", &Summary::min), std::pair("lower_whisker", &Summary::lower_whisker),
        std::pair("lower_hinge", &Summary::lower_hinge), std::pair("median", &Summary::median),
        std::pair("upper_hinge", &Summary::upper_hinge), std::pair("upper_whisker", &Summary::upper_whisker),
        std::pair("max", &Summary::max)}) {
    table.add(name, kScore, [&all, field = member](std::size_t i) { return all[i].summary.*field; });
  }
  return table.add("outliers", ColumnKind::count,
                   [&](std::size_t i) { return static_cast<double>(all[i].summary.outliers); });
}

Table test_table(const ThresholdResult& result) {
  const std::size_t count = result.distributions.size();
  const auto cursor = std::make_shared<TestCursor>(result.distributions);
  Table table(count * (count - 1) / 2);
  return table.add_text("a", [=](std::size_t i) { return cursor->at(i).a().name(); })
      .add_text("b", [=](std::size_t i) { return cursor->at(i).b().name(); })
      .add("t", kScore, [=](std::size_t i) { return cursor->at(i).test().t; })
      .add("df", kScore, [=](std::size_t i) { return cursor->at(i).test().df; })
      .add("p", ColumnKind::precise, [=](std::size_t i) { return cursor->at(i).test().p; });
}

bool has_few_tests(const ThresholdResult& result) {
  constexpr std::size_t kGroups = 20;
  return result.distributions.size() <= kGroups * (kGroups + 1) / 2;
}

Table left_out_table(const ThresholdResult& result) {
  Table table(result.left_out.size());
  table.add_text("group", [&](std::size_t i) { return result.left_out[i].group; });
  add_rates(table, [&](std::size_t i) -> const ErrorRates& { return result.left_out[i].rates; });
  return table;
}

Table ranking_table(const ThresholdResult& result) {
  const std::vector<CandidateMeasure>& all = result.ranking;
  Table table(all.size());
  table.add("rank", ColumnKind::count, [](std::size_t i) { return static_cast<double>(i + 1); })
      .add_text("branch", [&](std::size_t i) { return all[i].branch; })
      .add_text("measure", [&](std::size_t i) { return all[i].measure; })
      .add_text("combine", [&](std::size_t i) { return all[i].combine; })
      .add("genes_used", ColumnKind::count,
           [&](std::size_t i) { return static_cast<double>(all[i].genes_used); })
      .add("auc", kScore, [&](std::size_t i) { return all[i].auc; });
  add_rates(table, [&](std::size_t i) -> const ErrorRates& { return all[i].rates; });
  return table.add("random_pair_share", kScore, [&](std::size_t i) { return all[i].random_pair_share; });
}

Table chance_table(const ThresholdResult& result) {
  const std::vector<ChanceAtDepth>& rows = result.chance_by_depth;
  Table table(rows.size());
  return table.add_text("terms_a", [&](std::size_t i) { return rows[i].terms_a; })
      .add_text("terms_b", [&](std::size_t i) { return rows[i].terms_b; })
      .add("share", ColumnKind::score, [&](std::size_t i) { return rows[i].share; })
      .add("pairs", ColumnKind::count, [&](std::size_t i) { return static_cast<double>(rows[i].pairs); });
}

}  // namespace ontosim
