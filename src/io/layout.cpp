#include "io/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/strings.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kSampleRows = 500;
constexpr std::size_t kMostColumns = 200;

// Headers of a column of names, and other headers that no gene list would hold as data.
constexpr std::string_view kNameWords =
    "gene genes geneid genename genesymbol symbol symbols id ids identifier name names entrez entrezid "
    "entrezgene "
    "ensembl uniprot accession protein proteins term terms termid goid goterm query interactor source target "
    "a b x";
constexpr std::string_view kOtherWords =
    "group family cluster module label class value ic score similarity comparison";

// The runs of letters, in lower case: "Gene_ID 2" has gene and id.
std::vector<std::string> words_of(std::string_view cell) {
  std::string letters = folded(cell);
  std::ranges::replace_if(
      letters, [](char c) { return c < 'a' || c > 'z'; }, ' ');
  const std::vector<std::string_view> words = split_list(letters, ' ');
  return {words.begin(), words.end()};
}

// Single letters and "id" count only as the whole cell, so that symbols such as ID2 and HLA-A do not.
bool is_name_header(std::string_view cell) {
  const std::vector<std::string> words = words_of(cell);
  return is_among(folded(cell), kNameWords) || folded(cell) == "go id" || folded(cell) == "go.id" ||
         is_among(folded(cell), "go go_id genea geneb proteina proteinb") ||
         std::ranges::any_of(
             words, [](const std::string& word) { return word.size() > 2 && is_among(word, kNameWords); });
}

bool is_comment(const Sheet& sheet, std::size_t row) { return sheet.cell(row, 0).starts_with('#'); }

}  // namespace

Layout::Layout(const Sheet& sheet, const Recognise& recognise, std::span<const std::string> named,
               std::size_t least_width)
    : sheet_(sheet) {
  for (Index row = 0; row < sheet.rows(); ++row) {
    if (!is_comment(sheet, row)) rows_.push_back(row);
  }
  comments_ = sheet.rows() - rows_.size();
  if (rows_.empty()) throw InputError(fmt::format("{} holds only comments.", sheet.name()));
  const auto sample = [&] { return std::span(rows_).first(std::min(kSampleRows, rows_.size())); };
  weigh(recognise, sample());

  // Above the first known name stand titles, the header, or names that are unknown.
  const std::size_t key = ranked_.front();
  const auto is_known = [&](Index row) {
    const std::string_view cell = sheet.cell(row, key);
    return sheet.width(row) >= least_width && recognise(cell) != kNone &&
           !is_among(folded(cell), "gene id a b x");
  };
  const auto known = std::ranges::find_if(sample(), is_known);
  const std::size_t first_known =
      known != sample().end() ? *known : rows_[std::min<std::size_t>(1, rows_.size() - 1)];
  find_header(named, first_known);

  const auto is_title = [&](Index row) {
    if (header_row_) return row < *header_row_;
    const bool sentence = sheet.separator() == ' ' ? sheet.width(row) > sheet.width(first_known)
                                                   : sheet.cell(row, key).find(' ') != std::string_view::npos;
    return row < first_known && sheet.width(first_known) >= least_width &&
           (sheet.width(row) < std::max(least_width, key + 1) || sentence);
  };
  std::ranges::copy_if(sample(), std::back_inserter(titles_), is_title);
  // Files that were joined repeat their header.
  const auto is_header = [&](Index row) {
    return header_row_ && (row == *header_row_ ||
                           (!header(key).empty() && sheet.cell(row, key) == header(key) && !is_known(row)));
  };
  std::erase_if(rows_, [&](Index row) { return is_title(row) || is_header(row); });
  if (rows_.empty()) throw InputError(fmt::format("{} has a header, but no rows.", sheet.name()));
  weigh(recognise, sample());
}

void Layout::weigh(const Recognise& recognise, std::span<const Index> sample) {
  std::size_t width = 0;
  for (const Index row : sample) width = std::max(width, sheet_.width(row));
  columns_.assign(width, {});
  std::size_t most_known = 0;
  for (std::size_t column = 0; column < std::min(width, kMostColumns); ++column) {
    Evidence& evidence = columns_[column];
    std::size_t& filled = evidence.filled;
    std::size_t numbers = 0;
    std::size_t counting = 0;
    std::optional<double> previous;
    for (const Index row : sample) {
      const std::optional<double> number = sheet_.number(row, column);
      evidence.items.push_back(recognise(sheet_.cell(row, column)));
      filled += sheet_.cell(row, column).empty() ? 0U : 1U;
      numbers += number ? 1U : 0U;
      counting += number && (previous ? *number == *previous + 1 : *number == 0 || *number == 1) ? 1U : 0U;
      previous = number;
    }
    std::vector<Index> items = evidence.items;
    std::erase(items, kNone);
    evidence.known = items.size();
    sort_unique(items);
    evidence.distinct = items.size();
    evidence.numeric = numbers > 0 && 2 * numbers >= filled;
    evidence.filler = filled == 0 || (column == 0 && evidence.numeric && counting == numbers && numbers > 1);
    if (!evidence.filler) most_known = std::max(most_known, evidence.known);
  }
  // Any small number is some gene's ID, so a column of numbers is the last resort.
  ranked_ = indices(width);
  std::ranges::stable_sort(ranked_, {}, [&](Index column) {
    const Evidence& evidence = columns_[column];
    const bool named = has_name_header(column);
    return std::tuple(evidence.known == 0 || (!named && 4 * evidence.known < most_known), !named,
                      evidence.filler, evidence.numeric, !holds_varied_names(column));
  });
}

