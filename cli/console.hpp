// Standard error: notes and the progress bar.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "ontosim/base/error.hpp"

namespace ontosim::cli {

class Console {
 public:
  void be_quiet() { quiet_ = true; }
  /// Shows a note once, and keeps it for the result's record.
  void note(const std::string& text);
  void note(const Notes& notes);
  const Notes& notes() const { return notes_; }
  void error(std::string_view text);

  /// Draws the bar if standard error is a terminal.
  void progress(std::string_view stage, double done);
  /// Removes the bar, and draws no more if the result is about to go to the same terminal.
  void end_progress(bool for_good = false);

 private:
  using Clock = std::chrono::steady_clock;

  bool quiet_ = false;
  bool bar_allowed_ = true;
  bool bar_shown_ = false;
  Clock::time_point next_draw_ = Clock::now() + std::chrono::milliseconds(200);
  Notes notes_;
};

}  // namespace ontosim::cli
