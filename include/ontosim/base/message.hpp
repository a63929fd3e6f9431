// Text for the user that may mention options and commands. Each front end words those in its own terms.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ontosim {

struct OptionMention {
  /// As in a request, such as "keep_root".
  std::string keyword;
  /// Nothing, a flag's state, or the value to give.
  std::variant<std::monostate, bool, std::string> value;

  bool operator==(const OptionMention&) const = default;
};

struct CommandMention {
  std::string name;
  /// May be empty.
  std::string argument;
  std::vector<OptionMention> options;

  bool operator==(const CommandMention&) const = default;
};

inline OptionMention option(std::string keyword) { return {std::move(keyword), {}}; }
inline OptionMention option(std::string keyword, std::string_view value) {
  return {std::move(keyword), std::string(value)};
}
inline OptionMention flag(std::string keyword, bool is_on = true) { return {std::move(keyword), is_on}; }
inline CommandMention command_named(std::string name, std::string_view argument = {},
                                    std::vector<OptionMention> options = {}) {
  return {std::move(name), std::string(argument), std::move(options)};
}

/// The wording of no front end, as in "option 'keep_root'" and "the command 'fetch mouse'".
std::string plain_option(const OptionMention& mention);
std::string plain_command(const CommandMention& mention);

/// How the user of a front end writes an option and a command.
struct Wording {
  std::string (*option)(const OptionMention&) = plain_option;
  std::string (*command)(const CommandMention&) = plain_command;

  bool operator==(const Wording&) const = default;
};

class Message {
 public:
  using Part = std::variant<std::string, OptionMention, CommandMention>;

  Message() = default;
  Message(std::string words);
  Message(std::string_view words) : Message(std::string(words)) {}
  Message(const char* words) : Message(std::string(words)) {}
  Message(OptionMention mention) : parts_{std::move(mention)} {}
  Message(CommandMention mention) : parts_{std::move(mention)} {}

  const std::vector<Part>& parts() const { return parts_; }
  bool empty() const { return parts_.empty(); }
  std::string text(const Wording& wording = {}) const;

  Message& operator+=(const Message& more);
  friend Message operator+(Message first, const Message& second) {
    first += second;
    return first;
  }
  bool operator==(const Message&) const = default;

 private:
  /// No words are empty, and no two stand side by side, so equal messages have equal parts.
  std::vector<Part> parts_;
};

}  // namespace ontosim
