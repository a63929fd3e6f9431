#include "base/number_format.hpp"
#include "io/writers/cells.hpp"
#include "ontosim/io/writers.hpp"

namespace ontosim {
namespace {

void append_text(std::string& out, std::string_view text, Format format) {
  if (text.empty()) {
    out += missing_in(format);
  } else {
    append_cell(out, text, format);
  }
}

std::string header_of(const Table& table, Format format) {
  std::string header;
  for (const Column& column : table.columns) {
    if (&column != table.columns.data()) header += separator_of(format);
    append_cell(header, column.name, format);
  }
  return header + "\n";
}

// What goes in front of each column's cells.
std::vector<std::string> fronts_of(const Table& table, Format format) {
  std::vector<std::string> fronts;
  for (const Column& column : table.columns) {
    std::string& front = fronts.emplace_back(fronts.empty() ? 0 : 1, separator_of(format));
    if (format != Format::json) continue;
    append_cell(front, column.name, format);
    front += ':';
  }
  return fronts;
}

}  // namespace

TableWriter::TableWriter(Output& output, Format format, std::string name, Provenance provenance)
    : output_(output), format_(format), name_(std::move(name)), provenance_(std::move(provenance)) {}

void TableWriter::write(const Table& rows) {
  constexpr std::size_t kFlushAt = std::size_t{256} << 10;
  const bool json = format_ == Format::json;
  const Table part = json ? with_logarithms(rows) : rows;
  const auto append_value = json ? append_in_full : append_number;
  const std::vector<std::string> fronts = fronts_of(part, format_);
  if (!started_) {
    started_ = true;
    text_ = json ? open_json(provenance_) + "  \"" + name_ + "\": [" : header_of(part, format_);
    for (const Column& column : part.columns) label_cells_.emplace_back(column.labels.size());
  }

  for (std::size_t row = 0; row < part.rows; ++row) {
    if (json) text_ += has_rows_ ? ",\n    {" : "\n    {";
    has_rows_ = true;
    for (std::size_t i = 0; i < fronts.size(); ++i) {
      const Column& column = part.columns[i];
      if (column.position) {
        const std::size_t position = column.position(row);
        std::string& cell = label_cells_[i][position];
        if (cell.empty()) {
          cell = fronts[i];
          append_text(cell, column.labels[position], format_);
        }
        text_ += cell;
      } else if (column.kind == ColumnKind::text) {
        text_ += fronts[i];
        append_text(text_, column.text(row), format_);
      } else {
        text_ += fronts[i];
        append_value(text_, column.number(row), column.kind, missing_in(format_));
      }
    }
    text_ += json ? '}' : '\n';
    if (text_.size() >= kFlushAt) {
      output_.write(text_);
      text_.clear();
    }
  }
}

void TableWriter::finish() {
  if (format_ == Format::json) text_ += "\n  ]\n}\n";
  output_.write(text_);
}

void write_table(Output& output, Format format, const std::string& name, const Table& table,
                 const Provenance& provenance) {
  TableWriter writer(output, format, name, provenance);
  writer.write(table);
  writer.finish();
}

}  // namespace ontosim
