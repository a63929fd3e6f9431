#include "curl_client.hpp"

#include <curl/curl.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <memory>

namespace ontosim::cli {
namespace {

// libcurl and the libraries behind it take 6 ms to load, a fifth of a small job. So only `fetch` loads it.
template <class Function>
Function* curl_function(const char* name) {
  static void* const kLibrary = dlopen("libcurl.so.4", RTLD_NOW);
  void* function = kLibrary == nullptr ? nullptr : dlsym(kLibrary, name);
  if (function == nullptr)
    throw InputError("downloading needs libcurl. Install it, as the package libcurl4 on Debian.");
  return reinterpret_cast<Function*>(function);
}

int report_progress(void* download, curl_off_t total, curl_off_t done, curl_off_t /*to send*/,
                    curl_off_t /*sent*/) {
  const double share = total > 0 ? static_cast<double>(done) / static_cast<double>(total) : 0;
  return static_cast<const Download*>(download)->progress(share) ? 0 : 1;
}

}  // namespace

Reply download_with_curl(const Download& download) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(
      curl_function<decltype(curl_easy_init)>("curl_easy_init")(),
      curl_function<decltype(curl_easy_cleanup)>("curl_easy_cleanup"));
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> body(std::fopen(download.path.c_str(), "wb"),
                                                             std::fclose);
  if (!curl || !body)
    throw InputError(fmt::format("cannot write {}. Set TMPDIR to another folder.", download.path));
  const auto set = [&](CURLoption option, auto value) {
    curl_function<decltype(curl_easy_setopt)>("curl_easy_setopt")(curl.get(), option, value);
  };
  std::array<char, CURL_ERROR_SIZE> failure{};
  set(CURLOPT_URL, download.url.c_str());
  set(CURLOPT_USERAGENT, download.user_agent.c_str());
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_FOLLOWLOCATION, 1L);
  set(CURLOPT_MAXREDIRS, 10L);
  set(CURLOPT_CONNECTTIMEOUT, Download::kTimeoutSeconds);
  set(CURLOPT_LOW_SPEED_LIMIT, 100L);
  set(CURLOPT_LOW_SPEED_TIME, Download::kTimeoutSeconds);
  set(CURLOPT_WRITEDATA, body.get());
  set(CURLOPT_ERRORBUFFER, failure.data());
  set(CURLOPT_XFERINFOFUNCTION, report_progress);
  set(CURLOPT_XFERINFODATA, &download);
  set(CURLOPT_NOPROGRESS, 0L);

  const auto get = [&](CURLINFO info, auto value) {
    curl_function<decltype(curl_easy_getinfo)>("curl_easy_getinfo")(curl.get(), info, &value);
    return value;
  };
  if (curl_function<decltype(curl_easy_perform)>("curl_easy_perform")(curl.get()) != CURLE_OK) {
    // For https, a proxy's refusal is the answer to CONNECT.
    const bool needs_login = get(CURLINFO_HTTP_CONNECTCODE, 0L) == Reply::kProxyLogin;
    return {needs_login ? Reply::kProxyLogin : 0, failure.data()};
  }
  if (std::fflush(body.get()) != 0) return {0, "the disk is full"};
  return {.status = get(CURLINFO_RESPONSE_CODE, 0L), .retry_after = get(CURLINFO_RETRY_AFTER, curl_off_t{})};
}

}  // namespace ontosim::cli
