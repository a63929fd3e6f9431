#include "base/dates.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "base/strings.hpp"

namespace ontosim {

std::string iso_date(std::string_view text) {
  constexpr std::string_view kMonths = "jan feb mar apr may jun jul aug sep oct nov dec";
  std::string digits = folded(text.substr(0, std::string_view("2022-09-12").size()));
  std::erase_if(digits, [](char c) { return c == '-' || c == '/'; });
  if (digits.size() > 8 && is_among(digits.substr(4, 3), kMonths))
    digits.replace(4, 3, fmt::format("{:02}", kMonths.find(digits.substr(4, 3)) / 4 + 1));
  if (digits.size() < 8 || !all_digits(digits.substr(0, 8)) || digits.substr(4, 2) > "12") return {};
  return fmt::format("{}-{}-{}", digits.substr(0, 4), digits.substr(4, 2), digits.substr(6, 2));
}

std::string years_ago(int years) {
  const std::chrono::year_month_day today(
      std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  return fmt::format("{}-{:02}-{:02}", int{today.year()} - years, unsigned{today.month()},
                     unsigned{today.day()});
}

bool is_spreadsheet_date(std::string_view name) {
  std::string spaced = folded(name);
  std::ranges::replace_if(
      spaced, [](char c) { return c == '-' || c == '/' || c == '.'; }, ' ');
  std::vector<std::string_view> parts = split_list(spaced, ' ');
  if (parts.size() == 4 && parts.back().find(':') != std::string_view::npos) parts.pop_back();
  const auto numbers =
      std::ranges::count_if(parts, [](auto part) { return all_digits(part) && part.size() <= 4; });
  const auto months = std::ranges::count_if(parts, [](auto part) {
    return is_among(part, "jan feb mar march mrz apr may jun jul aug sep sept oct okt nov dec dez");
  });
  return numbers + months == std::ssize(parts) && (parts.size() == 3 || (numbers == 1 && months == 1));
}

}  // namespace ontosim
