#include "report/page.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/number_format.hpp"
#include "ontosim/analysis/info.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

// It is written out as text, so it can hold no character that XML escapes.
constexpr std::string_view kStyle =
    "body{font:15px/1.5 system-ui,Arial,sans-serif;color:#222;background:#fff;max-width:70em;margin:2em auto;"
    "padding:0 1em;overflow-wrap:break-word}"
    "h1{font-size:1.6em}h2{font-size:1.2em;margin-top:2em;border-bottom:1px solid #ddd}"
    ".answer{font-size:1.2em;background:#eaf4fb;border-left:5px solid #0072B2;padding:.7em 1em}"
    ".scroll{overflow-x:auto}table{border-collapse:collapse;font-size:.85em;margin:.6em 0}"
    "th,td{padding:.2em .6em;text-align:left;vertical-align:top;border-bottom:1px solid #eee;max-width:38em}"
    "thead th{border-bottom:1px solid #888;vertical-align:bottom}"
    ".number{text-align:right;font-variant-numeric:tabular-nums}td.number{white-space:nowrap}"
    "figure{margin:1.5em 0}svg{max-width:100%;height:auto}figcaption,.aside{color:#555;font-size:.9em}"
    "summary{cursor:pointer;color:#0072B2;margin:.4em 0}"
    "th button{all:unset;cursor:pointer}th button:focus-visible{outline:2px solid #0072B2}"
    "th[aria-sort=ascending]:after{content:' \u25B2'}th[aria-sort=descending]:after{content:' \u25BC'}"
    "input{font:inherit;padding:.2em .5em;margin:.4em .6em 0 0}@media print{input{display:none}}";

// Lets tables be sorted and filtered. Like the style, it can hold no character that XML escapes.
constexpr std::string_view kScript = R"(
function valueOf(row, column) {
  const cell = row.cells[column];
  return cell.className === 'number' ? parseFloat(cell.dataset.value) : cell.textContent;
}
function sortBy(table, heading) {
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of heading.parentNode.cells) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', sign === 1 ? 'ascending' : 'descending');
  const collator = new Intl.Collator('en', {numeric: true});
  const rows = Array.from(table.tBodies[0].rows).sort(function (first, second) {
    const a = valueOf(first, heading.cellIndex), b = valueOf(second, heading.cellIndex);
    if (typeof a === 'string') return sign * collator.compare(a, b);
    return isNaN(a) || isNaN(b) ? isNaN(a) - isNaN(b) : sign * (a - b);
  });
  table.tBodies[0].append(...rows);
}
function addFilter(table) {
  const rows = table.tBodies[0].rows;
  const box = Object.assign(document.createElement('input'), {type: 'search', placeholder: 'Filter the rows'});
  const count = Object.assign(document.createElement('span'), {className: 'aside'});
  box.setAttribute('aria-label', box.placeholder);
  box.oninput = function () {
    const words = box.value.toLowerCase().split(' ');
    let shown = 0;
    for (const row of rows) {
      const text = row.textContent.toLowerCase();
      row.hidden = !words.every(function (word) { return text.includes(word); });
      if (!row.hidden) shown += 1;
    }
    count.textContent = shown + ' of ' + rows.length + ' rows';
  };
  table.parentNode.before(box, count);
}
for (const table of document.querySelectorAll('.scroll table')) {
  for (const heading of table.tHead.rows[0].cells) {
    const button = Object.assign(document.createElement('button'), {textContent: heading.textContent});
    heading.replaceChildren(button);
    heading.onclick = function () { sortBy(table, heading); };
  }
  const kLongTable = 12;
  if (table.tBodies[0].rows[kLongTable]) addFilter(table);
}
)";

// Three digits are enough on a page; the files have all of them.
std::string cell_on_page(const Column& column, std::size_t row) {
  const double value = column.kind == ColumnKind::text ? NAN : column.number(row);
  if (!std::isfinite(value)) return column.kind == ColumnKind::text ? column.text(row) : "NA";
  if (column.kind == ColumnKind::count) return with_commas(static_cast<std::size_t>(value));
  if (column.kind == ColumnKind::from_log) return from_log(value, 3);
  return column.kind == ColumnKind::precise ? p_text(value) : fmt::format("{:.3f}", value);
}

}  // namespace

