#include "io/input.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kChunk = std::size_t{256} << 10;

// A spreadsheet's "Unicode text" is UTF-16, and says so in its first two bytes.
std::string from_utf16(std::string bytes, const std::string& name) {
  std::string text(2 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  const std::unique_ptr<void, int (*)(iconv_t)> converter(iconv_open("UTF-8", "UTF-16"), iconv_close);
  iconv(converter.get(), &in, &in_left, &out, &out_left);
  if (in_left > 0) throw InputError(fmt::format("{} is broken UTF-16. Save it again, as UTF-8.", name));
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

void check_unpacked(const std::string& name, std::size_t unpacked, std::size_t packed, std::size_t limit) {
  if (unpacked > limit)
    throw InputError(fmt::format("{} is larger than the limit of {} GB. Split it.", name, limit >> 30));
  if (unpacked > limits::kRatioFromBytes && unpacked / limits::kPackingRatio > packed) {
    throw InputError(fmt::format(
        "{} unpacks to over {} times its size, which is the limit. If it is sound, unpack it first.", name,
        limits::kPackingRatio));
  }
}

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rbe"), gzclose) {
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
  unpacked_ += count;
  // A pipe has no offset, which zlib gives as -1.
  check_unpacked(name_, unpacked_, static_cast<std::size_t>(gzoffset(file_.get())), SIZE_MAX);
  return count;
}

std::string Input::read_all(std::size_t limit, std::string bytes) {
  for (std::size_t more = std::clamp(file_size_ + 1, kChunk / 16, limit);; more = kChunk) {
    check_unpacked(name_, std::max(bytes.size(), file_size_), SIZE_MAX, limit);
    const std::size_t before = bytes.size();
    // Growing by doubling would copy a large text, and touch twice its memory.
    if (before + more > bytes.capacity() && share_read() > 0) {
      const double expected = 1.25 * static_cast<double>(before) / share_read();
      bytes.reserve(static_cast<std::size_t>(std::min(expected, static_cast<double>(limit))) + more);
    }
    bytes.resize(before + more);
    bytes.resize(before + read({bytes.data() + before, more}));
    if (bytes.size() < before + more) return bytes;
  }
}

double Input::share_read() const {
  return file_size_ == 0 ? 0 : static_cast<double>(gzoffset(file_.get())) / static_cast<double>(file_size_);
}

LineReader::LineReader(const std::string& path, const Execution& execution)
    : input_(path), execution_(execution), unread_(buffer_), chunk_(kChunk) {
  chunk_size_ = std::async(std::launch::deferred, [this] { return input_.read(chunk_); });
  refill();
  if (unread_.starts_with("\xFF\xFE") || unread_.starts_with("\xFE\xFF"))
    replace_text(from_utf16(rest(limits::kHeldBytes), name()));
  if (unread_.starts_with("\xEF\xBB\xBF")) unread_.remove_prefix(3);
  // Excel for Mac ends lines with a carriage return alone.
  if (unread_.find('\n') == std::string_view::npos && unread_.find('\0') == std::string_view::npos &&
      std::ranges::count(unread_, '\r') > 1) {
    replace_text(rest(limits::kHeldBytes));
    std::ranges::replace(buffer_, '\r', '\n');
  }
}

void LineReader::replace_text(std::string text) {
  buffer_ = std::move(text);
  unread_ = buffer_;
}

void LineReader::require_text() const {
  using namespace std::string_view_literals;
  constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kOthers{
      {{"pk\3\4", "a zip archive. Unpack it"},
       {"bzh91ay", "packed by bzip2. Unpack it"},
       {"\xFD"
        "7zxz",
        "packed by xz. Unpack it"},
       {"\x28\xB5\x2F\xFD", "packed by zstd. Unpack it"},
       {"\xD0\xCF\x11\xE0", "an Excel 97 workbook. Save it as xlsx or CSV"},
       {"sqlite format 3", "an SQLite database. Give GO.sqlite as --ontology, and an OrgDb as --annotations"},
       {"ontosim\0"sv, "a data set. Give it with --data"},
       {"{\\rtf", "rich text. Save it as plain text"},
       {"<!doctype html", "a web page, as a failed download leaves. Download the file again"},
       {"<html", "a web page, as a failed download leaves. Download the file again"},
       {"<?xml", "XML. Of an ontology, take the OBO or JSON file"}}};
  const std::string start = folded(trim(unread_.substr(0, 64)));
  for (const auto& [magic, what] : kOthers) {
    if (start.starts_with(magic)) throw InputError(fmt::format("{} is {}.", name(), what));
  }
  if (unread_.find('\0') != std::string_view::npos)
    throw InputError(
        fmt::format("{} is not a text file. Save it as plain text in UTF-8, or as xlsx.", name()));
}

// Unpacking the next chunk overlaps with parsing this one.
void LineReader::read_ahead() {
  const auto launch =
      input_.is_file() && worker_count(execution_) > 1 ? std::launch::async : std::launch::deferred;
  chunk_.resize(4 * kChunk);
  chunk_size_ = std::async(launch, [this] { return input_.read(chunk_); });
}

bool LineReader::refill() {
  if (!chunk_size_.valid()) return false;
  const std::size_t count = chunk_size_.get();
  checkpoint(execution_, "reading", input_.share_read());
  check_unpacked(name(), bytes_ += count, SIZE_MAX, most_bytes_);
  const std::size_t kept = unread_.size();
  if (kept >= limits::kLineBytes) {
    ++line_number_;
    fail("the line is longer than the limit of 16 MB. Is this the right file?");
  }
  if (kept > 0) std::memmove(buffer_.data(), unread_.data(), kept);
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

std::string_view LineReader::next_bytes() {
  if (unread_.empty()) refill();
  return std::exchange(unread_, {});
}

std::string LineReader::rest(std::size_t limit) {
  std::string bytes(std::exchange(unread_, {}));
  if (!chunk_size_.valid()) return bytes;
  const std::size_t count = chunk_size_.get();
  bytes.append(chunk_.data(), count);
  return count < chunk_.size() ? bytes : input_.read_all(limit, std::move(bytes));
}

void LineReader::fail(std::string_view problem) const {
  throw InputError(fmt::format("{}, line {}: {}", name(), line_number_, problem));
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename().string(); }

}  // namespace ontosim
