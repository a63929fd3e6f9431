#include "console.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <utility>

namespace ontosim::cli {
namespace {

std::atomic<int> interrupting_signal = 0;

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

bool Console::progress(std::string_view stage, double done) {
  constexpr std::size_t kWidth = 30;
  if (!quiet_ && bar_allowed_ && Clock::now() >= next_draw_) {
    next_draw_ = Clock::now() + std::chrono::milliseconds(100);
    bar_shown_ = bar_allowed_ = isatty(STDERR_FILENO) != 0;
    done = std::clamp(done, 0.0, 1.0);
    const std::string filled(static_cast<std::size_t>(done * kWidth), '#');
    if (bar_shown_) show(fmt::format("\r{} [{:.<{}}] {:3.0f}%\x1b[K", stage, filled, kWidth, 100 * done));
  }
  return interrupting_signal == 0;
}

void Console::end_progress(bool for_good) {
  if (std::exchange(bar_shown_, false)) show("\r\x1b[K");
  if (for_good) bar_allowed_ = false;
}

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int signal) { interrupting_signal = signal; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // nohup has asked for the signal to be ignored.
    struct sigaction before {};
    sigaction(signal, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

void exit_if_interrupted() {
  if (interrupting_signal == 0) return;
  std::signal(interrupting_signal, SIG_DFL);
  std::raise(interrupting_signal);
}

}  // namespace ontosim::cli
