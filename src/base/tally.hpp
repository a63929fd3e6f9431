// Counts what was dropped or changed, by cause, so that nothing vanishes silently.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "ontosim/base/error.hpp"

namespace ontosim {

class Tally {
 public:
  Tally() = default;
  explicit Tally(std::size_t most_examples) : most_examples_(most_examples) {}

  /// `cause` completes "3 rows ...". The first few distinct examples are kept.
  void add(std::string_view cause, std::string_view example = {}, std::size_t count = 1);
  /// The same for another kind of note than a count, or for a cause that mentions an option.
  void add(NoteKind kind, const Message& cause, std::string_view example = {}, std::size_t count = 1);
  /// Appends one note per cause: the prefix, the count of `noun`, the cause and the examples.
  void report(std::string_view prefix, std::string_view noun, Notes& notes) const;

 private:
  struct Entry {
    NoteKind kind;
    Message cause;
    std::size_t count = 0;
    std::vector<std::string> examples;
    bool more_examples = false;
  };
  void count_in(Entry& entry, std::string_view example, std::size_t count) const;

  std::size_t most_examples_ = 10;
  std::vector<Entry> entries_;
};

}  // namespace ontosim
