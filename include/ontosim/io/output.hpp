// Standard output, or a file that appears only when it is whole.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include "ontosim/base/choice.hpp"

namespace ontosim {

enum class Format { text, tsv, csv, json, npy, dot, graphml, svg };

const Choices& choices_of(Format);
/// The format that a path's extension stands for, if any.
std::optional<Format> format_of_path(std::string_view path);

class Output {
 public:
  /// An empty path or "-" is standard output. A file is written under another name until commit(), and is
  /// removed if that never comes. A device or a pipe is written directly.
  explicit Output(std::string path);
  /// Appends to a string, which must outlive this.
  explicit Output(std::string* memory) : memory_(memory) {}
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  const std::string& path() const { return path_; }
  /// The name that a file has until commit(), for a signal handler to remove.
  const std::string& unfinished_path() const { return temporary_; }
  /// False for standard output, a device or a pipe.
  bool is_file() const { return !target_.empty(); }
  /// An InputError with the way out, if the disk cannot hold so much more.
  void require_space(std::size_t bytes) const;
  /// Claims disk space for the whole file, so that a full disk shows before the work.
  void reserve(std::size_t bytes);
  /// From now on, a reader that closes the pipe ends only this output, and is no error.
  void outlive_reader() { outlives_reader_ = true; }
  void write(std::string_view bytes);
  void commit();

 private:
  [[noreturn]] void fail(int error) const;

  std::string path_;
  std::string target_;
  std::string temporary_;
  std::string* memory_ = nullptr;
  int descriptor_ = -1;
  bool outlives_reader_ = false;
};

}  // namespace ontosim
