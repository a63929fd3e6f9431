// One line of progress, which every front end draws in its own place.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

namespace ontosim {

class ProgressBar {
 public:
  /// `show` writes text that starts with a carriage return.
  explicit ProgressBar(std::function<void(const std::string&)> show) : show_(std::move(show)) {}

  /// Whether it is time to draw, and to look for an interrupt: not in a short job, and then ten times a
  /// second.
  bool is_due();
  void draw(std::string_view stage, double done);
  void clear();
  /// Clears it, and draws no more.
  void turn_off();

 private:
  using Clock = std::chrono::steady_clock;

  std::function<void(const std::string&)> show_;
  Clock::time_point next_ = Clock::now() + std::chrono::milliseconds(200);
  std::size_t width_ = 0;
};

}  // namespace ontosim
