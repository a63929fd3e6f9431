#include "command/option_values.hpp"

#include <charconv>
#include <filesystem>

namespace ontosim::command {
namespace {

const std::string* text_in(const OptionValue& value) {
  const auto* typed = std::get_if<Typed>(&value);
  return typed != nullptr ? &typed->text : std::get_if<std::string>(&value);
}

std::optional<double> number_in(const OptionValue& value) {
  if (const auto* whole = std::get_if<std::uint64_t>(&value)) return static_cast<double>(*whole);
  if (const auto* number = std::get_if<double>(&value)) return *number;
  return std::nullopt;
}

std::string shown(const OptionValue& value) {
  if (const std::string* text = text_in(value)) return in_quotes(*text);
  if (const std::optional<double> number = number_in(value)) return fmt::format("{}", *number);
  if (const auto* is_on = std::get_if<bool>(&value)) return *is_on ? "true" : "false";
  return std::holds_alternative<Calibration>(value) ? "thresholds" : "a table";
}

[[noreturn]] void refuse_value(const char* keyword, std::string_view wanted, const OptionValue& value) {
  throw UsageError(message("{} takes {}, not {}.", option(keyword), wanted, shown(value)));
}

template <class Number>
bool parse_whole_text(const std::string& text, Number& number) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  return error == std::errc{} && stop == end;
}

}  // namespace

std::string ThresholdChoice::describe() const {
  if (learnt) return learnt->source;
  return path.empty() ? fmt::format("{}", fmt::join(numbers, ",")) : path;
}

void read_value(const char* keyword, const OptionValue& value, bool& target) {
  if (!std::holds_alternative<bool>(value))
    throw UsageError(message("{} is either true or false, not {}.", option(keyword), shown(value)));
  target = std::get<bool>(value);
}

void read_value(const char* keyword, const OptionValue& value, double& target) {
  target = number_in(value).value_or(NAN);
  const std::string* text = text_in(value);
  if ((text != nullptr && !parse_whole_text(*text, target)) || !std::isfinite(target))
    refuse_value(keyword, "a number such as 0.5", value);
}

// R has only doubles, unless the user writes 5L.
void read_value(const char* keyword, const OptionValue& value, std::uint64_t& target) {
  const auto* number = std::get_if<double>(&value);
  const std::string* text = text_in(value);
  if (const auto* whole = std::get_if<std::uint64_t>(&value)) {
    target = *whole;
  } else if (number != nullptr && *number >= 0 && *number < 0x1p64 && *number == std::floor(*number)) {
    target = static_cast<std::uint64_t>(*number);
  } else if (text == nullptr || !parse_whole_text(*text, target)) {
    refuse_value(keyword, "a whole number", value);
  }
}

// A gene, a taxon or a column may go by a number.
void read_value(const char* keyword, const OptionValue& value, std::string& target) {
  if (const std::string* text = text_in(value)) {
    target = *text;
  } else if (const auto* table = std::get_if<std::shared_ptr<const MemoryTable>>(&value)) {
    target = (*table)->name;
  } else if (const std::optional<double> number = number_in(value)) {
    target = fmt::format("{}", *number);
  } else {
    refuse_value(keyword, "text", value);
  }
  // An unset shell variable must not quietly select the default.
  if (target.empty()) throw UsageError(message("{} was given an empty value.", option(keyword)));
}

void read_value(const char* keyword, const OptionValue& value, Size& target) {
  constexpr double kLeastBytes = 0x1p20;
  if (const std::string* text = text_in(value)) {
    target.bytes = parse_size(*text);
    return;
  }
  const double bytes = number_in(value).value_or(NAN);
  if (!(bytes >= kLeastBytes))
    refuse_value(keyword, "a size such as 500M, or a million bytes or more", value);
  target.bytes = static_cast<std::size_t>(std::min(bytes, 0x1p60));
}

void read_value(const char* keyword, const OptionValue& value, std::map<std::string, double>& target) {
  if (const auto* weight = std::get_if<Weight>(&value))
    return read_value(keyword, weight->value, target[weight->name]);
  const std::string* text = text_in(value);
  const std::size_t equals = text != nullptr ? text->find('=') : std::string::npos;
  if (equals == std::string::npos) refuse_value(keyword, "NAME=WEIGHT", value);
  read_value(keyword, Typed{text->substr(equals + 1)}, target[text->substr(0, equals)]);
}

void read_value(const char* keyword, const OptionValue& value, ThresholdChoice& target) {
  if (target.learnt || !target.path.empty() || (target.is_given() && !number_in(value)))
    throw UsageError(message("{} takes one value, and was given several.", option(keyword)));
  if (const auto* learnt = std::get_if<Calibration>(&value)) {
    target.learnt = *learnt;
  } else if (text_in(value) == nullptr) {
    read_value(keyword, value, target.numbers);
  } else {
    std::string text;
    read_value(keyword, value, text);
    const std::vector<std::string_view> parts = split_list(text, ',');
    const auto is_number = [](std::string_view part) { return parse_number(part).has_value(); };
    if (std::error_code unreadable; parts.empty() || !std::ranges::all_of(parts, is_number) ||
                                    std::filesystem::exists(text, unreadable)) {
      target.path = text;
      return;
    }
    for (const std::string_view part : parts) target.numbers.push_back(parse_number(part).value_or(NAN));
  }
  if (target.numbers.size() > 2)
    throw UsageError(
        message("{} takes two numbers at most: of similarity, and of particularity.", option(keyword)));
}

}  // namespace ontosim::command
