#include "command/options.hpp"

#include <algorithm>

#include "ontosim/base/text.hpp"

namespace ontosim::command {
namespace {

void set_type(OptionType type, const char* value_name, Setting::Value usual, OptionHelp& help) {
  help.type = type;
  help.value_name = value_name;
  help.default_value = std::move(usual);
}

}  // namespace

void describe_target(bool value, OptionHelp& help) { set_type(OptionType::flag, "", value, help); }
void describe_target(double value, OptionHelp& help) { set_type(OptionType::number, "X", value, help); }
void describe_target(std::uint64_t value, OptionHelp& help) {
  set_type(OptionType::whole_number, "N", value, help);
}

void describe_target(const std::string& value, OptionHelp& help) {
  set_type(OptionType::text, "NAME", value.empty() ? Setting::Value() : value, help);
}

void describe_target(const Size& value, OptionHelp& help) {
  set_type(OptionType::size, "SIZE", fmt::format("{}G", value.bytes >> 30), help);
}

void describe_target(const std::map<std::string, double>& /*value*/, OptionHelp& help) {
  set_type(OptionType::weights, "LIST", {}, help);
}

void describe_target(const ThresholdChoice& /*value*/, OptionHelp& help) {
  set_type(OptionType::thresholds, "FILE|X", {}, help);
}

Description& Description::offering(std::vector<Choice> (*choices)()) {
  if (help_ != nullptr) help_->choices = choices();
  return *this;
}

Description& Description::shown_as(const char* value_name) {
  if (help_ != nullptr) help_->value_name = value_name;
  return *this;
}

Description& Description::letter(char letter) {
  if (help_ != nullptr) help_->letter = letter;
  return *this;
}

Description& Description::as_arguments(const char* value_name) {
  if (help_ != nullptr) help_->is_argument = true;
  return shown_as(value_name);
}

Description Options::as_file(Description description, OptionType type) {
  declared_.back().is_input = type != OptionType::output;
  if (purpose_ == Purpose::describing) help_.back().type = type;
  return description.shown_as("FILE");
}

Description Options::input(const char* keyword, std::string& path, OptionType type) {
  return as_file(value(keyword, path), type);
}

Description Options::inputs(const char* keyword, std::vector<std::string>& paths, OptionType type) {
  return as_file(repeated(keyword, paths), type);
}

Description Options::thresholds(ThresholdChoice& choice) {
  return as_file(repeated("thresholds", choice), OptionType::thresholds).shown_as("FILE|X");
}

void Options::outputs(std::initializer_list<Format> formats) {
  destinations_.formats = formats;
  section(Section::output);
  Description path = as_file(value("output", destinations_.path), OptionType::output).letter('o');
  if (formats.size() == 0) {
    path.help("The file to write");
    return;
  }
  path.help("Write the result to this file, whose extension picks the format");
  value("format", destinations_.format)
      .help("Of the written result")
      .by_default("{}", name_of(*formats.begin()));
  if (purpose_ == Purpose::running) return;
  help_.back().type = OptionType::one_of;
  for (const Format format : formats) help_.back().choices.push_back(choice(format, name_of(format)));
}

void Options::report() {
  as_file(value("report", destinations_.report), OptionType::output)
      .help("Also write one self-contained HTML page");
  as_file(value("plots", destinations_.plots), OptionType::output)
      .shown_as("DIR")
      .help("Also write that page's figures to this folder, as SVG files");
}

Description Options::auxiliary_table(const char* keyword, const char* part) {
  const Description description = auxiliary_document(keyword, part);
  destinations_.auxiliary.back().is_table = true;
  return description;
}

Description Options::auxiliary_document(const char* keyword, const char* part) {
  destinations_.auxiliary.push_back({part, false});
  return as_file(value(keyword, destinations_.auxiliary.back().path), OptionType::output);
}

bool Options::has(std::string_view keyword) const {
  return std::ranges::find(declared_, keyword, &Declared::keyword) != declared_.end();
}

bool Options::is_given(std::string_view keyword) const {
  return std::ranges::any_of(declared_,
                             [&](const Declared& one) { return one.is_given && one.keyword == keyword; });
}

std::vector<const char*> Options::given_in(Section section) const {
  std::vector<const char*> keywords;
  for (const Declared& one : declared_) {
    if (one.is_given && one.section == section) keywords.push_back(one.keyword);
  }
  return keywords;
}

void Options::store(Declared& declared, const Request::Option& given) {
  const OptionValue& value = given.value;
  const auto* table = std::get_if<std::shared_ptr<const MemoryTable>>(&value);
  const auto* is_on = std::get_if<bool>(&value);
  if (declared.count == OptionCount::one && declared.has_value)
    throw UsageError(message("{} takes one value, and was given several.", option(declared.keyword)));
  if (table != nullptr && !declared.is_input)
    throw UsageError(message("{} takes no table.", option(declared.keyword)));
  declared.has_value = true;
  declared.is_given = !given.is_default && (is_on == nullptr || *is_on);

  const auto* typed = std::get_if<Typed>(&value);
  if (typed != nullptr && declared.count == OptionCount::list) {
    std::vector<std::string_view> parts;
    split(typed->text, ',', parts);
    for (const std::string_view part : parts) declared.store(std::string(part));
    return;
  }
  declared.store(value);
  if (table != nullptr) memory_tables_.push_back(*table);
  if (declared.is_input && (typed != nullptr || std::holds_alternative<std::string>(value)))
    read_value(declared.keyword, value, input_paths_);
}

void Options::fill(const Request& request) {
  for (const Request::Option& given : request.options) {
    const auto declared = std::ranges::find(declared_, given.keyword, &Declared::keyword);
    if (declared != declared_.end()) {
      store(*declared, given);
    } else if (!given.is_default) {
      std::vector<std::string> keywords;
      for (const Declared& one : declared_) keywords.emplace_back(one.keyword);
      throw UsageError(fmt::format("{} has no option {}.{}", request.command, in_quotes(given.keyword),
                                   suggestion(given.keyword, keywords)));
    }
  }
}

}  // namespace ontosim::command
