// Bytes and lines from a plain or gzip file, or from standard input ("-").
#pragma once

#include <cstddef>
#include <cstdio>
#include <future>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/base/execution.hpp"

struct z_stream_s;

namespace ontosim {

/// A file is whole, but not text.
class OtherFormat : public InputError {
 public:
  /// `what` is a literal, such as "a zip archive".
  OtherFormat(const std::string& file, std::string_view what, const Message& remedy)
      : InputError(ontosim::message("{} is {}. {}.", file, what, remedy)), format(what) {}

  std::string_view format;
};

class Input {
 public:
  explicit Input(const std::string& path);

  /// The path as typed, for messages.
  const std::string& name() const { return name_; }
  /// Fills as much of `buffer` as the file holds. Damaged or cut-off gzip data is an InputError.
  std::size_t read(std::span<char> buffer);
  /// Adds everything that is left to `bytes`; more than `limit` in all is an InputError.
  std::string read_all(std::size_t limit, std::string bytes = {});

  bool is_file() const { return file_size_ > 0; }
  double share_read() const;

 private:
  std::size_t read_stored(std::span<char> buffer);
  bool has_stored_bytes();
  std::size_t decompress(std::span<char> buffer);
  [[noreturn]] void fail_gzip(std::string_view problem) const;

  std::string name_;
  std::size_t file_size_ = 0;
  std::size_t stored_ = 0;
  std::size_t decompressed_ = 0;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  std::vector<char> buffer_;
  /// What was read from the file, and not yet given or uncompressed.
  std::span<char> pending_;
  /// Null for a plain file.
  std::shared_ptr<z_stream_s> gzip_;
  bool in_member_ = false;
};

/// Gives UTF-8 without a byte-order mark.
class LineReader {
 public:
  LineReader(const std::string& path, const Execution& execution, const std::string& encoding = {});

  /// The file's start, at least 256 kB of it, until the first line is taken.
  std::string_view head() const { return unread_; }
  bool is_zip() const { return unread_.starts_with("PK\3\4"); }
  /// An InputError that says what the file is instead.
  void require_text() const;

  /// The next line without its ending, valid until the next call; false at the end of the file.
  bool next(std::string_view& line);
  /// The next run of bytes, valid until the next call; empty at the end of the file.
  std::string_view next_bytes();
  /// All that was not taken yet; more than `limit` bytes is an InputError.
  std::string rest(std::size_t limit);

  /// Refuses a file that decompresses to more than this.
  void limit_size(std::size_t bytes) { most_bytes_ = bytes; }
  /// Whether the last line had no ending, as in a file that was cut off.
  bool unterminated() const { return unterminated_; }
  const std::string& name() const { return input_.name(); }
  const Execution& execution() const { return execution_; }
  /// An InputError that names the file and the current line.
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  void read_ahead();
  bool refill();
  void replace_text(std::string text);

  Input input_;
  const Execution& execution_;
  std::string buffer_;
  std::string_view unread_;
  std::size_t line_number_ = 0;
  std::size_t bytes_ = 0;
  std::size_t most_bytes_ = SIZE_MAX;
  bool unterminated_ = false;
  std::vector<char> chunk_;
  /// Last, so that a read in progress ends before anything that it uses.
  std::future<std::size_t> chunk_size_;
};

/// The last part of a path.
std::string file_name(const std::string& path);

/// An InputError if so many bytes, uncompressed from so few, are beyond the limits.
void check_size(const std::string& name, std::size_t uncompressed, std::size_t compressed, std::size_t limit);

}  // namespace ontosim
