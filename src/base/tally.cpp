#include "base/tally.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"

namespace ontosim {

// This runs for millions of rows, so it makes no message for a cause that it knows.
void Tally::add(std::string_view cause, std::string_view example, std::size_t count) {
  for (Entry& entry : entries_) {
    const auto* words = std::get_if<std::string>(&entry.cause.parts().front());
    if (words != nullptr && *words == cause) return count_in(entry, example, count);
  }
  add(NoteKind::count, cause, example, count);
}

void Tally::add(NoteKind kind, const Message& cause, std::string_view example, std::size_t count) {
  if (count == 0) return;
  const auto known = std::ranges::find(entries_, cause, &Entry::cause);
  count_in(known == entries_.end() ? entries_.emplace_back(Entry{kind, cause}) : *known, example, count);
}

void Tally::count_in(Entry& entry, std::string_view example, std::size_t count) const {
  entry.count += count;
  if (example.empty() || std::ranges::find(entry.examples, example) != entry.examples.end()) return;
  if (entry.examples.size() < most_examples_) {
    entry.examples.emplace_back(example);
  } else {
    entry.more_examples = true;
  }
}

void Tally::report(std::string_view prefix, std::string_view noun, Notes& notes) const {
  for (const Entry& entry : entries_) {
    notes.push_back({entry.kind,
                     message("{}{} {}{}{}{}", prefix, counted(entry.count, noun), entry.cause,
                             entry.examples.empty() ? "" : ": ", listed(entry.examples, most_examples_),
                             entry.more_examples ? ", ..." : ""),
                     entry.count, entry.examples});
  }
}

}  // namespace ontosim
