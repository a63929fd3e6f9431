#include "command/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/strings.hpp"

namespace ontosim::command {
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

void Options::add(OptionHelp help, std::function<void(const std::string&)> store) {
  help.section = section_;
  declared_.push_back({std::move(help), std::move(store)});
}

void Options::flag(std::string names, bool& value, std::string help) {
  add({.names = std::move(names), .help = std::move(help), .kind = OptionHelp::Kind::flag},
      [&value](const std::string& text) { value = text == "true"; });
}

void Options::list(const std::string& names, std::vector<std::string>& values, std::string value_name,
                   std::string help) {
  repeated(names, values, std::move(value_name), std::move(help));
  declared_.back().store = [store = declared_.back().store](const std::string& text) {
    std::vector<std::string_view> parts;
    split(text, ',', parts);
    for (const std::string_view part : parts) store(std::string(part));
  };
}

void Options::repeated(const std::string& names, std::vector<std::string>& values, std::string value_name,
                       std::string help) {
  add({.names = names,
       .value_name = std::move(value_name),
       .help = std::move(help),
       .kind = OptionHelp::Kind::repeated},
      [&values, names](const std::string& text) { read_value(names, text, values.emplace_back()); });
}

void Options::input(const std::string& names, std::string& path, std::string help, std::string value_name) {
  value(names, path, std::move(value_name), std::move(help));
  declared_.back().help.is_input = true;
}

void Options::inputs(const std::string& names, std::vector<std::string>& paths, std::string help) {
  repeated(names, paths, "FILE", std::move(help));
  declared_.back().help.is_input = true;
}

void Options::outputs(std::initializer_list<Format> formats) {
  destinations_.formats = formats;
  section("Output");
  if (formats.size() == 0) return value("-o,--output", destinations_.path, "FILE", "The file to write");
  std::vector<std::string_view> names;
  std::ranges::transform(formats, std::back_inserter(names), format_name);
  value("-o,--output", destinations_.path, "FILE",
        "Instead of standard output; the extension picks the format");
  value("--format", destinations_.format, "NAME",
        fmt::format("{}. Default: {}", fmt::join(names, ", "), names.front()));
}

void Options::report() {
  value("--report", destinations_.report, "FILE", "Also write one self-contained HTML page");
  value("--plots", destinations_.plots, "DIR", "Also write that page's figures as SVG files");
}

void Options::further_table(const std::string& names, std::string part, std::string help) {
  further_text(names, std::move(part), std::move(help));
  destinations_.further.back().is_table = true;
}

void Options::further_text(const std::string& names, std::string part, std::string help) {
  destinations_.further.push_back({std::move(part), false});
  value(names, destinations_.further.back().path, "FILE", std::move(help));
}

std::vector<OptionHelp> Options::help() const {
  std::vector<OptionHelp> all(declared_.size());
  std::ranges::transform(declared_, all.begin(), &Declared::help);
  return all;
}

void Options::fill(const Request& request) {
  std::vector<std::string> keywords(declared_.size());
  std::ranges::transform(declared_, keywords.begin(),
                         [](const Declared& option) { return option.help.keyword(); });
  const auto find = [&](const std::string& keyword) {
    const auto found = std::ranges::find(keywords, keyword);
    return found == keywords.end() ? nullptr : &declared_[static_cast<std::size_t>(found - keywords.begin())];
  };
  for (const auto& [keyword, value, is_default] : request.options) {
    const Declared* option = find(keyword);
    const Declared* opposite = find("no_" + keyword);
    if (option == nullptr && opposite == nullptr && !is_default)
      throw UsageError(fmt::format("{} has no option {}.{}", request.command, in_quotes(keyword),
                                   suggestion(keyword, keywords)));
    const bool is_flag =
        opposite != nullptr || (option != nullptr && option->help.kind == OptionHelp::Kind::flag);
    if (is_flag && value != "true" && value != "false")
      throw UsageError(fmt::format("{} is either true or false, not {}.", keyword, in_quotes(value)));
    if (opposite != nullptr) opposite->store(value == "true" ? "false" : "true");
    if (option == nullptr) continue;
    option->store(value);
    if (option->help.is_input) input_paths_.push_back(value);
  }
}

}  // namespace ontosim::command

std::string ontosim::OptionHelp::keyword() const {
  std::string word = folded(names.substr(names.starts_with('-') ? names.find("--") + 2 : 0));
  std::ranges::replace(word, '-', '_');
  return word;
}