Page::Page(std::string_view title, std::string_view answer) {
  const pugi::xml_node html = add_element(document_, "html", {{"lang", "en"}});
  const pugi::xml_node head = add_element(html, "head");
  add_element(head, "meta", {{"charset", "utf-8"}});
  add_element(head, "meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
  add_element(head, "title", {}, title);
  add_element(head, "style", {}, kStyle);
  body_ = add_element(html, "body");
  add_element(body_, "h1", {}, title);
  add_element(body_, "p", {{"class", "answer"}}, answer);
}

void Page::heading(std::string_view text) { add_element(body_, "h2", {}, text); }

void Page::paragraph(std::string_view text) { add_element(body_, "p", {}, text); }

void Page::facts(const Facts& facts) {
  const pugi::xml_node table = add_element(body_, "table");
  for (const auto& [name, value] : facts) {
    const pugi::xml_node row = add_element(table, "tr");
    add_element(row, "th", {}, name);
    add_element(row, "td", {}, value);
  }
}

void Page::table(const Table& table, std::size_t most_rows, std::string_view fold) {
  pugi::xml_node parent = body_;
  if (!fold.empty()) {
    parent = add_element(body_, "details");
    add_element(parent, "summary", {}, fold);
  }
  const pugi::xml_node element = add_element(add_element(parent, "div", {{"class", "scroll"}}), "table");
  const auto add_cell = [](pugi::xml_node row, const char* tag, const Column& column,
                           const std::string& text) {
    pugi::xml_node cell = add_element(row, tag, {}, text);
    if (column.kind != ColumnKind::text) cell.append_attribute("class") = "number";
    return cell;
  };
  const pugi::xml_node header = add_element(add_element(element, "thead"), "tr");
  for (const Column& column : table.columns) {
    std::string name = column.name;
    std::ranges::replace(name, '_', ' ');
    add_cell(header, "th", column, name);
  }
  const pugi::xml_node rows = add_element(element, "tbody");
  for (std::size_t i = 0; i < std::min(table.rows, most_rows); ++i) {
    const pugi::xml_node row = add_element(rows, "tr");
    for (const Column& column : table.columns) {
      pugi::xml_node cell = add_cell(row, "td", column, cell_on_page(column, i));
      // For sorting. A p-value's logarithm sorts as it does.
      if (column.kind != ColumnKind::text && std::isfinite(column.number(i)))
        cell.append_attribute("data-value") = fmt::format("{:.8g}", column.number(i)).c_str();
    }
  }
  if (table.rows > most_rows) {
    add_element(parent, "p", {{"class", "aside"}},
                fmt::format("The first {} of {}.", most_rows, counted(table.rows, "row")));
  }
}

void Page::figure(std::string name, const Svg& svg, std::string_view caption) {
  figures_.push_back({std::move(name), serialise(svg.root())});
  pugi::xml_node figure = add_element(body_, "figure");
  figure.append_copy(svg.root());
  add_element(figure, "figcaption", {}, fmt::format("Figure {}. {}", figures_.size(), caption));
}

void Page::glossary(const DataSet& data, std::span<const std::string> terms) {
  constexpr std::size_t kMostTerms = 200;
  const std::vector<TermEntry> entries = term_entries(data, terms, kMostTerms);
  if (!entries.empty()) table(entry_table(entries), kMostTerms, "What the terms mean");
}

void Page::missing(std::span<const MissingItem> items) {
  if (items.empty()) return;
  heading("Left out");
  constexpr std::size_t kFew = 25;
  table(missing_table(items), 200, items.size() > kFew ? "Show " + counted(items.size(), "name") : "");
}

Report Page::finish(std::string_view methods, const Provenance& provenance) {
  heading("Methods");
  paragraph(methods);
  heading("Record of the run");
  const pugi::xml_node notes = add_element(body_, "ul", {{"class", "aside"}});
  for (const std::string& note : texts_of(provenance.notes, provenance.wording))
    add_element(notes, "li", {}, note);
  std::vector<std::string> options;
  for (const Setting& setting : provenance.options) options.push_back(setting.name + " = " + setting.text());
  add_element(body_, "p", {{"class", "aside"}},
              fmt::format("ontosim {} {}: {}", version(), provenance.command, fmt::join(options, "; ")));
  add_element(body_, "script", {}, kScript);
  return {"<!DOCTYPE html>\n" + serialise(document_.first_child()), std::move(figures_)};
}

}  // namespace ontosim
