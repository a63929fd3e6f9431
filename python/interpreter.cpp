#include "interpreter.hpp"

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "wording.hpp"

namespace ontosim::python {
namespace {

std::atomic<int> active_calls = 0;
std::atomic<std::thread::id> exiting_thread;

nb::object from_package(const char* module, const char* name) {
  return nb::module_::import_(module).attr(name);
}

}  // namespace

ActiveCall::ActiveCall() {
  if (should_stop()) throw Cancelled();
  ++active_calls;
}

ActiveCall::~ActiveCall() { --active_calls; }

bool ActiveCall::should_stop() {
  const std::thread::id exiting = exiting_thread;
  return exiting != std::thread::id() && exiting != std::this_thread::get_id();
}

// A call that waits for a server or a pipe must not keep the process alive.
void ActiveCall::finish_all() {
  using namespace std::chrono_literals;
  exiting_thread = std::this_thread::get_id();
  const nb::gil_scoped_release unlocked;
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (active_calls > 0 && std::chrono::steady_clock::now() < deadline) std::this_thread::sleep_for(1ms);
}

void ActiveCall::forget_all() { active_calls = 0; }

Folders package_folders() {
  const nb::gil_scoped_acquire interpreter;
  return {from_bytes_object(nb::cast<nb::bytes>(from_package("ontosim._bundle", "FOLDER")))};
}

Reply download_in_python(const Download& download) {
  const nb::gil_scoped_acquire interpreter;
  const auto [status, failure, retry_after] =
      nb::cast<std::tuple<long, std::string, long>>(from_package("ontosim._download", "download")(
          download.url, download.user_agent, download.path, Download::kTimeoutSeconds,
          nb::cpp_function([&](double done) { return download.progress(done); })));
  return {status, failure, retry_after};
}

Interpreter::Interpreter(MatrixMemory::Layout layout)
    : layout_(layout),
      bar_([](const std::string& text) { from_package("ontosim._request", "show_progress")(text); }) {}

Wording Interpreter::wording() const { return kWording; }

bool Interpreter::progress(std::string_view stage, double done) {
  if (ActiveCall::should_stop()) return false;
  if (!bar_.is_due()) return true;
  const nb::gil_scoped_acquire interpreter;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  bar_.draw(stage, done);
  return true;
}

MatrixMemory Interpreter::allocate(std::size_t scores) {
  const nb::gil_scoped_acquire interpreter;
  scores_ = from_package("numpy", "empty")(scores, has_doubles() ? "float64" : "float32");
  void* values = nb::cast<nb::ndarray<>>(scores_).data();
  if (has_doubles()) return {static_cast<double*>(values)};
  return {static_cast<float*>(values)};
}

}  // namespace ontosim::python
