#include "ontosim/model/provenance.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ontosim {
namespace {

struct AsText {
  std::string operator()(std::monostate /*unset*/) const { return "none"; }
  std::string operator()(bool on) const { return on ? "on" : "off"; }
  std::string operator()(const std::vector<std::string>& list) const {
    return list.empty() ? "none" : fmt::format("{}", fmt::join(list, ","));
  }
  std::string operator()(const auto& value) const { return fmt::format("{}", value); }
};

}  // namespace

std::string Setting::text() const { return std::visit(AsText{}, value); }

void Provenance::add(const Settings& more) {
  for (const Setting& setting : more) {
    const auto known = std::ranges::find(options, setting.name, &Setting::name);
    (known == options.end() ? options.emplace_back() : *known) = setting;
  }
}

}  // namespace ontosim
