#include "ontosim/base/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ontosim {

bool ProgressBar::is_due() {
  if (Clock::now() < next_) return false;
  next_ = Clock::now() + std::chrono::milliseconds(100);
  return true;
}

// Notebooks know no codes to clear a line, so it is overwritten with spaces.
void ProgressBar::draw(std::string_view stage, double done) {
  constexpr std::size_t kWidth = 30;
  if (!show_) return;
  done = std::clamp(done, 0.0, 1.0);
  const std::string filled(static_cast<std::size_t>(done * kWidth), '#');
  const std::string line = fmt::format("{} [{:.<{}}] {:3.0f}%", stage, filled, kWidth, 100 * done);
  width_ = std::max(width_, line.size());
  show_(fmt::format("\r{:<{}}", line, width_));
}

void ProgressBar::clear() {
  if (width_ > 0) show_(fmt::format("\r{}\r", std::string(width_, ' ')));
  width_ = 0;
}

void ProgressBar::turn_off() {
  clear();
  show_ = nullptr;
}

}  // namespace ontosim
