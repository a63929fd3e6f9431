// Prints every command's options as JSON, with their help in Python's and in R's terms.
#include <iostream>
#include <nlohmann/json.hpp>

#include "../../python/wording.hpp"
#include "../../r/src/wording.hpp"
#include "ontosim/command/help.hpp"

namespace ontosim {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const OptionHelp& option) {
  Json json{{"keyword", option.keyword},
            {"type", name_of(option.type)},
            {"takes_several", option.count != OptionCount::one},
            {"section", name_of(option.section)},
            {"is_argument", option.is_argument},
            {"choices", Choices{{}, option.choices}.names()},
            {"default", nullptr},
            {"python_help", option.describe().text(python::kWording)},
            {"r_help", option.describe().text(r::kWording)}};
  std::visit(
      [&]<class T>(const T& value) {
        if constexpr (!std::is_same_v<T, std::monostate>) json["default"] = value;
      },
      option.default_value);
  return json;
}

}  // namespace
}  // namespace ontosim

int main() try {
  ontosim::Json all;
  for (const ontosim::CommandHelp& command : ontosim::commands()) {
    for (const ontosim::OptionHelp& option : ontosim::options_of(command.name))
      all[command.name].push_back(ontosim::json_of(option));
  }
  std::cout << all.dump(1) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
