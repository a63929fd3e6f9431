// How a command declares its options, and how a request fills them in.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ontosim/command/request.hpp"

namespace ontosim::command {

void read_value(const std::string& option, const std::string& text, std::string& value);
void read_value(const std::string& option, const std::string& text, double& value);
void read_value(const std::string& option, const std::string& text, std::uint64_t& value);

template <class T>
void read_value(const std::string& option, const std::string& text, std::optional<T>& value) {
  read_value(option, text, value.emplace());
}

/// Where the user wants a command's results.
struct Destinations {
  struct Further {
    std::string part;
    bool is_table;
    std::string path;
  };

  /// The first is the default.
  std::vector<Format> formats;
  std::string path;
  std::string format;
  std::string report;
  std::string plots;
  std::deque<Further> further;
};

class Options {
 public:
  Options() = default;
  Options(const Options&) = delete;
  Options& operator=(const Options&) = delete;

  /// The heading of the options that follow, in the help.
  void section(std::string title) { section_ = std::move(title); }

  void flag(std::string names, bool& value, std::string help);

  template <class T>
  void value(const std::string& names, T& target, std::string value_name, std::string help) {
    add({names, std::move(value_name), std::move(help)},
        [&target, names](const std::string& text) { read_value(names, text, target); });
  }

  /// Values separated by commas; the option may be repeated.
  void list(const std::string& names, std::vector<std::string>& values, std::string value_name,
            std::string help);
  /// One value each time; without dashes in `names`, the arguments.
  void repeated(const std::string& names, std::vector<std::string>& values, std::string value_name,
                std::string help);

  /// Files that the run reads, and so never writes over.
  void input(const std::string& names, std::string& path, std::string help, std::string value_name = "FILE");
  void inputs(const std::string& names, std::vector<std::string>& paths, std::string help);

  /// -o and --format, which open the section on output.
  void outputs(std::initializer_list<Format> formats);
  /// --report and --plots.
  void report();
  /// An option that writes one more part of the result.
  void further_table(const std::string& names, std::string part, std::string help);
  void further_text(const std::string& names, std::string part, std::string help);

  std::vector<OptionHelp> help() const;
  /// A keyword that the command lacks is a UsageError.
  void fill(const Request& request);

  const Destinations& destinations() const { return destinations_; }
  const std::vector<std::string>& input_paths() const { return input_paths_; }

 private:
  struct Declared {
    OptionHelp help;
    std::function<void(const std::string&)> store;
  };

  void add(OptionHelp help, std::function<void(const std::string&)> store);

  std::string section_ = "Options";
  std::vector<Declared> declared_;
  Destinations destinations_;
  std::vector<std::string> input_paths_;
};

}  // namespace ontosim::command
