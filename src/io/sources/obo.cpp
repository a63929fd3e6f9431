// A line is `tag: value {qualifiers} ! comment` (The OBO Flat File Format Guide, version 1.4).
#include <fmt/format.h>

#include <algorithm>

#include "io/sources/readers.hpp"

namespace ontosim {
namespace {

char unescaped(char c) { return c == 'n' || c == 't' || c == 'W' ? ' ' : c; }

// The text up to its comment and its trailing qualifiers, without escapes.
std::string plain_value(std::string_view raw) {
  if (std::ranges::none_of(raw, [](char c) { return c == '\\' || c == '!' || c == '{'; }))
    return std::string(raw);
  std::string value;
  for (std::size_t i = 0; i < raw.size(); ++i) {
    const bool starts_word = i == 0 || raw[i - 1] == ' ' || raw[i - 1] == '\t';
    if (raw[i] == '\\' && i + 1 < raw.size()) {
      value += unescaped(raw[++i]);
    } else if (starts_word && (raw[i] == '!' ||
                               (raw[i] == '{' && raw.substr(i, 64).find("=\"") != std::string_view::npos))) {
      break;
    } else {
      value += raw[i];
    }
  }
  return std::string(trim(value));
}

std::string quoted_value(std::string_view raw) {
  if (!raw.starts_with('"')) return plain_value(raw);
  std::string value;
  for (std::size_t i = 1; i < raw.size() && raw[i] != '"'; ++i) {
    value += raw[i] == '\\' && i + 1 < raw.size() ? unescaped(raw[++i]) : raw[i];
  }
  return value;
}

class OboParser {
 public:
  explicit OboParser(LineReader& lines) : lines_(lines) {}

  OntologyFile parse(Notes& notes) {
    for (std::string_view line; lines_.next(line);) {
      line = trim(line);
      if (line.empty() || line.front() == '!') continue;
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
    if (file_.terms.empty()) {
      throw InputError(
          fmt::format("{} holds no [Term]. An OBO file is needed, such as go-basic.obo.", lines_.name()));
    }
    dropped_.report(fmt::format("{}: ", file_name(lines_.name())), "edge", notes);
    return std::move(file_);
  }

 private:
  enum class Stanza { header, term, other };

  void start_stanza(std::string_view line) {
    end_stanza();
    if (line.find(']') == std::string_view::npos)
      lines_.fail("a stanza's name lacks its ']'. Is this a whole OBO file?");
    stanza_ = equal_folded(line.substr(0, 6), "[Term]") ? Stanza::term : Stanza::other;
    if (stanza_ == Stanza::term) file_.add_term(lines_.name());
  }

  void end_stanza() const {
    if (stanza_ == Stanza::term && file_.terms.back().id.empty())
      lines_.fail("the [Term] that ends here has no id. Give it one.");
  }

  void header_tag(std::string_view tag, std::string_view raw) {
    if (tag == "default-namespace") file_.default_namespace = plain_value(raw);
    if (tag == "ontology") file_.name = plain_value(raw);
    if (tag == "data-version") file_.version = short_version(plain_value(raw));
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

  void add_edge(std::string relation, std::string_view raw) {
    std::string parent = identifier(raw);
    if (raw.starts_with('{') && raw.find("gci_relation") != std::string_view::npos) {
      dropped_.add("dropped, true only under a condition (gci_relation)");
    } else {
      file_.terms.back().parents.push_back({std::move(relation), std::move(parent)});
    }
  }

  void term_tag(std::string_view tag, std::string_view raw) {
    TermRecord& term = file_.terms.back();
    if (tag == "id") {
      if (!term.id.empty()) lines_.fail("a second id in one stanza. Put [Term] on the line above.");
      term.id = identifier(raw);
    } else if (tag == "name") {
      term.name = plain_value(raw);
    } else if (tag == "namespace") {
      term.space = plain_value(raw);
    } else if (tag == "def") {
      term.definition = quoted_value(raw);
    } else if (tag == "is_a") {
      add_edge("is_a", raw);
    } else if (tag == "relationship") {
      std::string relation = relation_name(identifier(raw));
      add_edge(std::move(relation), raw);
    } else if (tag == "alt_id") {
      term.alternative_ids.push_back(identifier(raw));
    } else if (tag == "is_obsolete") {
      term.obsolete = equal_folded(plain_value(raw), "true");
    } else if (tag == "replaced_by") {
      term.replaced_by.push_back(identifier(raw));
    } else if (tag == "consider") {
      term.consider.push_back(identifier(raw));
    }
  }

  LineReader& lines_;
  OntologyFile file_;
  Stanza stanza_ = Stanza::header;
  Tally dropped_;
};

}  // namespace

OntologyFile read_obo(LineReader& lines, Notes& notes) { return OboParser(lines).parse(notes); }

}  // namespace ontosim
