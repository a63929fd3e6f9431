// Makes messages and notes, as fmt::format makes strings.
#pragma once

#include <fmt/format.h>

#include <array>
#include <span>
#include <type_traits>

#include "ontosim/base/note.hpp"

namespace ontosim {

/// Puts the arguments in place of {} in turn, or of {0} to {9}.
Message fill_in(std::string_view format, std::span<const Message> arguments);

template <class T>
Message as_message(const T& value) {
  if constexpr (std::is_convertible_v<T, Message>) {
    return value;
  } else if constexpr (std::is_floating_point_v<T>) {
    return fmt::format("{:g}", value);
  } else {
    return fmt::format("{}", value);
  }
}

/// fmt checks at compile time that every placeholder has an argument.
template <class... Arguments>
using MessageFormat = fmt::format_string<std::conditional_t<true, std::string_view, Arguments>...>;

template <class... Arguments>
Message message(MessageFormat<Arguments...> format, const Arguments&... arguments) {
  const fmt::string_view text = format;
  return fill_in({text.data(), text.size()},
                 std::array<Message, sizeof...(Arguments)>{as_message(arguments)...});
}

inline Note description(Message text) { return {NoteKind::description, std::move(text)}; }
inline Note assumption(Message text) { return {NoteKind::assumed, std::move(text)}; }
inline Note caution(Message text) { return {NoteKind::caution, std::move(text)}; }

Notes descriptions(std::span<const std::string> texts);

inline void append(Notes& notes, const Notes& more) { notes.insert(notes.end(), more.begin(), more.end()); }

}  // namespace ontosim
