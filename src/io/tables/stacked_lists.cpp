#include "io/tables/stacked_lists.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

// The rows whose gene already has a row in their list.
std::size_t repeats_within(std::span<const Index> genes, std::span<const Index> lists) {
  std::vector<std::pair<Index, Index>> pairs;
  for (std::size_t row = 0; row < genes.size(); ++row) {
    if (genes[row] != kNone) pairs.emplace_back(genes[row], lists[row]);
  }
  const std::size_t rows = pairs.size();
  sort_unique(pairs);
  return rows - pairs.size();
}

}  // namespace

StackedLists lists_by(const Frame& frame, std::vector<std::size_t> columns) {
  std::erase_if(columns, [&](std::size_t column) { return frame.sample(column).distinct == 0; });
  if (std::ranges::none_of(columns, [&](std::size_t column) { return frame.sample(column).distinct > 1; }))
    return {};
  StackedLists lists{columns};
  Interner names;
  Interner spellings;
  std::vector<Index> list_of_name;
  std::vector<std::string> first_names;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    std::string name(frame.label(row, columns.front()));
    const bool is_missing = is_missing_word(name);
    for (const std::size_t column : std::span(columns).subspan(1))
      name.append(" / ").append(frame.label(row, column));
    if (!is_missing && names(name) == list_of_name.size()) {
      list_of_name.push_back(spellings(spelling_of(name)));
      if (list_of_name.back() == first_names.size()) first_names.push_back(name);
    }
    lists.list_of.push_back(is_missing ? kNone : list_of_name[names(name)]);
  }
  std::vector<Index> order = indices(first_names.size());
  std::ranges::sort(order, {}, [&](Index list) {
    const std::string_view name = first_names[list];
    const std::string_view stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
    return std::tuple(stem, name.size(), name);
  });
  std::vector<Index> place(order.size());
  for (const Index list : order) {
    place[list] = to_index(lists.names.size());
    lists.names.push_back(first_names[list]);
  }
  for (Index& list : lists.list_of) list = list == kNone ? kNone : place[list];
  return lists;
}

StackedLists lists_by_repeats(const Frame& frame, std::size_t genes, std::span<const std::size_t> taken) {
  constexpr std::size_t kMostTried = 8;
  ViewMap<Index> numbers;
  std::vector<Index> gene_of;
  std::size_t repeats = 0;
  for (std::size_t row = 0; row < frame.rows(); ++row) {
    const std::string_view gene = frame.cell(row, genes);
    const auto [entry, is_new] = numbers.emplace(gene, to_index(numbers.size()));
    gene_of.push_back(is_missing_word(gene) ? kNone : entry->second);
    repeats += is_new || gene_of.back() == kNone ? 0U : 1U;
  }
  if (50 * repeats < frame.rows()) return {};

  std::vector<std::size_t> open = frame.headed("*");
  std::erase_if(open, [&](std::size_t column) {
    if (column == genes || std::ranges::find(taken, column) != taken.end() ||
        frame.type(column) == Frame::Type::real)
      return true;
    const double values = frame.sample(column).distinct;
    return values < 2 || values > std::clamp(static_cast<double>(frame.rows()) / 4, 2.0,
                                             frame.is_numeric(column) ? 100.0 : 1000.0);
  });
  std::ranges::sort(open, {}, [&](std::size_t column) {
    return std::pair(frame.sample(column).distinct, frame.header(column));
  });
  open.resize(std::min(open.size(), kMostTried));
  std::vector<std::vector<std::size_t>> choices;
  choices.reserve(open.size() * open.size());
  for (const std::size_t column : open) choices.push_back({column});
  for (std::size_t i = 0; i < open.size(); ++i) {
    for (std::size_t j = i + 1; j < open.size(); ++j) choices.push_back({open[i], open[j]});
  }
  // Any column of k values leaves only 1/k of the repeats, so far fewer must be left.
  for (const std::vector<std::size_t>& columns : choices) {
    StackedLists lists = lists_by(frame, columns);
    const std::size_t count = lists.names.size();
    const bool is_beyond_chance = repeats >= 5 * count || 4 * repeats >= frame.rows();
    if (is_beyond_chance &&
        repeats_within(gene_of, lists.list_of) * std::max<std::size_t>(30, 4 * count) <= repeats)
      return lists;
  }
  return {};
}

}  // namespace ontosim
