#include "io/tables/xlsx.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <charconv>
#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <pugixml.hpp>
#include <set>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "io/files/input.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {
namespace {

class Workbook {
 public:
  explicit Workbook(const std::string& path) : path_(path), zip_(unzOpen64(path.c_str()), unzClose) {
    if (!zip_) {
      throw InputError(fmt::format(
          "{} is a workbook or a zip archive that is cut off, compressed or piped. Give the whole "
          "xlsx file by its name.",
          path));
    }
  }

  [[noreturn]] void fail() const {
    throw InputError(fmt::format("{} is a damaged workbook. Save it again, or as CSV.", path_));
  }

  /// Empty if the archive has no such part.
  pugi::xml_document part(const std::string& name) const {
    constexpr int kIgnoreCase = 2;
    pugi::xml_document document;
    unz_file_info64 info{};
    if (unzLocateFile(zip_.get(), name.c_str(), kIgnoreCase) != UNZ_OK) return document;
    if (unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) fail();
    check_size(path_, info.uncompressed_size, info.compressed_size, limits::kInMemoryBytes);
    if (unzOpenCurrentFile(zip_.get()) != UNZ_OK) fail();
    // The stated size only bounds the reading; a damaged archive may hold much less.
    std::string xml;
    std::vector<char> chunk(std::size_t{64} << 10);
    int count = 0;
    while ((count = unzReadCurrentFile(zip_.get(), chunk.data(), static_cast<unsigned>(chunk.size()))) > 0)
      xml.append(chunk.data(), static_cast<std::size_t>(count));
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || count < 0 ||
        !document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      fail();
    return document;
  }

 private:
  std::string path_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
};

// Some writers put a prefix, such as x:, before every name.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

// Plain, or in runs of different fonts.
std::string rich_text(pugi::xml_node holder) {
  std::string text = child_named(holder, "t").child_value();
  for (const pugi::xml_node run : children_named(holder, "r")) text += child_named(run, "t").child_value();
  // Control characters are written as _x000D_.
  for (std::size_t at = text.find("_x00"); at != std::string::npos; at = text.find("_x00", at + 1)) {
    std::uint8_t code = 0;
    if (at + 6 < text.size() && text[at + 6] == '_' &&
        std::from_chars(&text[at + 4], &text[at + 6], code, 16).ptr == &text[at + 6] && code < 0x80)
      text.replace(at, 7, 1, static_cast<char>(code));
  }
  return text;
}

std::size_t row_of(std::string_view reference) {
  return static_cast<std::size_t>(std::clamp(
      parse_number(reference.substr(std::min(reference.find_first_of("0123456789"), reference.size())))
          .value_or(0),
      0.0, 1e9));
}

bool shows_date(std::string_view code) {
  char closing = 0;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (closing != 0) {
      if (code[i] == closing) closing = 0;
    } else if (code[i] == '"' || code[i] == '[') {
      closing = code[i] == '"' ? '"' : ']';
    } else if (code[i] == '\\') {
      ++i;
    } else if (fold(code[i]) == 'd' || fold(code[i]) == 'y') {
      return true;
    }
  }
  return false;
}

// By a cell's style number. Formats 14 to 17 and 22 are the built-in dates.
std::vector<bool> date_styles(pugi::xml_node styles) {
  std::map<int, bool> is_date{{14, true}, {15, true}, {16, true}, {17, true}, {22, true}};
  for (const pugi::xml_node format : children_named(child_named(styles, "numFmts"), "numFmt"))
    is_date[format.attribute("numFmtId").as_int()] = shows_date(format.attribute("formatCode").value());
  std::vector<bool> dates;
  for (const pugi::xml_node style : children_named(child_named(styles, "cellXfs"), "xf"))
    dates.push_back(is_date[style.attribute("numFmtId").as_int()]);
  return dates;
}

class CellReader {
 public:
  CellReader(const Workbook& book, bool from_1904)
      : book_(book),
        dates_(date_styles(book.part("xl/styles.xml").document_element())),
        from_1904_(from_1904) {
    const pugi::xml_document strings = book.part("xl/sharedStrings.xml");
    for (const pugi::xml_node item : children_named(strings.document_element(), "si"))
      shared_.push_back(rich_text(item));
  }

  void read(pugi::xml_node sheet, std::string_view name,
            const std::function<void(const WorkbookRow&)>& take) {
    const auto last_rows = merged_ranges(sheet);
    // By column: the last row of a merged cell, and its text.
    std::map<std::size_t, std::pair<std::size_t, std::string>> merged;
    std::size_t number = 0;
    std::vector<std::string_view> cells;
    const auto set = [&](std::size_t column, std::string_view text) {
      cells.resize(std::max(cells.size(), column));
      cells[column - 1] = text;
    };
    for (const pugi::xml_node row : children_named(child_named(sheet, "sheetData"), "row")) {
      cells.clear();
      made_.clear();
      number = row.attribute("r").as_uint(static_cast<unsigned>(number + 1));
      std::size_t column = 0;
      for (const pugi::xml_node cell : children_named(row, "c")) {
        column = column_of(cell.attribute("r").value(), column + 1);
        const std::string_view text = trim(text_of(cell));
        if (text.empty()) continue;
        set(column, text);
        if (const auto range = last_rows.find({number, column}); range != last_rows.end())
          merged[column] = {range->second, std::string(text)};
      }
      if (cells.empty()) continue;
      std::erase_if(merged, [&](const auto& cell) { return cell.second.first < number; });
      for (const auto& [at, cell] : merged) set(at, cell.second);
      take({name, number, row.attribute("hidden").as_bool(), cells});
    }
  }

