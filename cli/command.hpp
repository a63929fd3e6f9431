// A subcommand, and how it declares its options. Only parser.cpp sees the parsing library.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "console.hpp"

namespace ontosim::cli {

struct Option {
  enum class Kind { flag, single, repeated };
  std::string names;
  std::string value_name;
  std::string help;
  std::string section;
  Kind kind;
  std::function<void(const std::string&)> store;
};

void read_value(const std::string& option, const std::string& text, std::string& value);
void read_value(const std::string& option, const std::string& text, double& value);
void read_value(const std::string& option, const std::string& text, std::uint64_t& value);
template <class T>
void read_value(const std::string& option, const std::string& text, std::optional<T>& value) {
  read_value(option, text, value.emplace());
}

class Options {
 public:
  /// The heading of the options that follow, in the help.
  void section(std::string title) { section_ = std::move(title); }
  void flag(std::string names, bool& value, std::string help);
  template <class T>
  void value(const std::string& names, T& target, std::string value_name, std::string help) {
    all_.push_back({names, std::move(value_name), std::move(help), section_, Option::Kind::single,
                    [&target, names](const std::string& text) { read_value(names, text, target); }});
  }
  /// Values separated by commas; the option may be repeated.
  void list(const std::string& names, std::vector<std::string>& values, std::string value_name,
            std::string help);
  /// One value each time; without dashes in `names`, the arguments.
  void repeated(const std::string& names, std::vector<std::string>& values, std::string value_name,
                std::string help);

  const std::vector<Option>& all() const { return all_; }

 private:
  std::string section_ = "Options";
  std::vector<Option> all_;
};

class Command {
 public:
  struct Help {
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
  };

  virtual ~Command() = default;
  virtual Help help() const = 0;
  virtual void declare(Options& options) = 0;
  virtual void run(Console& console) = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

/// Stores the arguments in the command that they name and returns it, or prints the help or the version
/// and returns null. A wrong call is a UsageError.
Command* parse(const Commands& commands, std::span<char*> arguments);

std::unique_ptr<Command> threshold_command();
std::unique_ptr<Command> compare_command();
std::unique_ptr<Command> coherence_command();
std::unique_ptr<Command> genes_command();
std::unique_ptr<Command> terms_command();
std::unique_ptr<Command> info_command();
std::unique_ptr<Command> graph_command();
std::unique_ptr<Command> enrich_command();
std::unique_ptr<Command> reduce_command();
std::unique_ptr<Command> cluster_command();
std::unique_ptr<Command> embed_command();
std::unique_ptr<Command> ic_command();
std::unique_ptr<Command> measures_command();
std::unique_ptr<Command> index_command();

}  // namespace ontosim::cli
