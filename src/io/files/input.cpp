#include "io/files/input.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstring>
#include <filesystem>
#include <system_error>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/strings.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/io/file_options.hpp"

namespace ontosim {
namespace {

constexpr std::size_t kChunk = std::size_t{256} << 10;

std::string to_utf8(std::string bytes, const std::string& encoding, const std::string& name) {
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw UsageError(
        fmt::format("{} is no known encoding. Try cp1252, latin1 or macintosh.", in_quotes(encoding)));
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) throw InputError(fmt::format("{} is broken {}. Save it again, as UTF-8.", name, encoding));
  text.resize(text.size() - out_left);
  return text;
}

bool starts_gzip(std::span<const char> bytes) {
  return std::string_view(bytes.data(), bytes.size()).starts_with("\x1F\x8B");
}

}  // namespace

void check_size(const std::string& name, std::size_t uncompressed, std::size_t compressed,
                std::size_t limit) {
  if (uncompressed > limit)
    throw InputError(fmt::format("{} is larger than the limit of {} GB. Split it.", name, limit >> 30));
  if (uncompressed > limits::kRatioFromBytes && uncompressed / limits::kCompressionRatio > compressed) {
    throw InputError(fmt::format(
        "{} decompresses to over {} times its size, which is the limit. If it is sound, decompress it first.",
        name, limits::kCompressionRatio));
  }
}

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rbe"), std::fclose),
      buffer_(kChunk / 4) {
  if (!file_) throw InputError(message("cannot read {}: {}.", name_, std::generic_category().message(errno)));
  std::error_code unsized;
  file_size_ = std::filesystem::file_size(path, unsized);
  if (unsized) file_size_ = 0;
  if (!has_stored_bytes() || !starts_gzip(pending_)) return;
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  gzip_.reset(new z_stream{}, [](z_stream* stream) {
    inflateEnd(stream);
    delete stream;
  });
  if (inflateInit2(gzip_.get(), kGzipWindow) != Z_OK) throw std::bad_alloc();
}

std::size_t Input::read_stored(std::span<char> buffer) {
  const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file_.get());
  if (std::ferror(file_.get()) != 0)
    throw InputError(message("cannot read {}: {}.", name_, std::generic_category().message(errno)));
  stored_ += count;
  return count;
}

bool Input::has_stored_bytes() {
  if (pending_.empty()) pending_ = std::span(buffer_).first(read_stored(buffer_));
  return !pending_.empty();
}

void Input::fail_gzip(std::string_view problem) const {
  throw InputError(fmt::format("{}: the gzip data is {}. Download or copy the file again.", name_, problem));
}

// Not gzread(), which skips whatever follows the last member without a word.
std::size_t Input::decompress(std::span<char> buffer) {
  std::size_t count = 0;
  while (count < buffer.size() && has_stored_bytes()) {
    if (!in_member_ && pending_.front() == 0) {
      pending_ = pending_.subspan(1);
      continue;
    }
    if (!in_member_ && pending_.front() != '\x1F')
      fail_gzip("followed by bytes that are not compressed, as when text is added to a .gz");
    z_stream& stream = *gzip_;
    const std::size_t room = std::min<std::size_t>(buffer.size() - count, UINT_MAX);
    stream.next_in = reinterpret_cast<Bytef*>(pending_.data());
    stream.avail_in = static_cast<uInt>(pending_.size());
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data() + count);
    stream.avail_out = static_cast<uInt>(room);
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) fail_gzip("damaged");
    pending_ = pending_.last(stream.avail_in);
    count += room - stream.avail_out;
    in_member_ = status == Z_OK;
    if (!in_member_) inflateReset(&stream);
  }
  if (count < buffer.size() && in_member_) fail_gzip("cut off");
  check_size(name_, decompressed_ += count, stored_, SIZE_MAX);
  return count;
}

std::size_t Input::read(std::span<char> buffer) {
  if (gzip_) return decompress(buffer);
  const std::size_t first = std::min(pending_.size(), buffer.size());
  std::ranges::copy(pending_.first(first), buffer.begin());
  pending_ = pending_.subspan(first);
  return first + read_stored(buffer.subspan(first));
}

