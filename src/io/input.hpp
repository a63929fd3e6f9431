// Bytes and lines from a plain or gzip file, or from standard input ("-").
#pragma once

#include <cstddef>
#include <future>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ontosim/base/execution.hpp"

struct gzFile_s;

namespace ontosim {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

class Input {
 public:
  explicit Input(const std::string& path);

  /// The path as typed, for messages.
  const std::string& name() const { return name_; }
  /// Fills as much of `buffer` as the file holds. Damaged or cut-off gzip data is an InputError.
  std::size_t read(std::span<char> buffer);
  /// Everything that is left; more than `limit` bytes is an InputError.
  std::string read_all(std::size_t limit);
  bool is_file() const { return file_size_ > 0; }
  double share_read() const;

 private:
  std::string name_;
  std::size_t file_size_ = 0;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
};

class LineReader {
 public:
  LineReader(const std::string& path, const Execution& execution);

  /// The next line without its ending, valid until the next call; false at the end of the file.
  bool next(std::string_view& line);
  /// Whether the last line had no ending, as in a file that was cut off.
  bool unterminated() const { return unterminated_; }
  const std::string& name() const { return input_.name(); }
  /// An InputError that names the file and the current line.
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  void read_ahead();
  bool refill();

  Input input_;
  const Execution& execution_;
  std::vector<char> buffer_;
  std::string_view unread_;
  std::size_t line_number_ = 0;
  bool unterminated_ = false;
  std::vector<char> chunk_;
  /// Last, so that a read in progress ends before anything that it uses.
  std::future<std::size_t> chunk_size_;
};

/// The last part of a path.
std::string file_name(const std::string& path);

}  // namespace ontosim
