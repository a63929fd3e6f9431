// Downloads a release of the Gene Ontology with one organism's annotations, into a named data set. The
// library opens no connection: each front end lends it its own HTTP client.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ontosim/io/load.hpp"

namespace ontosim {

struct Download {
  /// How long a client waits for a connection, or for more of the body.
  static constexpr long kTimeoutSeconds = 60;

  std::string url;
  std::string user_agent;
  /// The file to write the body to.
  std::string path;
  /// To be called with the share that has arrived. False asks the client to stop.
  std::function<bool(double done)> progress;
};

struct Reply {
  static constexpr long kProxyLogin = 407;

  /// The last HTTP status after redirects; 0 if there was none, or the body was cut off.
  long status = 0;
  /// Why the status is 0.
  std::string failure;
  /// The seconds that a Retry-After header asks for.
  long retry_after = 0;
};

/// Follows redirects, to http and https only.
using HttpClient = std::function<Reply(const Download&)>;

struct FetchOptions {
  /// A name from fetchable_organisms(), a UniProt code such as MACMU, or a file's name such as
  /// MOUSE-uniprot.
  std::string organism;
  /// A date such as 2024-01-17. Empty means the current release.
  std::string release;
  /// The data set's name; by default the organism's.
  std::string name;
  /// A mirror, with ontology/ and annotations/ directly below it, or below DATE/ for dated releases.
  std::string base_url;
  /// Further files of names, of the user's own.
  std::vector<std::string> names;
  /// As in Sources.
  bool keep_objects = false;
  bool make_default = false;
};

struct Fetched {
  DataSet data;
  std::string name;
  std::string path;
  Notes notes;
};

std::vector<std::string> fetchable_organisms();

/// Nothing is stored until all files have been read. A data set of that name with other content stays, under
/// a dated name.
Fetched fetch(const FetchOptions& options, const HttpClient& client, const Execution& execution = {},
              const Folders& folders = {ONTOSIM_BUNDLED_FOLDER});

}  // namespace ontosim
