#include "io/sources/source_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/dates.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"
#include "io/data_sets/data_set_file.hpp"
#include "io/sources/annotation_table.hpp"
#include "io/tables/cell_words.hpp"

namespace ontosim {
namespace {

// Titles and a header come before the first row of data.
constexpr std::size_t kRowsTried = 10;

bool is_remark(std::string_view first) { return first.starts_with('!') || first.starts_with('#'); }

bool starts_obo(std::string_view line) {
  return line.starts_with("format-version:") || equal_folded(line.substr(0, 6), "[Term]");
}

// A title has one cell, and a header has words where IDs belong.
bool is_heading(const RowFormat& format, Fields fields) {
  if (std::ranges::all_of(fields.subspan(1), &std::string_view::empty)) return true;
  return fields.size() >= format.fewest && !format.fits(fields) &&
         fields[format.annotates() ? format.term : format.id].find_first_of("0123456789:") ==
             std::string_view::npos;
}

std::string date_in(std::string_view remark) {
  const std::size_t colon = remark.find(':');
  const bool is_dated = colon != std::string_view::npos &&
                        is_among(header_key(remark.substr(0, colon)), "dategenerated generated date version");
  return is_dated ? iso_date(trim(remark.substr(colon + 1))) : "";
}

// Whether a sheet has any ID such as GO:0005634.
int fit_for_annotations(const Sheet::Shared& sheet) {
  constexpr std::size_t kLeastDigits = 4;
  for (std::size_t row = 0; row < sheet->rows() && sheet->usual_width() > 1; ++row) {
    for (std::size_t column = 0; column < sheet->width(row); ++column) {
      const std::string_view cell = sheet->cell(row, column);
      const std::size_t colon = cell.rfind(':');
      if (colon != std::string_view::npos && colon + kLeastDigits < cell.size() &&
          all_digits(cell.substr(colon + 1, kLeastDigits)))
        return 1;
    }
  }
  return 0;
}

}  // namespace

SourceFile::SourceFile(const std::string& path, const FileOptions& options, const Execution& execution)
    : lines_(std::in_place, path, execution, options.encoding) {
  using namespace std::string_view_literals;
  name_ = lines_->name();
  const std::string_view head = lines_->head();
  if (head.starts_with("ONTOSIM\0"sv)) {
    shape_ = Shape::data_set;
  } else if (head.starts_with("SQLite format 3\0"sv)) {
    shape_ = is_go_db(path) ? Shape::go_db : Shape::org_db;
  } else if (!lines_->is_zip()) {
    recognise_text();
  }
  if (shape_ != Shape::table) return;
  cells_.sheet = Sheet::read(*lines_, options, {.several_columns = true, .fit = fit_for_annotations});
  recognise_sheet();
}

SourceFile::SourceFile(std::shared_ptr<const MemoryTable> table)
    : name_(table->name),
      cells_{.table = std::move(table)},
      frame_in_memory_(std::in_place, cells_, Clues()) {
  if (is_hgnc(frame_in_memory_->keys())) shape_ = Shape::hgnc;
  recognise_sheet();
}

Frame SourceFile::rows_as_data() const {
  if (!cells_.sheet && !cells_.table) refuse("a table");
  return {cells_, {.has_only_data = true}};
}

std::string_view SourceFile::kind() const {
  constexpr std::array<std::string_view, 8> kKinds{"data-set", "obo", "obographs", "go-db",
                                                   "orgdb",    "",    "table",     "hgnc"};
  return format_ != nullptr ? format_->kind : kKinds.at(static_cast<std::size_t>(shape_));
}

void SourceFile::recognise_text() {
  lines_->require_text();
  if (trim(lines_->head()).starts_with('{')) {
    shape_ = Shape::obographs;
    return;
  }
  const RowFormat* declared = nullptr;
  std::vector<std::string_view> fields;
  std::size_t tried = 0;
  std::size_t widest = 0;
  for (const std::string_view line : split_list(lines_->head().substr(0, std::size_t{256} << 10), '\n')) {
    if (starts_obo(line)) {
      shape_ = Shape::obo;
      return;
    }
    if (declared == nullptr) declared = declared_format(line);
    if (is_remark(line) || ++tried > kRowsTried) continue;
    split(line, '\t', fields);
    widest = std::max(widest, fields.size());
    // Quoted cells need the reader of tables.
    if (line.starts_with('"') && fields.front().ends_with('"')) return;
    format_ = format_of_row(fields);
    if (format_ != nullptr) break;
  }
  if (format_ == nullptr && widest != 1) format_ = declared;
  if (format_ != nullptr) shape_ = Shape::fixed_rows;
}

void SourceFile::recognise_sheet() {
  std::vector<std::string_view> fields;
  for (std::size_t tried = 0; format_ == nullptr && tried < kRowsTried && next_row(fields);) {
    if (is_remark(fields.front())) continue;
    format_ = format_of_row(fields);
    ++tried;
    std::vector<std::string> keys(fields.size());
    std::ranges::transform(fields, keys.begin(), header_key);
    if (is_hgnc(keys)) shape_ = Shape::hgnc;
  }
  next_row_ = 0;
  if (format_ != nullptr) shape_ = Shape::fixed_rows;
}

bool SourceFile::next_row(std::vector<std::string_view>& fields) {
  const auto take_from = [&](const auto& table) {
    if (next_row_ == table.rows()) return false;
    fields.resize(table.width(next_row_));
    for (std::size_t column = 0; column < fields.size(); ++column)
      fields[column] = table.cell(next_row_, column);
    ++next_row_;
    return true;
  };
  if (frame_in_memory_) return take_from(*frame_in_memory_);
  if (cells_.sheet) return take_from(*cells_.sheet);
  for (std::string_view line; lines_->next(line);) {
    if (trim(line).empty()) continue;
    split(line, '\t', fields);
    return true;
  }
  return false;
}

void SourceFile::fail_row(std::string_view problem) const {
  if (frame_in_memory_) frame_in_memory_->fail(next_row_ - 1, problem);
  if (cells_.sheet)
    throw InputError(fmt::format("{}, line {}: {}", name_, cells_.sheet->line(next_row_ - 1), problem));
  lines_->fail(problem);
}

std::string SourceFile::read_rows(GeneSink& genes, Notes& notes) {
  std::string date;
  std::string header;
  Tally skipped;
  std::vector<std::string_view> fields;
  std::size_t narrowest = 0;
  for (std::size_t tried = 0; next_row(fields);) {
    if (is_remark(fields.front())) {
      if (date.empty()) date = date_in(fields.front());
      continue;
    }
    if (narrowest == 0 && ++tried < kRowsTried && is_heading(*format_, fields)) {
      skipped.add("skipped, as a title or a header", in_quotes(fields.front()));
      header = fields.front();
      continue;
    }
    // Files that were joined repeat their header.
    if (fields.front() == header && !header.empty() && !format_->fits(fields)) continue;
    if (fields.size() < format_->fewest) {
      fail_row(
          fmt::format("a {0} row has {1} columns between tabs, but this has {2}. Is this a whole {0} file?",
                      format_->title, format_->usual, fields.size()));
    }
    if (!frame_in_memory_ && !cells_.sheet && lines_->unterminated() && fields.size() < narrowest &&
        !format_->fits(fields))
      fail_row("the file ends in the middle of a row. Download or copy it again.");
    narrowest = narrowest == 0 ? fields.size() : std::min(narrowest, fields.size());
    if (!format_->read(fields, genes))
      fail_row(fmt::format("the gene (column {}) or the term is empty. Fill it in or remove the row.",
                           format_->id + 1));
  }
  if (cells_.sheet) std::ranges::copy(cells_.sheet->notes(), std::back_inserter(notes));
  skipped.report(file_name(name_) + ": ", "line", notes);
  return date;
}

void SourceFile::refuse(const Message& wanted) const {
  Message actual = message("annotations. Give it with {}", option("annotations"));
  if (shape_ == Shape::data_set) actual = message("a data set. Give it with {}", option("data"));
  if (is_ontology()) actual = message("an ontology. Give it with {}", option("ontology"));
  if (shape_ == Shape::table)
    actual = message("a table. If that has genes and terms, give it with {}", option("annotations"));
  if (gives_names()) actual = message("gene names. Give it with {}", option("names"));
  throw InputError(message("{} is not {}: it holds {}.", name_, wanted, actual));
}

DataSet::Contents SourceFile::read_data_set() {
  if (shape_ != Shape::data_set) refuse(message("a data set, which {} makes", command_named("index")));
  const auto bytes = std::make_shared<const std::string>(lines_->rest(limits::kDataSetBytes));
  return open_data_set(*bytes, bytes, name_);
}

DataSet::Contents SourceFile::read_ontology() {
  if (!is_ontology()) refuse("an ontology in OBO, OBO Graphs JSON or GO.sqlite, such as go-basic.obo");
  lines_->limit_size(limits::kInMemoryBytes);
  DataSet::Contents contents;
  Notes& notes = contents.ontology_notes;
  const auto read_text = shape_ == Shape::obo ? read_obo : read_obographs;
  const OntologyFile file = shape_ == Shape::go_db ? read_go_db(name_) : read_text(*lines_, notes);
  contents.ontology = file.terms.finish(file.default_namespace, file.name.empty() ? "default" : file.name,
                                        notes, lines_->execution());
  contents.release.ontology =
      trim(fmt::format("{} {}", file.name.empty() ? file_name(name_) : file.name, file.version));
  return contents;
}

std::string SourceFile::read_annotations(const std::function<const Ontology&()>& ontology,
                                         const TableOptions& options, GeneSink& genes, Notes& notes) {
  if (shape_ == Shape::org_db) return read_org_db(name_, genes);
  if (format_ != nullptr && format_->annotates()) return read_rows(genes, notes);
  if (shape_ != Shape::table) refuse("a file of annotations");
  read_annotation_table(TablePlan(cells_, ontology(), options), options, genes, notes);
  return {};
}

void SourceFile::read_names(GeneSink& genes, Notes& notes) {
  if (!gives_names()) refuse("HGNC's table, NCBI's gene_info or a GPI file");
  if (shape_ == Shape::hgnc) return read_hgnc(cells_, genes, notes);
  read_rows(genes, notes);
}

}  // namespace ontosim
