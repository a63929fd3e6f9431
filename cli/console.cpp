#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>

namespace ontosim::cli {
namespace {

void show(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

void Console::note(const std::string& text) {
  if (std::ranges::find(notes_, text) != notes_.end()) return;
  notes_.push_back(text);
  if (quiet_) return;
  end_progress();
  // A name from a file must not send control codes to the terminal.
  std::string line = text;
  std::ranges::replace_if(
      line, [](unsigned char c) { return c < ' '; }, ' ');
  show(fmt::format("ontosim: {}\n", line));
}

void Console::note(const Notes& notes) {
  for (const std::string& text : notes) note(text);
}

void Console::error(std::string_view text) {
  end_progress();
  show(fmt::format("ontosim: error: {}\n", text));
}

void Console::progress(std::string_view stage, double done) {
  constexpr std::size_t kWidth = 30;
  if (!quiet_ && bar_allowed_ && Clock::now() >= next_draw_) {
    next_draw_ = Clock::now() + std::chrono::milliseconds(100);
    bar_shown_ = bar_allowed_ = isatty(STDERR_FILENO) != 0;
    done = std::clamp(done, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(done * kWidth), '#');
    if (bar_shown_) show(fmt::format("\r{} [{:.<{}}] {:3.0f}%\x1b[K", stage, filled, kWidth, 100 * done));
  }
}

void Console::end_progress(bool for_good) {
  if (std::exchange(bar_shown_, false)) show("\r\x1b[K");
  if (for_good) bar_allowed_ = false;
}

}  // namespace ontosim::cli
