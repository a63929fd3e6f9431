#include "command.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <sstream>

namespace ontosim::cli {
namespace {

template <class Number>
void read_number(const std::string& option, const std::string& text, Number& value, std::string_view wanted) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || !std::isfinite(static_cast<double>(value))) {
    throw UsageError(fmt::format("{} takes {}, not '{}'.", option, wanted, text));
  }
}

}  // namespace

void read_value(const std::string& option, const std::string& text, std::string& value) {
  // An unset shell variable must not quietly select the default.
  if (text.empty()) throw UsageError(fmt::format("{} was given an empty value.", option));
  value = text;
}

void read_value(const std::string& option, const std::string& text, double& value) {
  read_number(option, text, value, "a number such as 0.5");
}

void read_value(const std::string& option, const std::string& text, std::uint64_t& value) {
  read_number(option, text, value, "a whole number");
}

void Options::flag(std::string names, bool& value, std::string help) {
  all_.push_back(
      {std::move(names), {}, std::move(help), section_, Option::Kind::flag, [&value](const std::string&) {
         value = true;
       }});
}

void Options::list(const std::string& names, std::vector<std::string>& values, std::string value_name,
                   std::string help) {
  const auto store = [&values, names](const std::string& text) {
    std::istringstream parts(text + ",");
    for (std::string part; std::getline(parts, part, ',');) read_value(names, part, values.emplace_back());
  };
  all_.push_back({names, std::move(value_name), std::move(help), section_, Option::Kind::repeated, store});
}

void Options::repeated(const std::string& names, std::vector<std::string>& values, std::string value_name,
                       std::string help) {
  all_.push_back(
      {names, std::move(value_name), std::move(help), section_, Option::Kind::repeated,
       [&values, names](const std::string& text) { read_value(names, text, values.emplace_back()); }});
}

}  // namespace ontosim::cli
