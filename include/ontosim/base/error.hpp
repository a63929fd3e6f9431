// How the library fails. It never prints or exits.
#pragma once

#include <memory>
#include <stdexcept>

#include "ontosim/base/note.hpp"

namespace ontosim {

/// what() has the plain wording. A front end words message() in its own terms.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.text()), message_(std::make_shared<const Message>(std::move(message))) {}

  const Message& message() const { return *message_; }

 private:
  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const Message> message_;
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

}  // namespace ontosim
