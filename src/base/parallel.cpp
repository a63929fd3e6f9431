#include "base/parallel.hpp"

#include <fmt/format.h>
#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "base/message.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {
namespace {

unsigned processors() {
#ifdef __linux__
  // A batch scheduler grants a few of the node's processors, which hardware_concurrency() ignores.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

class Loop {
 public:
  Loop(std::size_t tasks, const TaskBody& body, const TaskBody& commit)
      : tasks_(tasks), body_(body), commit_(commit) {}

  void work(unsigned worker, const Execution& execution, std::string_view stage) noexcept {
    try {
      for (std::size_t task = next_++; task < tasks_; task = next_++) {
        if (worker == 0)
          checkpoint(execution, stage, static_cast<double>(task) / static_cast<double>(tasks_));
        body_(task, worker);
        if (commit_) commit_in_turn(task, worker);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      next_ = tasks_;
      changed_.notify_all();
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void commit_in_turn(std::size_t task, unsigned worker) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return turn_ == task || failure_; });
    if (failure_) return;
    lock.unlock();
    commit_(task, worker);
    lock.lock();
    ++turn_;
    changed_.notify_all();
  }

  std::size_t tasks_;
  const TaskBody& body_;
  const TaskBody& commit_;
  std::atomic<std::size_t> next_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t turn_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

unsigned worker_count(const Execution& execution) {
  constexpr unsigned kMostThreads = 1024;
  return std::min(execution.threads > 0 ? execution.threads : processors(), kMostThreads);
}

void checkpoint(const Execution& execution, std::string_view stage, double done) {
  if (execution.progress && !execution.progress(stage, done)) throw Cancelled();
}

Execution step_of(const Execution& execution, std::string_view stage, double from, double to) {
  Execution step = execution;
  if (execution.progress) {
    step.progress = [outer = execution.progress, stage, from, to](std::string_view, double done) {
      return outer(stage, from + (to - from) * done);
    };
  }
  return step;
}

Execution after_holding(std::size_t bytes, const Message& what, const Execution& execution) {
  if (bytes >= execution.memory) {
    throw InputError(message("holding {} takes {}M, more than the cap leaves. Raise {}, or give less.", what,
                             (bytes >> 20) + 1, option("memory")));
  }
  Execution rest = execution;
  rest.memory -= bytes;
  return rest;
}

Execution within_memory(const Execution& execution, std::size_t bytes_per_worker) {
  Execution team = execution;
  team.threads = static_cast<unsigned>(
      std::clamp<std::size_t>(execution.memory / 2 / (bytes_per_worker + 1), 1, worker_count(execution)));
  return team;
}

void parallel_for(std::size_t tasks, const Execution& execution, std::string_view stage,
                  const TaskBody& body) {
  parallel_for_ordered(tasks, execution, stage, body, {});
}

void parallel_for_ordered(std::size_t tasks, const Execution& execution, std::string_view stage,
                          const TaskBody& body, const TaskBody& commit) {
  Loop loop(tasks, body, commit);
  {
    const std::size_t workers = tasks > 1 ? std::min<std::size_t>(tasks, worker_count(execution)) : 1;
    std::vector<std::jthread> helpers;
    for (unsigned worker = 1; worker < workers; ++worker) {
      helpers.emplace_back([&, worker] { loop.work(worker, execution, stage); });
    }
    loop.work(0, execution, stage);
  }
  loop.rethrow();
}

}  // namespace ontosim
