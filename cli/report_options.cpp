#include "report_options.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "ontosim/io/results.hpp"

namespace ontosim::cli {

void ReportOptions::declare(Options& options) {
  options.value("--report", page_path_, "FILE", "Also write one self-contained HTML page");
  options.value("--plots", folder_, "DIR", "Also write that page's figures as SVG files");
}

void ReportOptions::open(OutputOptions& files) {
  if (!page_path_.empty()) page_ = &files.open_another(page_path_);
  std::error_code error;
  if (!folder_.empty()) std::filesystem::create_directories(folder_, error);
  if (error) throw InputError(fmt::format("cannot make the folder {}: {}.", folder_, error.message()));
}

void ReportOptions::write(const Report& report, OutputOptions& files) {
  if (page_ != nullptr) page_->write(report.html);
  if (folder_.empty()) return;
  for (const Figure& figure : report.figures)
    files.open_another(fmt::format("{}/{}.svg", folder_, figure.name)).write(figure.svg);
}

std::optional<Calibration> find_calibration(const std::string& path, const Similarity& similarity,
                                            std::uint64_t seed, Console& console,
                                            const Execution& execution) {
  Notes notes;
  auto calibration = path.empty() ? default_calibration(similarity, example_groups(), seed, execution, notes)
                                  : read_calibration(path);
  console.note(notes);
  if (calibration) {
    require_fit(*calibration, similarity);
    console.note(fmt::format("similar from {:.6f} on, which {:.1f}% of random gene pairs reach",
                             calibration->threshold, 100 * calibration->random_pair_share));
  }
  return calibration;
}

}  // namespace ontosim::cli
