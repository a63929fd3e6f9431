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
    throw UsageError(fmt::format(
        "a result cannot be written as {}. Choose another extension; --report writes HTML.", extension));
  }
}

Format main_format(const Destinations& destinations) {
  if (destinations.formats.empty()) return Format::text;
  if (destinations.format.empty()) refuse_foreign_extension(destinations.path);
  std::vector<std::string> names;
  for (const Format format : destinations.formats) names.emplace_back(format_name(format));
  const std::string_view wanted =
      destinations.format.empty()
          ? format_name(format_of_path(destinations.path).value_or(destinations.formats.front()))
          : destinations.format;
  return destinations.formats[choose("format", wanted, names)];
}

// By its extension, or else TSV.
Format table_format(const std::string& path) {
  refuse_foreign_extension(path);
  const Format format = format_of_path(path).value_or(Format::tsv);
  if (format > Format::json)
    throw UsageError(fmt::format("{}: a table is written as tsv, csv or json.", path));
  return format == Format::text ? Format::tsv : format;
}

bool is_standard(const std::string& path) { return path.empty() || path == "-"; }

}  // namespace

Results::Results(const Options& options, const Request& request, FrontEnd& front_end, Outcome& outcome)
    : destinations_(options.destinations()),
      request_(request),
      front_end_(front_end),
      outcome_(outcome),
      format_(main_format(destinations_)),
      taken_(options.input_paths()) {
  if (std::ranges::count(taken_, "-") > 1) throw UsageError("only one file can be standard input (-).");
  if (!front_end.layout() || !destinations_.path.empty()) {
    if (is_standard(destinations_.path) && format_ == Format::npy && isatty(STDOUT_FILENO) != 0)
      throw UsageError("npy is not text. Name a file with -o.");
    main_ = &open(destinations_.path);
  }
  for (const auto& [part, is_table, path] : destinations_.further) {
    if (is_table) table_format(path);
    if (!path.empty()) further_[part] = &open(path);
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

bool Results::is_wanted(std::string_view part) const {
  return std::ranges::find(request_.parts, part) != request_.parts.end();
}

bool Results::wants_report() const {
  return page_ != nullptr || !destinations_.plots.empty() || is_wanted("report");
}

void Results::record(Provenance provenance) {
  provenance_ = std::move(provenance);
  further_text("provenance", [&] { return to_json(provenance_); });
}

void Results::document(Format format, const std::function<std::string()>& make) {
  further_text(std::string(format_name(format)), make);
  if (is_kept() || format != format_) return;
  const std::string text = make();
  begin_main(false).write(text);
}

void Results::table(const std::string& name, const Table& table) {
  if (is_kept()) outcome_.tables["result"] = keep(table);
  if (!is_kept() && !main_begun_) write_table(begin_main(false), format_, name, table, provenance_);
}

std::function<void(const Table&)> Results::rows(const std::string& name) {
  if (is_kept()) return [&keeper = kept_rows_.emplace()](const Table& part) { keeper.add(part); };
  return [&writer = written_rows_.emplace(begin_main(true), format_, name, provenance_)](const Table& part) {
    writer.write(part);
  };
}

BandSink& Results::matrix(const MatrixLabels& labels) {
  if (is_kept()) {
    matrix_ = matrix_keeper(labels, front_end_);
    outcome_.matrix = {labels.corner,
                       {labels.rows.begin(), labels.rows.end()},
                       {labels.columns.begin(), labels.columns.end()}};
  } else {
    matrix_ = matrix_writer(begin_main(true), format_, labels, provenance_,
                            [this](const std::string& path) -> Output& { return open(path); });
  }
  return *matrix_;
}

void Results::further_table(const std::string& part, const std::function<Table()>& make) {
  if (is_wanted(part)) outcome_.tables[part] = keep(make());
  if (const auto file = further_.find(part); file != further_.end())
    write_table(*file->second, table_format(file->second->path()), part, make(), provenance_);
}

void Results::further_text(const std::string& part, const std::function<std::string()>& make) {
  if (is_wanted(part)) outcome_.documents[part] = make();
  if (const auto file = further_.find(part); file != further_.end()) file->second->write(make());
}

void Results::report(const std::function<Report()>& make) {
  if (!wants_report()) return;
  const Report& report = outcome_.report.emplace(make());
  if (page_ != nullptr) page_->write(report.html);
  if (destinations_.plots.empty()) return;
  for (const Figure& figure : report.figures)
    open(fmt::format("{}/{}.svg", destinations_.plots, figure.name)).write(figure.svg);
}

void Results::commit() {
  if (matrix_) std::exchange(matrix_, nullptr)->finish();
  if (written_rows_) written_rows_->finish();
  if (kept_rows_) outcome_.tables["result"] = kept_rows_->finish();
  front_end_.change_files([&] {
    for (; !outputs_.empty(); outputs_.pop_front()) outputs_.front().commit();
    return std::string();
  });
}

}  // namespace ontosim::command
