#include "io/input.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/parallel.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kChunk = std::size_t{256} << 10;
constexpr std::size_t kLongestLine = std::size_t{16} << 20;

}  // namespace

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"), gzclose) {
  if (!file_)
    throw InputError(fmt::format("cannot read {}: {}.", name_, std::generic_category().message(errno)));
  gzbuffer(file_.get(), kChunk / 4);
  std::error_code unsized;
  file_size_ = std::filesystem::file_size(path, unsized);
  if (unsized) file_size_ = 0;
}

std::size_t Input::read(std::span<char> buffer) {
  const std::size_t count = gzfread(buffer.data(), 1, buffer.size(), file_.get());
  const int system_error = errno;
  int status = Z_OK;
  gzerror(file_.get(), &status);
  if (status == Z_ERRNO)
    throw InputError(
        fmt::format("cannot read {}: {}.", name_, std::generic_category().message(system_error)));
  if (status != Z_OK) {
    throw InputError(fmt::format("{}: the gzip data is {}. Download or copy the file again.", name_,
                                 status == Z_BUF_ERROR ? "cut off" : "damaged"));
  }
  return count;
}

std::string Input::read_all(std::size_t limit) {
  std::string bytes;
  for (std::size_t more = std::clamp(file_size_ + 1, kChunk / 16, limit);; more = kChunk) {
    if (std::max(bytes.size(), file_size_) > limit) {
      throw InputError(fmt::format("{} is larger than the limit of {} GB. Split it.", name_, limit >> 30));
    }
    const std::size_t before = bytes.size();
    bytes.resize(before + more);
    bytes.resize(before + read({bytes.data() + before, more}));
    if (bytes.size() < before + more) return bytes;
  }
}

double Input::share_read() const {
  return file_size_ == 0 ? 0 : static_cast<double>(gzoffset(file_.get())) / static_cast<double>(file_size_);
}

LineReader::LineReader(const std::string& path, const Execution& execution)
    : input_(path),
      execution_(execution),
      buffer_(1),
      unread_(buffer_.data(), buffer_.data()),
      chunk_(4 * kChunk) {
  read_ahead();
  refill();
  if (unread_.starts_with(kUtf8Mark)) unread_.remove_prefix(kUtf8Mark.size());
  if (unread_.find('\n') == std::string_view::npos && std::ranges::count(unread_, '\r') > 1) {
    throw InputError(fmt::format(
        "{} ends its lines with a carriage return alone. Save it with Unix or Windows line endings.",
        name()));
  }
  if (unread_.find('\0') != std::string_view::npos) {
    throw InputError(
        fmt::format("{} is not plain or gzip text in UTF-8. Unpack it, or save it as UTF-8.", name()));
  }
}

// Unpacking the next chunk overlaps with parsing this one.
void LineReader::read_ahead() {
  const auto launch =
      input_.is_file() && worker_count(execution_) > 1 ? std::launch::async : std::launch::deferred;
  chunk_size_ = std::async(launch, [this] { return input_.read(chunk_); });
}

bool LineReader::refill() {
  if (!chunk_size_.valid()) return false;
  const std::size_t count = chunk_size_.get();
  checkpoint(execution_, "reading", input_.share_read());
  const std::size_t kept = unread_.size();
  if (kept >= kLongestLine) {
    ++line_number_;
    fail("the line is longer than the limit of 16 MB. Is this the right file?");
  }
  std::memmove(buffer_.data(), unread_.data(), kept);
  buffer_.resize(std::max(buffer_.size(), kept + count));
  std::copy_n(chunk_.data(), count, buffer_.data() + kept);
  unread_ = {buffer_.data(), kept + count};
  if (count == chunk_.size()) read_ahead();
  return count > 0;
}

bool LineReader::next(std::string_view& line) {
  std::size_t end = unread_.find('\n');
  while (end == std::string_view::npos && refill()) end = unread_.find('\n');
  if (unread_.empty()) return false;
  unterminated_ = end == std::string_view::npos;
  line = unread_.substr(0, end);
  unread_.remove_prefix(unterminated_ ? line.size() : end + 1);
  if (line.ends_with('\r')) line.remove_suffix(1);
  ++line_number_;
  return true;
}

void LineReader::fail(std::string_view problem) const {
  throw InputError(fmt::format("{}, line {}: {}", name(), line_number_, problem));
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename().string(); }

}  // namespace ontosim
