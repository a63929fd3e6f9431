// Downloads files into a temporary folder, whole or not at all.
#pragma once

#include <string>

#include "ontosim/io/fetch.hpp"

namespace ontosim {

struct Downloaded {
  /// Empty if the file did not come.
  std::string path;
  /// The address, with what went wrong.
  std::string failure;
  /// Whether the server answered, but does not give this file. Otherwise the trouble may pass.
  bool refused = false;
  long status = 0;
};

class Downloader {
 public:
  static constexpr int kAttempts = 3;

  Downloader(const HttpClient& client, const Execution& execution);
  ~Downloader();
  Downloader(const Downloader&) = delete;
  Downloader& operator=(const Downloader&) = delete;

  /// Trouble that may pass is tried again. A demand for a login, or for a long wait, is an InputError.
  Downloaded get(const std::string& url) const;

 private:
  Downloaded attempt(const std::string& url, long& wait_seconds) const;

  const HttpClient& client_;
  const Execution& execution_;
  std::string folder_;
};

}  // namespace ontosim
