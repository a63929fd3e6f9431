#include "base/tally.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"

namespace ontosim {

void Tally::add(std::string_view cause, std::string_view example, std::size_t count) {
  if (count == 0) return;
  auto entry = std::ranges::find(entries_, cause, &Entry::cause);
  if (entry == entries_.end()) entry = entries_.insert(entry, {.cause = std::string(cause)});
  entry->count += count;
  if (example.empty() || std::ranges::find(entry->examples, example) != entry->examples.end()) return;
  if (entry->examples.size() < most_examples_) {
    entry->examples.emplace_back(example);
  } else {
    entry->more_examples = true;
  }
}

void Tally::report(std::string_view prefix, std::string_view noun, Notes& notes) const {
  for (const Entry& entry : entries_) {
    notes.push_back(fmt::format("{}{} {}{}{}{}", prefix, counted(entry.count, noun), entry.cause,
                                entry.examples.empty() ? "" : ": ", listed(entry.examples, most_examples_),
                                entry.more_examples ? ", ..." : ""));
  }
}

}  // namespace ontosim
