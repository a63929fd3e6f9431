#include "terminal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "interrupts.hpp"
#include "ontosim/base/progress_bar.hpp"
#include "ontosim/base/text.hpp"
#include "parser.hpp"
#include "wording.hpp"

namespace ontosim::cli {
namespace {

enum ExitStatus { kResult = 0, kBadInput = 1, kWrongCall = 2 };

void show(const std::string& text) { std::fputs(text.c_str(), stderr); }

// Notes and the progress bar go to standard error.
class Terminal final : public FrontEnd {
 public:
  Terminal(const HttpClient& client, const std::string& bundled_folder)
      : client_(client), folders_{bundled_folder} {
    if (isatty(STDERR_FILENO) == 0) bar_.turn_off();
  }

  ~Terminal() override { bar_.clear(); }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  Wording wording() const override { return kShellWording; }
  Folders folders() const override { return folders_; }

  void note(const Note& note) override {
    bar_.clear();
    show(fmt::format("ontosim: {}\n", printable(note.message.text(kShellWording))));
  }

  bool progress(std::string_view stage, double done) override {
    if (bar_.is_due()) bar_.draw(stage, done);
    return true;
  }

  void be_quiet() override { bar_.turn_off(); }

  Reply download(const Download& download) override {
    change_files([&] { return download.path; });
    return client_(download);
  }

  void before_printing(bool streaming) override {
    bar_.clear();
    if (streaming && isatty(STDOUT_FILENO) != 0) bar_.turn_off();
  }

  void change_files(const std::function<std::string()>& step) override {
    const BlockedInterrupts blocked;
    remove_on_interrupt(step());
  }

 private:
  const HttpClient& client_;
  Folders folders_;
  ProgressBar bar_{show};
};

// A file would otherwise be opened under a closed stream's number, and receive the notes. Each is opened the
// wrong way round, so that using it still fails.
void fill_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int fail(std::string_view message, ExitStatus status) {
  show(fmt::format("ontosim: error: {}\n", message));
  return status;
}

}  // namespace

int run_in_terminal(std::vector<std::string> arguments, const HttpClient& client,
                    const std::string& bundled_folder) {
  handle_interrupts();
  fill_closed_streams();
  try {
    Terminal terminal(client, bundled_folder);
    if (const std::optional<Request> request = parse(std::move(arguments))) run(*request, terminal);
    return kResult;
  } catch (const BrokenPipe&) {
    return kResult;
  } catch (const UsageError& error) {
    return fail(error.message().text(kShellWording), kWrongCall);
  } catch (const Error& error) {
    return fail(error.message().text(kShellWording), kBadInput);
  } catch (const std::bad_alloc&) {
    return fail(
        "out of memory. Set --memory to less than the machine has free, or split the job with --shard.",
        kBadInput);
  } catch (const std::exception& error) {
    return fail(error.what(), kBadInput);
  }
}

}  // namespace ontosim::cli
