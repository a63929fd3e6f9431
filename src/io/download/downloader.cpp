#include "io/download/downloader.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "io/files/input.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

constexpr long kLongestWaitSeconds = 120;

// A server need not state a length, so the body is read to its end.
bool is_whole(const std::string& path, const std::string& url, const Execution& execution) {
  LineReader lines(path, execution);
  lines.require_text();
  std::size_t count = 0;
  for (std::string_view line; lines.next(line);) ++count;
  return count > 0 && !(lines.unterminated() && url.ends_with(".obo"));
}

void wait(std::chrono::milliseconds length, const Execution& execution) {
  constexpr std::chrono::milliseconds kStep(100);
  for (std::chrono::milliseconds waited(0); waited < length; waited += kStep) {
    checkpoint(execution, "waiting for the server", std::chrono::duration<double>(waited) / length);
    std::this_thread::sleep_for(kStep);
  }
}

// RFC 9110, section 15.5.
void require_access(const std::string& url, const Reply& reply) {
  if (reply.status == Reply::kProxyLogin) {
    throw InputError(fmt::format(
        "cannot download {}: your proxy asks for a login (HTTP 407). Put it in the variables https_proxy and "
        "http_proxy, as http://USER:PASSWORD@HOST:PORT.",
        url));
  }
  if (reply.status == 401)
    throw InputError(
        message("cannot download {}: the server asks for a login (HTTP 401). Name another with {}.", url,
                option("base_url")));
  if (reply.status != 200 && reply.retry_after > kLongestWaitSeconds) {
    throw InputError(
        fmt::format("cannot download {}: the server is busy (HTTP {}), and asks to wait {}. Try then.", url,
                    reply.status, counted(static_cast<std::size_t>(reply.retry_after), "second")));
  }
}

}  // namespace

Downloader::Downloader(const HttpClient& client, const Execution& execution)
    : client_(client),
      execution_(execution),
      folder_((std::filesystem::temp_directory_path() / "ontosim-XXXXXX").string()) {
  if (mkdtemp(folder_.data()) == nullptr)
    throw InputError(fmt::format("cannot make the folder {}. Set TMPDIR to another.", folder_));
}

Downloader::~Downloader() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

Downloaded Downloader::attempt(const std::string& url, long& wait_seconds) const {
  const std::string path = folder_ + "/" + file_name(url);
  const std::string stage = "downloading " + file_name(url);
  bool wanted = true;
  std::size_t bytes = 0;
  const auto progress = [&](double done) {
    std::error_code unwritten;
    if (const std::size_t size = std::filesystem::file_size(path, unwritten); !unwritten) bytes = size;
    wanted = wanted && (!execution_.progress || execution_.progress(stage, done));
    return wanted && bytes <= limits::kDataSetBytes;
  };
  const Reply reply =
      client_({url, fmt::format("Mozilla/5.0 (compatible; ontosim/{})", version()), path, progress});
  if (!wanted) throw Cancelled();
  check_size(url, bytes, SIZE_MAX, limits::kDataSetBytes);
  require_access(url, reply);
  wait_seconds = reply.retry_after;
  const auto failed = [&](const std::string& why, bool refused) {
    return Downloaded{{}, fmt::format("{} ({})", url, why), refused, reply.status};
  };
  if (reply.status == 0) return failed("no whole reply: " + reply.failure, false);
  if (reply.status != 200)
    return failed(fmt::format("HTTP {}", reply.status),
                  reply.status < 500 && reply.status != 408 && reply.status != 429);
  try {
    return is_whole(path, url, execution_) ? Downloaded{path} : failed("the body is empty or cut off", false);
  } catch (const OtherFormat& other) {
    // Some sites answer with a page for a file that they lack.
    return failed(fmt::format("the body is {}", other.format), true);
  } catch (const InputError&) {
    return failed("the body is damaged or cut off", false);
  }
}

Downloaded Downloader::get(const std::string& url) const {
  long wait_seconds = 0;
  Downloaded file = attempt(url, wait_seconds);
  for (int tried = 1; tried < kAttempts && file.path.empty() && !file.refused; ++tried) {
    wait(std::max<std::chrono::milliseconds>(std::chrono::milliseconds(500 * tried),
                                             std::chrono::seconds(wait_seconds)),
         execution_);
    file = attempt(url, wait_seconds);
  }
  return file;
}

}  // namespace ontosim
