// Ctrl-C ends the process at once, whatever its threads are doing, and takes unfinished files with it.
#pragma once

#include <csignal>
#include <string>

namespace ontosim::cli {

void handle_interrupts();

/// To be called while interrupts are blocked.
void remove_on_interrupt(const std::string& path);

/// While it lives, an interrupt waits. No other thread may be running.
class BlockedInterrupts {
 public:
  BlockedInterrupts();
  ~BlockedInterrupts();
  BlockedInterrupts(const BlockedInterrupts&) = delete;
  BlockedInterrupts& operator=(const BlockedInterrupts&) = delete;

 private:
  sigset_t before_{};
};

}  // namespace ontosim::cli
