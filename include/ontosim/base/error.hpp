// How the library fails, and how it reports what is worth knowing. It never prints or exits.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ontosim {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The data cannot give a result: a malformed file, no usable gene, a full disk.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The call is wrong: an unknown measure, options that contradict each other.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// The reader of a pipe has left.
class BrokenPipe : public Error {
 public:
  BrokenPipe() : Error("the output was closed by its reader") {}
};

/// The progress callback asked to stop.
class Cancelled : public Error {
 public:
  Cancelled() : Error("cancelled") {}
};

/// Sentences for the user: what was dropped, merged or assumed.
using Notes = std::vector<std::string>;

}  // namespace ontosim
