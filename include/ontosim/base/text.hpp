// Words for messages, shared by the library and its front ends.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace ontosim {

/// The library's version, such as "0.1.0".
std::string_view version();

/// With spaces for control codes, which a name from a file must not send to a terminal.
std::string printable(std::string_view text);

/// 18708 becomes "18,708".
std::string with_commas(std::size_t number);

/// "1 gene", "18,708 genes".
std::string counted(std::size_t number, std::string_view noun);

/// "a, b, c and 7 more".
std::string listed(std::span<const std::string> words, std::size_t most = 10);

/// " Did you mean 'x'?" for the nearest of the choices, or nothing if none is near.
std::string suggestion(std::string_view typed, std::span<const std::string> choices);

/// The position of `typed` among `choices`, ignoring letter case and the difference between - and _.
/// Otherwise a UsageError that names `what`, suggests a choice and lists them all.
std::size_t choose(std::string_view what, std::string_view typed, std::span<const std::string> choices);

}  // namespace ontosim
