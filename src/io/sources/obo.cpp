// A line is `tag: value {qualifiers} ! comment` (The OBO Flat File Format Guide, version 1.4).
#include <fmt/format.h>

#include <algorithm>

#include "base/limits.hpp"
#include "io/sources/readers.hpp"

namespace ontosim {
namespace {

char unescaped(char c) { return c == 'n' || c == 't' || c == 'W' ? ' ' : c; }

// "{source=x}", but not the braces of a chemical's name.
bool starts_qualifiers(std::string_view text) {
  const std::size_t sign = text.substr(0, 64).find('=');
  return text.starts_with('{') && sign != std::string_view::npos &&
         std::ranges::all_of(text.substr(1, sign - 1), [](char c) {
           return is_alphanumeric(c) || std::string_view("_:-./# ").find(c) != std::string_view::npos;
         });
}

// Sets `value` to the text up to its comment and its trailing qualifiers, without escapes.
void plain_value(std::string_view raw, std::string& value) {
  const auto lacks = [&](char c) { return raw.find(c) == std::string_view::npos; };
  if (lacks('\\') && lacks('!') && lacks('{')) {
    value = raw;
    return;
  }
  value.clear();
  for (std::size_t i = 0; i < raw.size(); ++i) {
    const bool starts_word = i == 0 || raw[i - 1] == ' ' || raw[i - 1] == '\t';
    if (raw[i] == '\\' && i + 1 < raw.size()) {
      value += unescaped(raw[++i]);
    } else if (starts_word && (raw[i] == '!' || starts_qualifiers(raw.substr(i)))) {
      break;
    } else {
      value += raw[i];
    }
  }
  value = std::string(trim(value));
}

// Sets `value` to the text in quotes, and returns what follows it.
std::string_view quoted_value(std::string_view raw, std::string& value) {
  if (!raw.starts_with('"')) {
    plain_value(raw, value);
    return {};
  }
  std::size_t end = std::min(raw.find('"', 1), raw.size());
  value = raw.substr(1, end - 1);
  if (value.find('\\') != std::string::npos) {
    value.clear();
    for (end = 1; end < raw.size() && raw[end] != '"'; ++end)
      value += raw[end] == '\\' && end + 1 < raw.size() ? unescaped(raw[++end]) : raw[end];
  }
  return trim(raw.substr(std::min(end + 1, raw.size())));
}

bool is_never(std::string_view qualifiers) {
  if (!qualifiers.starts_with('{')) return false;
  std::string plain = folded(qualifiers.substr(1, qualifiers.find('}') - 1));
  std::erase_if(plain, [](char c) { return c == '"' || c == ' '; });
  return std::ranges::any_of(split_list(plain, ','), [](std::string_view one) {
    return one == "cardinality=0" || one == "maxcardinality=0";
  });
}

class OboParser {
 public:
  explicit OboParser(LineReader& lines) : lines_(lines), file_{OntologyBuilder(file_name(lines.name()))} {}

  OntologyFile parse(Notes& notes) {
    for (std::string_view line; lines_.next(line);) {
      line = trim(line);
      if (line.empty() || line.front() == '!') continue;
      line = with_continuations(line);
      if (line.front() == '[') {
        start_stanza(line);
      } else if (const std::size_t colon = line.find(':'); colon == std::string_view::npos) {
        lines_.fail(
            fmt::format("expected 'tag: value', but found {}. Is this a whole OBO file?", in_quotes(line)));
      } else if (stanza_ == Stanza::header) {
        header_tag(trim(line.substr(0, colon)), trim(line.substr(colon + 1)));
      } else if (stanza_ == Stanza::term) {
        term_tag(trim(line.substr(0, colon)), trim(line.substr(colon + 1)));
      }
    }
    end_stanza();
    if (file_.terms.size() == 0) {
      throw InputError(
          fmt::format("{} holds no [Term]. An OBO file is needed, such as go-basic.obo.", lines_.name()));
    }
    dropped_.report(fmt::format("{}: ", file_name(lines_.name())), "edge", notes);
    return std::move(file_);
  }

 private:
  enum class Stanza { header, term, other };

