// What is worth knowing about a result: what was read, dropped, merged or assumed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "ontosim/base/message.hpp"

namespace ontosim {

enum class NoteKind : std::uint8_t {
  /// What was read or done.
  description,
  /// How many things a rule or an option dropped or changed.
  count,
  /// Some of the user's own items are left out, or have no score.
  missing,
  /// The input was read in a way that the user should check.
  assumed,
  /// The result may mislead.
  caution,
  /// About the data set, and so worth saying only once.
  advice
};

std::string_view name_of(NoteKind kind);

struct Note {
  NoteKind kind = NoteKind::description;
  Message message;
  /// For a note that counts: how many things it is about, and the first few.
  std::size_t count = 0;
  std::vector<std::string> examples;

  /// Whether the user should act on it.
  bool is_warning() const {
    return kind == NoteKind::missing || kind == NoteKind::assumed || kind == NoteKind::caution;
  }
  bool operator==(const Note&) const = default;
};
using Notes = std::vector<Note>;

/// The messages, with semicolons between them.
Message joined(const Notes& notes);
std::vector<std::string> texts_of(const Notes& notes, const Wording& wording = {});
/// One note for each kind of warning, which holds all the messages and examples of that kind.
Notes warnings_among(const Notes& notes);

}  // namespace ontosim