bool Layout::looks_like_header(std::size_t row, std::size_t first_known,
                               std::span<const std::string> named) const {
  const std::size_t width = sheet_.width(first_known);
  const bool typed_words = sheet_.separator() == ' ' && sheet_.width(row) > width;
  if (typed_words || 2 * sheet_.width(row) < width + (is_comment(sheet_, row) ? width : 0)) return false;
  if (sheet_.cell(row, 0).empty() && sheet_.width(row) == width && row + 1 == first_known) return true;
  for (std::size_t column = 0; column < sheet_.width(row); ++column) {
    const std::string_view cell = sheet_.cell(row, column);
    const bool asked_for = std::ranges::any_of(
        named, [&](const std::string& name) { return !all_digits(name) && equal_folded(name, cell); });
    const bool above_numbers = column != ranked_.front() && sheet_.width(row) > 1 &&
                               !sheet_.number(row, column) && !cell.empty() && cell != "NA" &&
                               sheet_.number(first_known, column);
    // In a row of data, only a name can be unknown: its group may well be called "a" or "cluster".
    const bool repeats_below = column != ranked_.front() && column < columns_.size() &&
                               sheet_.width(row) >= width &&
                               (cell == sheet_.cell(first_known, column) || cell.size() == 1);
    if (asked_for || above_numbers ||
        (!repeats_below &&
         (is_among(folded(cell), kOtherWords) ||
          (is_name_header(cell) &&
           (column == ranked_.front() || sheet_.width(row) < width || is_among(folded(cell), kNameWords))))))
      return true;
  }
  return false;
}

void Layout::find_header(std::span<const std::string> named, std::size_t first_known) {
  // Unknown names may stand between the header and the first known one, so the earliest of the widest
  // candidates is the header; in a list of one column it is the last, below any titles.
  for (std::size_t row = 0; row < first_known; ++row) {
    if (!looks_like_header(row, first_known, named)) continue;
    if (!header_row_ || sheet_.width(row) > sheet_.width(*header_row_) || sheet_.width(row) == 1 ||
        is_comment(sheet_, *header_row_))
      header_row_ = row;
  }
  if (sheet_.rows() == 1 && is_among(folded(sheet_.cell(0, 0)), kNameWords)) header_row_ = 0;
  // R's write.table gives the column of row names no header.
  if (header_row_ && sheet_.width(*header_row_) + 1 == sheet_.width(first_known)) header_shift_ = 1;
}

std::string_view Layout::header(std::size_t column) const {
  if (!header_row_ || column < header_shift_) return {};
  const std::string_view cell = sheet_.cell(*header_row_, column - header_shift_);
  return cell.starts_with('#') ? trim(cell.substr(1)) : cell;
}

std::string Layout::describe(std::size_t column) const {
  return header(column).empty() ? std::to_string(column + 1) : in_quotes(header(column));
}

bool Layout::has_name_header(std::size_t column) const { return is_name_header(header(column)); }

std::size_t Layout::best_known() const {
  return std::ranges::max(indices(columns()), {},
                          [&](Index column) { return std::pair(columns_[column].known, column); });
}

bool Layout::holds_names(std::size_t column) const {
  return column < columns() && columns_[column].known > 0 &&
         2 * columns_[column].known >= columns_[column].filled;
}

bool Layout::holds_varied_names(std::size_t column) const {
  return holds_names(column) && 2 * columns_[column].distinct > columns_[column].known;
}

bool Layout::name_the_same(std::size_t a, std::size_t b) const {
  std::size_t both = 0;
  std::size_t same = 0;
  for (std::size_t i = 0; i < std::min(columns_[a].items.size(), columns_[b].items.size()); ++i) {
    if (columns_[a].items[i] == kNone || columns_[b].items[i] == kNone) continue;
    ++both;
    same += columns_[a].items[i] == columns_[b].items[i] ? 1U : 0U;
  }
  return both > 0 && 10 * same >= 9 * both;
}

std::size_t Layout::find(const std::string& typed) const {
  std::vector<std::string> headers;
  for (std::size_t column = 0; column < columns(); ++column) {
    if (equal_folded(header(column), trim(typed))) return column;
    headers.push_back(describe(column));
  }
  const double number = all_digits(typed) ? parse_number(typed).value_or(0) : 0;
  if (number >= 1 && number <= static_cast<double>(columns())) return static_cast<std::size_t>(number) - 1;
  throw InputError(fmt::format("{} has no column {}. Its columns are {}.", sheet_.name(), in_quotes(typed),
                               listed(headers, 30)));
}

std::optional<std::size_t> Layout::find_any(std::string_view words) const {
  for (const std::string_view wanted : split_list(words, ' ')) {
    for (std::size_t column = 0; column < columns(); ++column) {
      const std::vector<std::string> own = words_of(header(column));
      if (std::ranges::find(own, wanted) != own.end()) return column;
    }
  }
  return std::nullopt;
}

void Layout::report(Notes& notes) const {
  std::vector<std::string> skipped;
  if (!titles_.empty())
    skipped.push_back(fmt::format("{} ({})", counted(titles_.size(), "title line"),
                                  in_quotes(sheet_.cell(titles_.front(), 0))));
  if (comments_ > 0) skipped.push_back(counted(comments_, "comment line"));
  if (header_row_ && columns() == 1) skipped.push_back("the header " + in_quotes(header(0)));
  if (!skipped.empty()) notes.push_back(fmt::format("{}: passed over {}", sheet_.name(), listed(skipped)));
}

}  // namespace ontosim
