#include "command/collectors.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/clustering/tree_of.hpp"
#include "base/buffer.hpp"

namespace ontosim::command {
namespace {

using Layout = MatrixMemory::Layout;

class MatrixCollector final : public MatrixWriter {
 public:
  MatrixCollector(const MatrixLabels& labels, FrontEnd& front_end)
      : front_end_(front_end),
        layout_(*front_end.layout()),
        first_row_(labels.first_row),
        rows_(labels.rows.size()),
        columns_(labels.columns.size()) {
    const bool symmetric = labels.is_square;
    if (layout_ == Layout::distances && !symmetric)
      throw UsageError("distances need a square matrix: the same rows and columns, and no shard.");
    if (layout_ == Layout::by_column && symmetric) layout_ = Layout::by_row;
  }

  void begin(unsigned /*workers*/) override {
    require_memory(scores() * front_end_.bytes_per_score(), "the matrix");
    memory_ = front_end_.allocate(scores());
    std::visit([&](auto* values) { prefer_huge_pages(values, scores() * sizeof *values); }, memory_.values);
  }

  void take(const Band& band, unsigned /*worker*/) override {
    std::visit([&](auto* values) { store(band, values); }, memory_.values);
  }

  void finish() override {}

 private:
  std::size_t scores() const {
    return layout_ == Layout::distances ? rows_ * (rows_ - 1) / 2 : rows_ * columns_;
  }

  template <class T>
  void store(const Band& band, T* values) const {
    const auto convert = [missing = static_cast<T>(memory_.missing)](float score) {
      return std::isnan(score) ? missing : T{score};
    };
    const std::size_t first = band.first_row - first_row_;
    if (layout_ == Layout::by_row) {
      std::ranges::transform(band.scores.values(), values + first * columns_, convert);
    } else if (layout_ == Layout::by_column) {
      for (std::size_t j = 0; j < columns_; ++j) {
        for (std::size_t i = 0; i < band.scores.rows; ++i)
          values[j * rows_ + first + i] = convert(band.scores(i, j));
      }
    } else {
      for (std::size_t row = first; row < first + band.scores.rows; ++row) {
        std::ranges::transform(band.scores.row(row - first).subspan(row + 1),
                               values + row * (2 * rows_ - row - 1) / 2, [&](float score) {
                                 return std::isnan(score) ? convert(score)
                                                          : static_cast<T>(distance_of(score));
                               });
      }
    }
  }

  FrontEnd& front_end_;
  Layout layout_;
  std::size_t first_row_;
  std::size_t rows_;
  std::size_t columns_;
  MatrixMemory memory_;
};

}  // namespace

std::unique_ptr<MatrixWriter> matrix_collector(const MatrixLabels& labels, FrontEnd& front_end) {
  return std::make_unique<MatrixCollector>(labels, front_end);
}

void TableCollector::add(const Table& rows) {
  const Table part = with_logarithms(rows);
  rows_ += part.rows;
  // Arrays double as they grow, and the front end makes a data frame beside them.
  constexpr std::size_t kBytesPerCell = 32;
  require_memory(rows_ * part.columns.size() * kBytesPerCell, "the table");
  table_.resize(part.columns.size());
  levels_.resize(part.columns.size());
  level_of_label_.resize(part.columns.size());
  for (std::size_t i = 0; i < table_.size(); ++i) {
    const Column& column = part.columns[i];
    const bool logarithms = column.kind == ColumnKind::from_log;
    table_[i].name = column.name;
    table_[i].kind = logarithms ? ColumnKind::precise : column.kind;
    level_of_label_[i].resize(column.labels.size(), kNone);
    for (std::size_t row = 0; row < part.rows; ++row) {
      if (column.position) {
        const std::size_t position = column.position(row);
        Index& level = level_of_label_[i][position];
        if (level == kNone) level = levels_[i](column.labels[position]);
        table_[i].codes.push_back(level);
      } else if (column.kind == ColumnKind::text) {
        table_[i].codes.push_back(levels_[i](column.text(row)));
      } else {
        table_[i].numbers.push_back(logarithms ? std::exp(column.number(row)) : column.number(row));
      }
    }
  }
}

ResultTable TableCollector::finish() {
  for (std::size_t i = 0; i < table_.size(); ++i) table_[i].levels = levels_[i].strings();
  return std::move(table_);
}

ResultTable collect(const Table& table) {
  TableCollector collector;
  collector.add(table);
  return collector.finish();
}

}  // namespace ontosim::command