std::string Input::read_all(std::size_t limit, std::string bytes) {
  for (std::size_t more = std::clamp(file_size_ + 1, kChunk / 16, limit);; more = kChunk) {
    check_size(name_, std::max(bytes.size(), file_size_), SIZE_MAX, limit);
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
  return file_size_ == 0 ? 0
                         : static_cast<double>(stored_ - pending_.size()) / static_cast<double>(file_size_);
}

LineReader::LineReader(const std::string& path, const Execution& execution, const std::string& encoding)
    : input_(path), execution_(execution), unread_(buffer_), chunk_(kChunk) {
  chunk_size_ = std::async(std::launch::deferred, [this] { return input_.read(chunk_); });
  refill();
  // A spreadsheet's "Unicode text" is UTF-16, and says so in its first two bytes.
  if (unread_.starts_with("\xFF\xFE") || unread_.starts_with("\xFE\xFF")) {
    replace_text(to_utf8(rest(limits::kInMemoryBytes), "UTF-16", name()));
  } else if (!encoding.empty() && !is_zip()) {
    replace_text(to_utf8(rest(limits::kInMemoryBytes), encoding, name()));
  }
  if (unread_.starts_with("\xEF\xBB\xBF")) unread_.remove_prefix(3);
  // Excel for Mac ends lines with a carriage return alone.
  if (unread_.find('\n') == std::string_view::npos && unread_.find('\0') == std::string_view::npos &&
      std::ranges::count(unread_, '\r') > 1) {
    replace_text(rest(limits::kInMemoryBytes));
    std::ranges::replace(buffer_, '\r', '\n');
  }
}

void LineReader::replace_text(std::string text) {
  buffer_ = std::move(text);
  unread_ = buffer_;
}

void LineReader::require_text() const {
  using namespace std::string_view_literals;
  struct Other {
    std::string_view magic;
    std::string_view what;
    Message remedy;
  };
  static const std::array kOthers{
      Other{"pk\3\4", "a zip archive", "Unpack it"},
      Other{"bzh91ay", "compressed by bzip2", "Decompress it"},
      Other{"\3757zxz", "compressed by xz", "Decompress it"},
      Other{"\x28\xB5\x2F\xFD", "compressed by zstd", "Decompress it"},
      Other{"\xD0\xCF\x11\xE0", "an Excel 97 workbook", "Save it as xlsx or CSV"},
      Other{"sqlite format 3", "an SQLite database",
            message("Give GO.sqlite as {}, and an OrgDb as {}", option("ontology"), option("annotations"))},
      Other{"ontosim\0"sv, "a data set", message("Give it with {}", option("data"))},
      Other{"{\\rtf", "rich text", "Save it as plain text"},
      Other{"<!doctype html", "a web page, as a failed download leaves", "Download the file again"},
      Other{"<html", "a web page, as a failed download leaves", "Download the file again"},
      Other{"<?xml", "XML", "Of an ontology, take the OBO or JSON file"}};
  const std::string start = folded(trim(unread_.substr(0, 64)));
  for (const auto& [magic, what, remedy] : kOthers) {
    if (start.starts_with(magic)) throw OtherFormat(name(), what, remedy);
  }
  if (unread_.find('\0') != std::string_view::npos)
    throw OtherFormat(name(), "not a text file", "Save it as plain text in UTF-8, or as xlsx");
}

// Decompressing the next chunk overlaps with parsing this one.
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
  check_size(name(), bytes_ += count, SIZE_MAX, most_bytes_);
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

bool is_workbook(const std::string& path) {
  std::error_code unreadable;
  std::array<char, 4> start{};
  return std::filesystem::is_regular_file(path, unreadable) &&
         std::string_view(start.data(), Input(path).read(start)) == "PK\3\4";
}

std::string file_name(const std::string& path) { return std::filesystem::path(path).filename().string(); }

}  // namespace ontosim