  // OBO 1.2 lets a line go on after a backslash.
  std::string_view with_continuations(std::string_view line) {
    const auto goes_on = [](std::string_view text) {
      return text.ends_with('\\') && !text.ends_with("\\\\");
    };
    if (!goes_on(line) || line.size() == 1) return line;
    joined_ = line;
    while (goes_on(joined_) && joined_.size() < limits::kLineBytes && lines_.next(line))
      joined_.replace(joined_.size() - 1, 1, line);
    return trim(joined_);
  }

  void start_stanza(std::string_view line) {
    end_stanza();
    if (line.find(']') == std::string_view::npos)
      lines_.fail("a stanza's name lacks its ']'. Is this a whole OBO file?");
    stanza_ = equal_folded(line.substr(0, 6), "[Term]") ? Stanza::term : Stanza::other;
  }

  void end_stanza() {
    if (stanza_ != Stanza::term) return;
    if (term_.id.empty()) lines_.fail("the [Term] that ends here has no id. Give it one.");
    term_.move_to(file_.terms);
  }

  void header_tag(std::string_view tag, std::string_view raw) {
    if (tag == "default-namespace") plain_value(raw, file_.default_namespace);
    if (tag == "ontology") plain_value(raw, file_.name);
    if (tag == "data-version") {
      plain_value(raw, value_);
      file_.version = short_version(value_);
    }
  }

  // Takes the first word off `raw`.
  std::string identifier(std::string_view& raw) const {
    const auto end = static_cast<std::size_t>(
        std::ranges::find_if(raw, [](char c) { return c == ' ' || c == '\t' || c == '!' || c == '{'; }) -
        raw.begin());
    if (end == 0) lines_.fail("an identifier is missing. Complete or remove the line.");
    std::string word(raw.substr(0, end));
    std::erase(word, '\\');
    raw = trim(raw.substr(end));
    return word;
  }

  void link(TermLink kind, std::string_view raw, std::string_view relation = {}) {
    const std::string id = identifier(raw);
    if (kind == TermLink::parent && raw.starts_with('{') &&
        raw.find("gci_relation") != std::string_view::npos) {
      dropped_.add("dropped, true only under a condition (gci_relation)");
    } else if (kind == TermLink::parent && is_never(raw)) {
      dropped_.add("dropped, with a cardinality of 0");
    } else {
      file_.terms.link(file_.terms.size(), kind, id, relation);
    }
  }

  void term_tag(std::string_view tag, std::string_view raw) {
    if (tag == "id") {
      if (!term_.id.empty()) lines_.fail("a second id in one stanza. Put [Term] on the line above.");
      term_.id = identifier(raw);
    } else if (tag == "name") {
      plain_value(raw, term_.name);
    } else if (tag == "namespace") {
      plain_value(raw, term_.space);
    } else if (tag == "def") {
      quoted_value(raw, term_.definition);
    } else if (tag == "synonym") {
      const SynonymScope scope = scope_in(quoted_value(raw, value_));
      file_.terms.add_synonym(file_.terms.size(), value_, scope);
    } else if (tag == "subset" && !raw.empty()) {
      link(TermLink::subset, raw);
    } else if (tag == "is_a") {
      link(TermLink::parent, raw, "is_a");
    } else if (tag == "relationship") {
      const std::string relation = identifier(raw);
      link(TermLink::parent, raw, relation_name(relation));
    } else if (tag == "alt_id") {
      link(TermLink::alternative_id, raw);
    } else if (tag == "is_obsolete") {
      plain_value(raw, value_);
      term_.obsolete = equal_folded(value_, "true");
    } else if (tag == "replaced_by") {
      link(TermLink::replaced_by, raw);
    } else if (tag == "consider") {
      link(TermLink::consider, raw);
    }
  }

  LineReader& lines_;
  OntologyFile file_;
  OpenTerm term_;
  std::string value_;
  std::string joined_;
  Stanza stanza_ = Stanza::header;
  Tally dropped_;
};

}  // namespace

OntologyFile read_obo(LineReader& lines, Notes& notes) { return OboParser(lines).parse(notes); }

}  // namespace ontosim
