#include "io/xlsx.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "io/input.hpp"

namespace ontosim {
namespace {

class Workbook {
 public:
  explicit Workbook(const std::string& path) : path_(path), zip_(unzOpen64(path.c_str()), unzClose) {
    if (!zip_) {
      throw InputError(
          fmt::format("{} is a workbook or a zip archive that is cut off, packed or piped. Give the whole "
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
    check_unpacked(path_, info.uncompressed_size, info.compressed_size, limits::kHeldBytes);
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
  return text;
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

  /// Whether the sheet holds anything.
  bool read(pugi::xml_node sheet, const TakeRow& take) {
    bool filled = false;
    std::size_t number = 0;
    std::vector<std::string_view> cells;
    for (const pugi::xml_node row : children_named(child_named(sheet, "sheetData"), "row")) {
      cells.clear();
      made_.clear();
      std::size_t column = 0;
      for (const pugi::xml_node cell : children_named(row, "c")) {
        column = column_of(cell.attribute("r").value(), column + 1);
        const std::string_view text = trim(text_of(cell));
        if (text.empty()) continue;
        cells.resize(std::max(cells.size(), column));
        cells[column - 1] = text;
      }
      number = row.attribute("r").as_uint(static_cast<unsigned>(number + 1));
      if (!cells.empty()) take(cells, number);
      filled = filled || !cells.empty();
    }
    return filled;
  }

 private:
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

void read_xlsx(const std::string& path, const TakeRow& take, Notes& notes) {
  constexpr std::size_t kMostTried = 20;
  const Workbook book(path);
  const pugi::xml_document workbook = book.part("xl/workbook.xml");
  const pugi::xml_document links = book.part("xl/_rels/workbook.xml.rels");
  const auto sheets = children_named(child_named(workbook.document_element(), "sheets"), "sheet");
  if (sheets.empty())
    throw InputError(fmt::format(
        "{} is a zip archive, but no xlsx workbook. Unpack it, or save it as xlsx or CSV.", path));
  CellReader cells(book,
                   child_named(workbook.document_element(), "workbookPr").attribute("date1904").as_bool());
  for (const pugi::xml_node sheet : std::span(sheets).first(std::min(kMostTried, sheets.size()))) {
    if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
    const char* id =
        sheet.find_attribute([](pugi::xml_attribute a) { return local_name(a.name()) == "id"; }).value();
    const std::string target =
        links.document_element().find_child_by_attribute("Id", id).attribute("Target").value();
    if (!cells.read(book.part(target.starts_with('/') ? target.substr(1) : "xl/" + target).document_element(),
                    take))
      continue;
    if (sheets.size() > 1) {
      notes.push_back(fmt::format("{}: read the sheet {}, and passed over {}", path,
                                  in_quotes(sheet.attribute("name").value()),
                                  counted(sheets.size() - 1, "other")));
    }
    return;
  }
}

}  // namespace ontosim
