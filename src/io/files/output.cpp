#include "ontosim/io/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <utility>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {
namespace {

namespace fs = std::filesystem;

}  // namespace

const Choices& choices_of(Format) {
  using enum Format;
  static const Choices kChoices{
      "format",
      {choice(text, "text"), choice(tsv, "tsv"), choice(csv, "csv"), choice(json, "json"), choice(npy, "npy"),
       choice(dot, "dot"), choice(graphml, "graphml"), choice(svg, "svg")}};
  return kChoices;
}

std::optional<Format> format_of_path(std::string_view path) {
  const std::string extension = folded(fs::path(path).extension().string());
  for (const Choice& format : choices_of(Format{}).all) {
    if (extension == "." + format.name) return static_cast<Format>(format.value);
  }
  return std::nullopt;
}

Output::Output(std::string path) : path_(path == "-" ? "" : std::move(path)) {
  constexpr mode_t kReadWrite = 0666;
  struct stat existing {};
  const bool exists = stat(path_.c_str(), &existing) == 0;
  if (path_.empty() || path_ == "/dev/stdout") {
    descriptor_ = dup(STDOUT_FILENO);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    // Renaming would replace a file that may not be written to.
    if (exists && access(path_.c_str(), W_OK) != 0) fail(errno);
    target_ = exists ? fs::canonical(path_).string() : path_;
    temporary_ = fs::path(target_)
                     .replace_filename(fmt::format(".ontosim-{:08x}.part", std::random_device{}()))
                     .string();
    descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                       exists ? existing.st_mode & kReadWrite : kReadWrite);
  }
  if (descriptor_ < 0) fail(errno);
}

Output::~Output() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void Output::require_space(std::size_t bytes) const {
  struct stat file {};
  struct statvfs disk {};
  if (fstat(descriptor_, &file) != 0 || !S_ISREG(file.st_mode) || fstatvfs(descriptor_, &disk) != 0) return;
  // A file system that does not count its blocks reports a full disk later.
  if (disk.f_blocks == 0 || bytes / disk.f_frsize <= disk.f_bavail) return;
  throw InputError(message(
      "cannot write {}: it needs {} MB, more than the disk has. Free some space, or use {}, {} or {}.",
      path_.empty() ? "standard output" : path_, with_commas((bytes >> 20) + 1), option("top"), option("min"),
      option("shard")));
}

void Output::reserve(std::size_t bytes) {
  require_space(bytes);
  if (!temporary_.empty() && fallocate(descriptor_, FALLOC_FL_KEEP_SIZE, 0, static_cast<off_t>(bytes)) != 0 &&
      errno == ENOSPC)
    fail(errno);
}

void Output::write(std::string_view bytes) {
  if (memory_ != nullptr) {
    memory_->append(bytes);
    return;
  }
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno == EPIPE && outlives_reader_) return;
    if (written < 0 && errno != EINTR) fail(errno);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

void Output::commit() {
  if (close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(errno);
  temporary_.clear();
}

void Output::fail(int error) const {
  if (error == EPIPE) throw BrokenPipe();
  throw InputError(message("cannot write {}: {}.", path_.empty() ? "standard output" : path_,
                           std::generic_category().message(error)));
}

}  // namespace ontosim
