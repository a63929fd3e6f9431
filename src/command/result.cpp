#include "ontosim/command/result.hpp"

#include "base/strings.hpp"
#include "command/collectors.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

template <class Parts>
std::vector<std::string> part_names(const Parts& parts) {
  std::vector<std::string> names;
  names.reserve(parts.size());
  for (const auto& [name, make] : parts) names.push_back(name);
  return names;
}

template <class Parts>
const auto& part_named(const std::string& name, const Parts& parts) {
  const auto part = parts.find(name);
  if (part == parts.end()) throw UsageError(fmt::format("this result has no {}.", in_quotes(name)));
  return part->second;
}

}  // namespace

std::vector<std::string> Result::table_names() const { return part_names(tables_); }

ResultTable Result::table(const std::string& name) const {
  return command::collect(part_named(name, tables_)());
}

std::vector<std::string> Result::document_names() const { return part_names(documents_); }

std::string Result::document(const std::string& name) const {
  return part_named(name, documents_)(provenance);
}

Report Result::report(const RowChoice& rows) const {
  if (!has_report()) throw UsageError("this result has no report.");
  if (!rows) return report_(provenance, rows, execution_);
  Provenance filtered = provenance;
  filtered.notes.push_back(
      description(fmt::format("the result was filtered afterwards, to {}", counted(rows->size(), "row"))));
  return report_(filtered, rows, execution_);
}

}  // namespace ontosim