 private:
  // Each range's last row, by its first row and column.
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> merged_ranges(pugi::xml_node sheet) const {
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> last_rows;
    for (const pugi::xml_node range : children_named(child_named(sheet, "mergeCells"), "mergeCell")) {
      const std::vector<std::string_view> ends = split_list(range.attribute("ref").value(), ':');
      if (ends.size() == 2) last_rows[{row_of(ends[0]), column_of(ends[0], 1)}] = row_of(ends[1]);
    }
    return last_rows;
  }

  // From 1: "AB12" is in column 28.
  std::size_t column_of(std::string_view reference, std::size_t next) const {
    constexpr std::size_t kLastColumn = 16384;
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
      if (letter >= 'A' && letter <= 'Z') column = column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
    if (std::max(column, next - 1) > kLastColumn) book_.fail();
    return column > 0 ? column : next;
  }

  std::string_view text_of(pugi::xml_node cell) {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = child_named(cell, "v").text();
    if (type == "inlineStr") return made_.emplace_back(rich_text(child_named(cell, "is")));
    if (value.empty()) return {};
    if (type == "s") {
      if (value.as_ullong() >= shared_.size()) book_.fail();
      return shared_[value.as_ullong()];
    }
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type == "d") return std::string_view(value.get()).substr(0, 10);
    const unsigned style = cell.attribute("s").as_uint();
    const bool is_date = (type.empty() || type == "n") && style < dates_.size() && dates_[style];
    if (!is_date || !(value.as_double() >= 0 && value.as_double() < 3e6)) return value.get();
    namespace time = std::chrono;
    const time::sys_days day_0 = from_1904_ ? time::year(1904) / 1 / 1 : time::year(1899) / 12 / 30;
    const time::year_month_day date(day_0 + time::days(static_cast<int>(value.as_double())));
    return made_.emplace_back(fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                                          static_cast<unsigned>(date.month()),
                                          static_cast<unsigned>(date.day())));
  }

  const Workbook& book_;
  std::vector<std::string> shared_;
  std::vector<bool> dates_;
  bool from_1904_;
  std::deque<std::string> made_;
};

}  // namespace

std::vector<std::string> read_xlsx(const std::string& path, std::span<const std::string> wanted,
                                   const std::function<void(const WorkbookRow&)>& take) {
  constexpr std::size_t kMostSheets = 200;
  const Workbook book(path);
  const pugi::xml_document workbook = book.part("xl/workbook.xml");
  const pugi::xml_document links = book.part("xl/_rels/workbook.xml.rels");
  const auto sheets = children_named(child_named(workbook.document_element(), "sheets"), "sheet");
  if (sheets.empty())
    throw InputError(fmt::format(
        "{} is a zip archive, but no xlsx workbook. Unpack it, or save it as xlsx or CSV.", path));
  CellReader cells(book,
                   child_named(workbook.document_element(), "workbookPr").attribute("date1904").as_bool());
  std::vector<std::string> names;
  names.reserve(sheets.size());
  for (const pugi::xml_node sheet : sheets) names.emplace_back(sheet.attribute("name").value());
  const auto is_named = [](std::string_view a, std::string_view b) { return equal_folded(trim(a), trim(b)); };
  const auto chosen = std::ranges::find_first_of(wanted, names, is_named);
  if (chosen == wanted.end() && !wanted.empty())
    throw InputError(fmt::format("{} has no sheet {}. Its sheets are {}.", path, in_quotes(wanted.front()),
                                 listed(names, 30)));
  if (wanted.empty() && sheets.size() > kMostSheets)
    throw InputError(message("{} has over {} sheets. Name one with {}.", path, kMostSheets, option("sheet")));
  std::set<std::string> targets;
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    const bool is_visible = std::string_view(sheets[i].attribute("state").as_string("visible")) == "visible";
    if (wanted.empty() ? !is_visible : !is_named(names[i], *chosen)) continue;
    const char* id =
        sheets[i].find_attribute([](pugi::xml_attribute a) { return local_name(a.name()) == "id"; }).value();
    const std::string target =
        links.document_element().find_child_by_attribute("Id", id).attribute("Target").value();
    if (targets.insert(target).second)
      cells.read(book.part(target.starts_with('/') ? target.substr(1) : "xl/" + target).document_element(),
                 names[i], take);
  }
  return names;
}

}  // namespace ontosim
