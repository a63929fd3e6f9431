#include "base/message.hpp"

#include <algorithm>

namespace ontosim {

std::string plain_option(const OptionMention& mention) {
  if (const auto* value = std::get_if<std::string>(&mention.value))
    return fmt::format("option '{} = {}'", mention.keyword, *value);
  const auto* is_on = std::get_if<bool>(&mention.value);
  return fmt::format("option '{}{}'", mention.keyword, is_on != nullptr && !*is_on ? " = false" : "");
}

std::string plain_command(const CommandMention& mention) {
  std::string text = fmt::format("the command '{}{}{}'", mention.name, mention.argument.empty() ? "" : " ",
                                 mention.argument);
  for (const OptionMention& own : mention.options) text += " with " + plain_option(own);
  return text;
}

Message::Message(std::string words) {
  if (!words.empty()) parts_.emplace_back(std::move(words));
}

std::string Message::text(const Wording& wording) const {
  std::string text;
  for (const Part& part : parts_) {
    if (const auto* words = std::get_if<std::string>(&part)) {
      text += *words;
    } else if (const auto* mention = std::get_if<OptionMention>(&part)) {
      text += wording.option(*mention);
    } else {
      text += wording.command(std::get<CommandMention>(part));
    }
  }
  return text;
}

Message& Message::operator+=(const Message& more) {
  for (const Part& part : more.parts_) {
    auto* last_words = parts_.empty() ? nullptr : std::get_if<std::string>(&parts_.back());
    if (last_words != nullptr && std::holds_alternative<std::string>(part)) {
      *last_words += std::get<std::string>(part);
    } else {
      parts_.push_back(part);
    }
  }
  return *this;
}

Message fill_in(std::string_view format, std::span<const Message> arguments) {
  Message filled;
  for (std::size_t next = 0, open = format.find('{'); open != std::string_view::npos;
       open = format.find('{')) {
    const char position = format[open + 1];
    filled += format.substr(0, open);
    filled += arguments[position == '}' ? next++ : static_cast<std::size_t>(position - '0')];
    format.remove_prefix(format.find('}', open) + 1);
  }
  return filled + format;
}

std::string_view name_of(NoteKind kind) {
  switch (kind) {
    case NoteKind::description:
      return "description";
    case NoteKind::count:
      return "count";
    case NoteKind::missing:
      return "missing";
    case NoteKind::assumed:
      return "assumed";
    case NoteKind::caution:
      return "caution";
    case NoteKind::advice:
      return "advice";
  }
  return {};
}

Message joined(const Notes& notes) {
  Message all;
  for (const Note& note : notes) all += all.empty() ? note.message : "; " + note.message;
  return all;
}

std::vector<std::string> texts_of(const Notes& notes, const Wording& wording) {
  std::vector<std::string> texts;
  texts.reserve(notes.size());
  for (const Note& note : notes) texts.push_back(note.message.text(wording));
  return texts;
}

Notes descriptions(std::span<const std::string> texts) {
  Notes notes;
  for (const std::string& text : texts) notes.push_back(description(text));
  return notes;
}

Notes warnings_among(const Notes& notes) {
  Notes warnings;
  for (const Note& note : notes) {
    if (!note.is_warning()) continue;
    const auto same = std::ranges::find(warnings, note.kind, &Note::kind);
    if (same == warnings.end()) {
      warnings.push_back(note);
      continue;
    }
    same->message += "\n" + note.message;
    same->count += note.count;
    same->examples.insert(same->examples.end(), note.examples.begin(), note.examples.end());
  }
  return warnings;
}

}  // namespace ontosim
