// The one parallel loop. Threads are joined before it returns, so a process may fork between calls.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "ontosim/base/execution.hpp"

namespace ontosim {

/// How many workers parallel_for() uses at most; they are numbered from 0.
unsigned worker_count(const Execution& execution);

/// Reports progress, and throws Cancelled if the caller wants to stop.
void checkpoint(const Execution& execution, std::string_view stage, double done);

/// An execution for one step of a job: all its progress is reported as `stage`, between two shares.
Execution step_of(const Execution& execution, std::string_view stage, double from, double to);

/// What the cap leaves once `bytes` are held for `what`. If it leaves nothing, an InputError with the way
/// out.
Execution after_holding(std::size_t bytes, const Message& what, const Execution& execution);

/// With only as many workers as leave half the memory free, and at least one.
Execution within_memory(const Execution& execution, std::size_t bytes_per_worker);

/// One T for each worker that asks, made on its own thread.
template <class T>
class PerWorker {
 public:
  explicit PerWorker(const Execution& execution) : slots_(worker_count(execution)) {}
  template <class... Arguments>
  T& get(unsigned worker, const Arguments&... arguments) {
    if (!slots_[worker]) slots_[worker] = std::make_unique<T>(arguments...);
    return *slots_[worker];
  }

 private:
  std::vector<std::unique_ptr<T>> slots_;
};

using TaskBody = std::function<void(std::size_t task, unsigned worker)>;

/// Runs every task. The calling thread is worker 0 and reports progress between its tasks. The first
/// exception stops the loop and is thrown again here.
void parallel_for(std::size_t tasks, const Execution& execution, std::string_view stage,
                  const TaskBody& body);

/// The same, and each worker follows `body` with `commit`, one task at a time in the tasks' order.
void parallel_for_ordered(std::size_t tasks, const Execution& execution, std::string_view stage,
                          const TaskBody& body, const TaskBody& commit);

}  // namespace ontosim
