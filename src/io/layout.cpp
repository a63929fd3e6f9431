#include "io/layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/strings.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kSampleRows = 500;
constexpr std::size_t kMostColumns = 200;

// Headers of a column of names, and other headers that no gene list would hold as data.
constexpr std::string_view kNameWords =
    "gene genes geneid genename genesymbol symbol symbols id ids identifier name names entrez entrezid "
    "entrezgene ensembl uniprot accession protein proteins term terms termid goid goterm query interactor "
    "source target bait prey node a b x";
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

bool is_comment(const Sheet& sheet, std::size_t row) {
  return !sheet.headed() && (sheet.cell(row, 0).starts_with('#') || sheet.cell(row, 0).starts_with("```"));
}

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
  if (sheet.headed().value_or(false)) {
    header_row_ = 0;
    rows_.erase(rows_.begin());
  }
  weigh(recognise, sample());
  if (sheet.headed()) return;

  // Above the first known name stand titles, the header, or names that are unknown.
  const std::size_t key = key_;
  const auto is_known = [&](Index row) {
    const std::string_view cell = sheet.cell(row, key);
    // In "TF, target" the first word is also a gene, but the second gives the header away.
    const auto heads_names = [&](Index column) {
      return holds_names(column) && is_among(folded(sheet.cell(row, column)), kNameWords) &&
             (column == key || sheet.cell(row, column).size() > 1);
    };
    return sheet.width(row) >= least_width && recognise(cell) != kNone &&
           std::ranges::none_of(indices(std::min(columns(), sheet.width(row))), heads_names);
  };
  const auto known = std::ranges::find_if(sample(), is_known);
  const std::size_t first_known =
      known != sample().end() ? *known : rows_[std::min<std::size_t>(1, rows_.size() - 1)];
  find_header(named, first_known);

  const auto is_title = [&](Index row) {
    if (header_row_) return row < *header_row_;
    const std::string_view start = sheet.cell(row, 0);
    if (row >= first_known || recognise(start.substr(0, start.find_first_of(" ,;"))) != kNone) return false;
    const bool sentence =
        sheet.separator() == ' '
            ? sheet.width(row) > sheet.width(first_known)
            : sheet.width(row) == 1 && sheet.cell(row, key).find(' ') != std::string_view::npos;
    return sheet.width(first_known) >= least_width &&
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
  columns_.assign(width, {.filler = true});
  for (std::size_t column = 0; column < std::min(width, kMostColumns); ++column) {
    Evidence& evidence = columns_[column];
    std::vector<std::string_view> cells;
    std::vector<double> numbers;
    for (const Index row : sample) {
      evidence.items.push_back(recognise(sheet_.cell(row, column)));
      if (!sheet_.cell(row, column).empty()) cells.push_back(sheet_.cell(row, column));
      if (const std::optional<double> number = sheet_.number(row, column)) numbers.push_back(*number);
    }
    evidence.filled = cells.size();
    evidence.known = sample.size() - static_cast<std::size_t>(std::ranges::count(evidence.items, kNone));
    sort_unique(cells);
    evidence.varied = 2 * cells.size() > evidence.filled;
    evidence.numeric = !numbers.empty() && 2 * numbers.size() >= evidence.filled;
    evidence.fractional = evidence.numeric &&
                          std::ranges::any_of(numbers, [](double x) { return x != std::floor(x) || x < 0; });
    const bool counts_rows =
        column == 0 && evidence.numeric && numbers.size() > 1 && numbers.front() <= 1 &&
        std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end();
    evidence.filler = cells.empty() || counts_rows;
  }
  // A data frame's numbered rows are its genes only if no column names them.
  const auto names_rows = [&](Index column) {
    return column > 0 && (has_name_header(column) || (holds_varied_names(column) && !is_numeric(column)));
  };
  if (sheet_.headed() && has_header() && header(0).empty() && is_numeric(0) &&
      std::ranges::any_of(indices(width), names_rows))
    columns_[0].filler = true;
  key_ = by_likelihood().front();
}

// Any small number is some gene's ID. So known numbers count for no more than unknown words, which may be
// another organism's genes: between those two, the header decides, and then the leftmost.
std::vector<Index> Layout::by_likelihood(Repeats repeats) const {
  std::vector<Index> ranked = indices(columns());
  std::ranges::stable_sort(ranked, {}, [&](Index column) {
    const Evidence& evidence = columns_[column];
    const bool named = has_name_header(column);
    const bool convincing = named ? evidence.known > 0 : holds_names(column) && !evidence.numeric;
    const bool repetitive = repeats == Repeats::rare && !evidence.varied;
    return std::tuple(evidence.filler || evidence.fractional, !convincing, !named, repetitive,
                      convincing && evidence.numeric);
  });
  return ranked;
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
    const bool above_numbers = column != key_ && sheet_.width(row) > 1 && !sheet_.number(row, column) &&
                               !words_of(cell).empty() && cell != "NA" && sheet_.number(first_known, column);
    // In a row of data, only a name can be unknown: its group may well be called "a" or "cluster".
    const bool repeats_below = column != key_ && column < columns_.size() && sheet_.width(row) >= width &&
                               (cell == sheet_.cell(first_known, column) || cell.size() == 1);
    if (asked_for || above_numbers ||
        (!repeats_below && (is_among(folded(cell), kOtherWords) ||
                            (is_name_header(cell) && (column == key_ || sheet_.width(row) < width ||
                                                      is_among(folded(cell), kNameWords))))))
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

std::string Layout::describe(std::size_t column) const { return describe_column(header(column), column); }

bool Layout::has_name_header(std::size_t column) const { return is_name_header(header(column)); }

std::size_t Layout::best_known() const {
  return std::ranges::max(indices(columns()), {},
                          [&](Index column) { return std::pair(columns_[column].known, column); });
}

bool Layout::holds_names(std::size_t column) const {
  return column < columns() && columns_[column].known > 0 && !columns_[column].fractional &&
         3 * columns_[column].known >= columns_[column].filled;
}

bool Layout::holds_varied_names(std::size_t column) const {
  return holds_names(column) && columns_[column].varied;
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
  std::vector<std::string_view> headers(columns());
  for (std::size_t column = 0; column < columns(); ++column) headers[column] = header(column);
  return find_column(sheet_, headers, typed);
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
  notes.insert(notes.end(), sheet_.notes().begin(), sheet_.notes().end());
  std::vector<std::string> skipped;
  if (!titles_.empty())
    skipped.push_back(fmt::format("{} ({})", counted(titles_.size(), "title line"),
                                  in_quotes(sheet_.cell(titles_.front(), 0))));
  if (comments_ > 0) skipped.push_back(counted(comments_, "comment line"));
  if (header_row_ && columns() == 1 && !sheet_.headed())
    skipped.push_back("the header " + in_quotes(header(0)));
  if (!skipped.empty()) notes.push_back(fmt::format("{}: passed over {}", sheet_.name(), listed(skipped)));
}

}  // namespace ontosim
