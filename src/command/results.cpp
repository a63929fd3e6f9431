#include "command/results.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>

#include "base/strings.hpp"
#include "ontosim/io/json.hpp"

namespace ontosim::command {
namespace {

namespace fs = std::filesystem;

// Text under such a name would only fail in the next program.
void refuse_foreign_extension(const std::string& path) {
  const std::string extension = fs::path(path).extension().string();
  if (is_among(extension, ".gz .zip .xlsx .xls .html .npz .png .jpg .pdf .rds .parquet .h5")) {
    throw UsageError(message("a result cannot be written as {}. Choose another extension; {} writes HTML.",
                             extension, option("report")));
  }
}

Format main_format(const Destinations& destinations) {
  if (destinations.formats.empty()) return Format::text;
  if (destinations.format.empty()) refuse_foreign_extension(destinations.path);
  std::vector<std::string> names;
  for (const Format format : destinations.formats) names.emplace_back(name_of(format));
  const std::string_view wanted =
      destinations.format.empty()
          ? name_of(format_of_path(destinations.path).value_or(destinations.formats.front()))
          : destinations.format;
  return destinations.formats[choose("format", wanted, names)];
}

// By its extension, or else TSV.
Format table_format(const std::string& path) {
  refuse_foreign_extension(path);
  const Format format = format_of_path(path).value_or(Format::tsv);
  if (format != Format::text && format != Format::tsv && format != Format::csv && format != Format::json)
    throw UsageError(fmt::format("{}: a table is written as tsv, csv or json.", path));
  return format == Format::text ? Format::tsv : format;
}

bool is_standard(const std::string& path) { return path.empty() || path == "-"; }

}  // namespace

Results::Results(const Options& options, FrontEnd& front_end, const Execution& execution, Result& result)
    : destinations_(options.destinations()),

      front_end_(front_end),
      execution_(execution),
      result_(result),
      format_(main_format(destinations_)),
      taken_(options.input_paths()) {
  result.execution_ = {.threads = execution.threads, .memory = execution.memory};
  if (std::ranges::count(taken_, "-") > 1) throw UsageError("only one file can be standard input (-).");
  if (!front_end.layout() || !destinations_.path.empty()) {
    if (is_standard(destinations_.path) && format_ == Format::npy && isatty(STDOUT_FILENO) != 0)
      throw UsageError(message("npy is not text. Name a file with {}.", option("output")));
    main_ = &open(destinations_.path);
  }
  for (const auto& [part, is_table, path] : destinations_.auxiliary) {
    if (is_table) table_format(path);
    if (!path.empty()) auxiliary_[part] = &open(path);
  }
  if (!destinations_.report.empty()) page_ = &open(destinations_.report);
  std::error_code error;
  if (!destinations_.plots.empty()) fs::create_directories(destinations_.plots, error);
  if (error)
    throw InputError(fmt::format("cannot make the folder {}: {}.", destinations_.plots, error.message()));
  if (std::ranges::any_of(outputs_, &Output::is_file) || !destinations_.plots.empty())
    std::ranges::for_each(outputs_, &Output::outlive_reader);
}

Output& Results::open(const std::string& path) {
  std::error_code unreadable;
  if (is_standard(path) || fs::is_other(path, unreadable)) return outputs_.emplace_back(path);
  const auto whole = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(name), unreadable);
  };
  if (std::ranges::any_of(taken_, [&](const std::string& other) {
        return other == "-" ? fs::equivalent("/dev/stdin", path, unreadable)
                            : whole(other) == whole(path) && !unreadable;
      }))
    throw UsageError(
        fmt::format("{} is already an input or an output of this run. Choose another name.", path));
  taken_.push_back(path);
  front_end_.change_files([&] { return outputs_.emplace_back(path).unfinished_path(); });
  return outputs_.back();
}

Output& Results::begin_main(bool streaming) {
  main_begun_ = true;
  if (is_standard(destinations_.path)) front_end_.before_printing(streaming);
  return *main_;
}

void Results::document(Format format, MakeDocument make) {
  if (!is_in_memory() && format == format_) {
    const std::string text = make(provenance());
    begin_main(false).write(text);
  }
  result_.documents_[name_of(format)] = std::move(make);
}

void Results::table(const std::string& name, const Table& table) {
  passing_table(name, table);
  result_.documents_.try_emplace(name_of(Format::json), [name, table](const Provenance& provenance) {
    std::string text;
    Output output(&text);
    write_table(output, Format::json, name, table, provenance);
    return text;
  });
}

void Results::passing_table(const std::string& name, const Table& table) {
  if (is_in_memory()) {
    result_.main_table = collect(table);
  } else if (!main_begun_) {
    write_table(begin_main(false), format_, name, table, provenance());
  }
}

std::function<void(const Table&)> Results::rows(const std::string& name) {
  if (is_in_memory())
    return [&collector = collected_rows_.emplace()](const Table& part) { collector.add(part); };
  return [&writer = written_rows_.emplace(begin_main(true), format_, name, provenance())](const Table& part) {
    writer.write(part);
  };
}

BandSink* Results::matrix(const MatrixLabels& labels) {
  if (is_in_memory()) {
    result_.matrix = {labels.corner,
                      {labels.rows.begin(), labels.rows.end()},
                      {labels.columns.begin(), labels.columns.end()}};
    if (front_end_.layout() != MatrixMemory::Layout::labels_only)
      matrix_ = matrix_collector(labels, front_end_);
  } else {
    matrix_ = matrix_writer(begin_main(true), format_, labels, provenance(),
                            [this](const std::string& path) -> Output& { return open(path); });
  }
  return matrix_.get();
}

void Results::auxiliary_table(const std::string& part, std::function<Table()> make) {
  if (const auto file = auxiliary_.find(part); file != auxiliary_.end())
    write_table(*file->second, table_format(file->second->path()), part, make(), provenance());
  result_.tables_[part] = std::move(make);
}

void Results::auxiliary_document(const std::string& part, MakeDocument make) {
  if (const auto file = auxiliary_.find(part); file != auxiliary_.end())
    file->second->write(make(provenance()));
  result_.documents_[part] = std::move(make);
}

void Results::report(MakeReport make) {
  if (writes_report()) write_report(make(provenance(), {}, execution_));
  result_.report_ = std::move(make);
}

void Results::write_report(const Report& report) {
  if (page_ != nullptr) page_->write(report.html);
  if (destinations_.plots.empty()) return;
  for (const Figure& figure : report.figures)
    open(fmt::format("{}/{}.svg", destinations_.plots, figure.name)).write(figure.svg);
}

void Results::commit() {
  if (matrix_) matrix_->finish();
  if (written_rows_) written_rows_->finish();
  if (collected_rows_) result_.main_table = collected_rows_->finish();
  front_end_.change_files([&] {
    for (; !outputs_.empty(); outputs_.pop_front()) outputs_.front().commit();
    return std::string();
  });
}

}  // namespace ontosim::command
