// What tables of genes and of terms with statistics have in common: p-values and directions.
#pragma once

#include "io/tables/user_table.hpp"

namespace ontosim {

/// The column that fits the first pattern that any fits. If two fit alike, it is an InputError that names
/// that option.
std::optional<std::size_t> statistic_column(const Frame& frame, std::string_view patterns,
                                            std::string_view what, const char* keyword);

class PValueColumn {
 public:
  /// Its scale is the user's, or the tool's, or what its header says.
  PValueColumn(const UserTable& table, std::size_t column);

  /// A value outside 0 to 1 is an InputError that ends in the remedy.
  double at(std::size_t row, const Message& remedy) const;
  bool is_logarithmic() const { return scale_ != PValueScale::plain; }
  /// "'padj'" or "'LogP' (log10)".
  std::string describe() const;

 private:
  const Frame& frame_;
  std::size_t column_;
  PValueScale scale_ = PValueScale::plain;
};

/// A number's own value or, for a ratio, its logarithm. Words give 1 or -1, or else 0.
double signed_change(const Frame& frame, std::size_t row, std::size_t column);

/// Empty for a plain list of genes.
std::optional<Expression> expression_in(UserTable& table);
/// The same, if it has p-values and several lists. `label_column` then names the lists.
std::optional<Expression> comparisons_in(UserTable& table);

ScoredTerms scored_terms_in(UserTable& table, bool p_values);

}  // namespace ontosim
