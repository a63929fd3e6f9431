// How a command declares its options, and how a request fills them in.
#pragma once

#include <deque>
#include <functional>
#include <initializer_list>

#include "command/option_values.hpp"
#include "ontosim/io/output.hpp"

namespace ontosim::command {

/// Where the user wants a command's results.
struct Destinations {
  /// A table or a document beside the main result.
  struct Auxiliary {
    const char* part;
    bool is_table;
    std::string path;
  };

  /// The first is the default.
  std::vector<Format> formats;
  std::string path;
  std::string format;
  std::string report;
  std::string plots;
  std::deque<Auxiliary> auxiliary;
};

/// What is said of an option that was just declared. A run has no use for it, and then no text is made.
class Description {
 public:
  explicit Description(OptionHelp* help) : help_(help) {}

  template <class... Arguments>
  Description& help(MessageFormat<Arguments...> format, const Arguments&... arguments) {
    if (help_ != nullptr) help_->help = message(format, arguments...);
    return *this;
  }
  /// Where the default is no plain value.
  template <class... Arguments>
  Description& by_default(MessageFormat<Arguments...> format, const Arguments&... arguments) {
    if (help_ != nullptr) help_->default_rule = message(format, arguments...);
    return *this;
  }
  /// Names to offer for an option that also takes other text.
  Description& offering(std::vector<Choice> (*choices)());
  /// For the command line: what stands for the value, the short form, and whether it is the arguments.
  Description& shown_as(const char* value_name);
  Description& letter(char letter);
  Description& as_arguments(const char* value_name);

 private:
  OptionHelp* help_;
};

/// The type, the choices and the default of an option, from the variable that it sets.
void describe_target(bool value, OptionHelp& help);
void describe_target(double value, OptionHelp& help);
void describe_target(std::uint64_t value, OptionHelp& help);
void describe_target(const std::string& value, OptionHelp& help);
void describe_target(const Size& value, OptionHelp& help);
void describe_target(const std::map<std::string, double>& value, OptionHelp& help);
void describe_target(const ThresholdChoice& value, OptionHelp& help);

template <class Enum>
void describe_target(OneOf<Enum> value, OptionHelp& help) {
  describe_target(value.name(), help);
  help.type = OptionType::one_of;
  help.choices = choices_of(Enum{}).all;
}

template <class T>
void describe_target(const std::optional<T>& /*value*/, OptionHelp& help) {
  describe_target(T{}, help);
  help.default_value = {};
}

template <class T>
void describe_target(const std::vector<T>& /*values*/, OptionHelp& help) {
  describe_target(std::optional<T>(), help);
  if (help.count == OptionCount::list) help.value_name = "LIST";
}

class Options {
 public:
  enum class Purpose { running, describing };

  explicit Options(Purpose purpose) : purpose_(purpose) { declared_.reserve(kUsualMost); }
  Options(const Options&) = delete;
  Options& operator=(const Options&) = delete;

  /// Of the options that follow.
  void section(Section section) { section_ = section; }

  /// The target's type is the option's, and its value now is the default.
  template <class T>
  Description value(const char* keyword, T& target) {
    return add(keyword, OptionCount::one, target);
  }
  template <class T>
  Description list(const char* keyword, T& target) {
    return add(keyword, OptionCount::list, target);
  }
  template <class T>
  Description repeated(const char* keyword, T& target) {
    return add(keyword, OptionCount::repeated, target);
  }

  /// Files that the run reads, and so never writes over.
  Description input(const char* keyword, std::string& path, OptionType type = OptionType::table);
  Description inputs(const char* keyword, std::vector<std::string>& paths,
                     OptionType type = OptionType::table);
  Description thresholds(ThresholdChoice& choice);

  /// The main result's file and format. They open the section on output.
  void outputs(std::initializer_list<Format> formats);
  /// The report, and its figures.
  void report();
  /// An option that writes one more part of the result.
  Description auxiliary_table(const char* keyword, const char* part);
  Description auxiliary_document(const char* keyword, const char* part);

  const std::deque<OptionHelp>& help() const { return help_; }
  bool has(std::string_view keyword) const;

  /// A keyword that the command lacks is a UsageError.
  void fill(const Request& request);
  /// Whether the user set it in this call. A model's default does not count, nor does a flag that is off.
  bool is_given(std::string_view keyword) const;
  /// The keywords of those in a section.
  std::vector<const char*> given_in(Section section) const;

  const Destinations& destinations() const { return destinations_; }
  const std::vector<std::string>& input_paths() const { return input_paths_; }
  const MemoryTables& memory_tables() const { return memory_tables_; }

 private:
  static constexpr std::size_t kUsualMost = 80;

  struct Declared {
    const char* keyword;
    OptionCount count;
    Section section;
    std::function<void(const OptionValue&)> store;
    bool is_input = false;
    bool has_value = false;
    bool is_given = false;
  };

  template <class T>
  Description add(const char* keyword, OptionCount count, T& target) {
    declared_.push_back({keyword, count, section_, [keyword, &target](const OptionValue& value) {
                           read_value(keyword, value, target);
                         }});
    if (purpose_ == Purpose::running) return Description(nullptr);
    OptionHelp& help =
        help_.emplace_back(OptionHelp{.keyword = keyword, .count = count, .section = section_});
    describe_target(target, help);
    return Description(&help);
  }
  Description as_file(Description description, OptionType type);
  void store(Declared& declared, const Request::Option& given);

  Purpose purpose_;
  Section section_ = Section::options;
  std::vector<Declared> declared_;
  std::deque<OptionHelp> help_;
  Destinations destinations_;
  std::vector<std::string> input_paths_;
  MemoryTables memory_tables_;
};

}  // namespace ontosim::command
