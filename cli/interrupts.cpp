#include "interrupts.hpp"

#include <unistd.h>

#include <array>
#include <string_view>
#include <tuple>
#include <vector>

namespace ontosim::cli {
namespace {

constexpr std::array kInterrupts{SIGINT, SIGTERM, SIGHUP};

// Never destroyed, since a signal can arrive while the process exits.
std::vector<std::string>& unfinished = *new std::vector<std::string>();

void end_by(int signal) {
  constexpr std::string_view kClearLine = "\r\x1b[K";
  for (const std::string& path : unfinished) unlink(path.c_str());
  if (isatty(STDERR_FILENO) != 0) std::ignore = write(STDERR_FILENO, kClearLine.data(), kClearLine.size());
  // By the signal itself, so that a shell's loop stops too.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void handle_interrupts() {
  for (const int signal : kInterrupts) {
    // nohup asks for a signal to stay ignored.
    if (std::signal(signal, end_by) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
  // Writing then fails with an error that can be reported and cleaned up after.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void remove_on_interrupt(const std::string& path) { unfinished.push_back(path); }

BlockedInterrupts::BlockedInterrupts() {
  sigset_t blocked;
  sigemptyset(&blocked);
  for (const int signal : kInterrupts) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, &before_);
}

BlockedInterrupts::~BlockedInterrupts() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace ontosim::cli
