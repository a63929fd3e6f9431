// --report and --plots.
#pragma once

#include "ontosim/report/reports.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {

class ReportOptions {
 public:
  void declare(Options& options);
  bool wanted() const { return !page_path_.empty() || !folder_.empty(); }
  /// Before the work, so that a bad path shows at once.
  void open(OutputOptions& files);
  void write(const Report& report, OutputOptions& files);

 private:
  std::string page_path_;
  std::string folder_;
  Output* page_ = nullptr;
};

/// --thresholds, or else the bundled families where they apply.
std::optional<Calibration> find_calibration(const std::string& path, const Similarity& similarity,
                                            std::uint64_t seed, Console& console, const Execution& execution);

}  // namespace ontosim::cli
