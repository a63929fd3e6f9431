// Python as a front end. The core runs without the interpreter's lock, which each call back into Python
// takes.
#pragma once

#include "conversions.hpp"
#include "ontosim/base/progress_bar.hpp"

namespace ontosim::python {

/// CPython ends a daemon thread that asks for the lock during shutdown, and unwinding C++ frames then aborts
/// the process. So at exit, the calls of other threads are cancelled and waited for. Every call that frees
/// the lock holds one of these.
class ActiveCall {
 public:
  /// Cancelled, once another thread has begun to exit.
  ActiveCall();
  ~ActiveCall();
  ActiveCall(const ActiveCall&) = delete;
  ActiveCall& operator=(const ActiveCall&) = delete;

  static bool should_stop();
  static void finish_all();
  /// In the child of a fork, which has none of the other threads.
  static void forget_all();
};

template <class Work>
auto without_lock(const Work& work) {
  const nb::gil_scoped_release unlocked;
  return work();
}

Folders package_folders();
Reply download_in_python(const Download& download);

class Interpreter final : public FrontEnd {
 public:
  explicit Interpreter(MatrixMemory::Layout layout = MatrixMemory::Layout::by_row);

  /// Runs the work without the lock, and clears the progress bar after it.
  template <class Work>
  auto call(const Work& work) {
    try {
      auto value = without_lock(work);
      bar_.clear();
      return value;
    } catch (...) {
      bar_.clear();
      throw;
    }
  }
  /// The NumPy array of a matrix, or None.
  const nb::object& scores() const { return scores_; }

  Wording wording() const override;
  Folders folders() const override { return package_folders(); }
  bool progress(std::string_view stage, double done) override;
  void be_quiet() override { bar_.turn_off(); }
  Reply download(const Download& download) override { return download_in_python(download); }
  std::optional<MatrixMemory::Layout> layout() const override { return layout_; }
  std::size_t bytes_per_score() const override { return has_doubles() ? sizeof(double) : sizeof(float); }
  MatrixMemory allocate(std::size_t scores) override;

 private:
  /// SciPy would copy distances that were not doubles.
  bool has_doubles() const { return layout_ == MatrixMemory::Layout::distances; }

  ActiveCall active_;
  MatrixMemory::Layout layout_;
  ProgressBar bar_;
  nb::object scores_ = nb::none();
};

}  // namespace ontosim::python
