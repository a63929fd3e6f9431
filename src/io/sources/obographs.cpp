// OBO Graphs JSON, streamed: ChEBI's is several hundred megabytes.
#include <fmt/format.h>

#include <array>
#include <deque>
#include <istream>

#include "base/limits.hpp"
#include "base/strings.hpp"
#include "base/tally.hpp"
#include "io/sources/readers.hpp"
#include "io/writers/json.hpp"

namespace ontosim {
namespace {

// http://purl.obolibrary.org/obo/GO_0005634 is GO:0005634, and .../chebi#has_role is has_role.
std::string compact_id(std::string_view iri) {
  if (iri.find("://") == std::string_view::npos) return std::string(iri);
  const auto last = std::find_if(iri.rbegin(), iri.rend(), [](char c) { return c == '/' || c == '#'; });
  std::string id(last.base(), iri.end());
  if (const std::size_t joint = id.rfind('_'); joint != std::string::npos && *last == '/') id[joint] = ':';
  return id;
}

class ReaderBuffer final : public std::streambuf {
 public:
  explicit ReaderBuffer(LineReader& lines) : lines_(lines) {}

  /// The line that the parser has reached.
  std::size_t line() const {
    return lines_before_ + static_cast<std::size_t>(std::count(eback(), gptr(), '\n'));
  }

 private:
  int_type underflow() override {
    lines_before_ = line();
    bytes_ = lines_.next_bytes();
    setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    return bytes_.empty() ? traits_type::eof() : traits_type::to_int_type(bytes_.front());
  }

  LineReader& lines_;
  std::string bytes_;
  std::size_t lines_before_ = 1;
};

class GraphParser final : public nlohmann::json_sax<Json> {
 public:
  explicit GraphParser(LineReader& lines)
      : source_(lines.name()), buffer_(lines), file_{OntologyBuilder(file_name(source_))} {}

  OntologyFile parse(Notes& notes) {
    std::istream stream(&buffer_);
    Json::sax_parse(stream, this);
    if (file_.terms.size() == 0)
      throw InputError(fmt::format(
          "{} holds no node of the type CLASS. OBO Graphs JSON is needed, such as go-basic.json.", source_));
    link_edges(notes);
    return std::move(file_);
  }

  bool null() override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }

  bool boolean(bool value) override {
    if (place() == Place::node_meta && key_ == "deprecated") node_.obsolete = value;
    return true;
  }

  bool key(string_t& name) override {
    key_.swap(name);
    return true;
  }

  bool string(string_t& value) override {
    if (!levels_.empty() && levels_.back().place == Place::subsets)
      node_links_.emplace_back(TermLink::subset, compact_id(value));
    if (std::string* target = target_of_string()) target->swap(value);
    return true;
  }

  bool start_object(std::size_t) override { return enter(place_within(), false); }
  bool start_array(std::size_t) override { return enter(place_within(), true); }

  bool end_array() override {
    levels_.pop_back();
    return true;
  }

  bool end_object() override {
    const Place left = place();
    levels_.pop_back();
    if (left == Place::node) end_node();
    if (left == Place::node_property) end_property();
    if (left == Place::synonym) node_synonyms_.emplace_back(object_, scope_in(compact_id(predicate_)));
    if (left == Place::graph_property && predicate_.ends_with("default-namespace"))
      file_.default_namespace = object_;
    if (left == Place::edge)
      edges_.push_back({texts_.keep(compact_id(subject_)), texts_.keep(compact_id(predicate_)),
                        texts_.keep(compact_id(object_))});
    if (left == Place::node_property || left == Place::graph_property || left == Place::synonym ||
        left == Place::edge)
      subject_ = predicate_ = object_ = "";
    return true;
  }

  bool parse_error(std::size_t, const std::string&, const nlohmann::detail::exception&) override {
    throw InputError(
        fmt::format("{}, line {}: the JSON is broken or cut off. Download or copy the file again.", source_,
                    buffer_.line()));
  }

 private:
  enum class Place {
    other,
    top,
    graph,
    graph_meta,
    graph_property,
    node,
    node_meta,
    definition,
    synonym,
    subsets,
    node_property,
    edge
  };

  struct Level {
    Place place;
    bool is_array;
  };

  Place place() const {
    return levels_.empty() || levels_.back().is_array ? Place::other : levels_.back().place;
  }

  std::string* target_of_string() {
    const std::string_view key = key_;
    switch (place()) {
      case Place::graph:
        return key == "id" ? &graph_id_ : nullptr;
      case Place::graph_meta:
        return key == "version" ? &file_.version : nullptr;
      case Place::node:
        if (key == "id") return &node_.id;
        if (key == "lbl") return &node_.name;
        return key == "type" ? &type_ : nullptr;
      case Place::definition:
        return key == "val" ? &node_.definition : nullptr;
      case Place::synonym:
      case Place::node_property:
      case Place::graph_property:
      case Place::edge:
        if (key == "sub") return &subject_;
        if (key == "pred") return &predicate_;
        return key == (place() == Place::edge ? "obj" : "val") ? &object_ : nullptr;
      default:
        return nullptr;
    }
  }

  // An array passes its place on to its members.
  Place place_within() const {
    struct Way {
      Place from;
      std::string_view key;
      Place to;
    };
    constexpr std::array kWays{Way{Place::top, "graphs", Place::graph},
                               Way{Place::graph, "meta", Place::graph_meta},
                               Way{Place::graph, "nodes", Place::node},
                               Way{Place::graph, "edges", Place::edge},
                               Way{Place::graph_meta, "basicPropertyValues", Place::graph_property},
                               Way{Place::node, "meta", Place::node_meta},
                               Way{Place::node_meta, "definition", Place::definition},
                               Way{Place::node_meta, "synonyms", Place::synonym},
                               Way{Place::node_meta, "subsets", Place::subsets},
                               Way{Place::node_meta, "basicPropertyValues", Place::node_property}};
    if (levels_.empty()) return Place::top;
    if (levels_.back().is_array) return levels_.back().place;
    for (const Way& way : kWays) {
      if (way.from == place() && way.key == key_) return way.to;
    }
    return Place::other;
  }

  bool enter(Place at, bool is_array) {
    if (levels_.size() == limits::kJsonDepth) {
      throw InputError(fmt::format(
          "{}, line {}: the JSON nests deeper than the limit of {} levels. Is this the right file?", source_,
          buffer_.line(), limits::kJsonDepth));
    }
    levels_.push_back({at, is_array});
    return true;
  }

  void end_property() {
    const auto link = [&](TermLink kind) { node_links_.emplace_back(kind, compact_id(object_)); };
    if (predicate_.ends_with("hasOBONamespace")) node_.space = object_;
    if (predicate_.ends_with("hasAlternativeId")) link(TermLink::alternative_id);
    if (predicate_.ends_with("#consider")) link(TermLink::consider);
    if (predicate_.ends_with("IAO_0100001") || predicate_ == "IAO:0100001") link(TermLink::replaced_by);
  }

  void end_node() {
    node_.id = compact_id(node_.id);
    if (type_ == "CLASS" && !node_.id.empty()) {
      for (const auto& [kind, id] : node_links_) file_.terms.link(file_.terms.size(), kind, id);
      for (const auto& [text, scope] : node_synonyms_)
        file_.terms.add_synonym(file_.terms.size(), text, scope);
      node_.move_to(file_.terms);
    } else {
      skipped_.add("skipped, as no class");
      node_.clear();
    }
    node_links_.clear();
    node_synonyms_.clear();
    type_.clear();
  }

  void link_edges(Notes& notes) {
    const std::string id = graph_id_.substr(graph_id_.rfind('/') + 1);
    file_.name = id.substr(0, id.find('.'));
    file_.version = short_version(file_.version);
    ViewMap<Index> by_id;
    by_id.reserve(file_.terms.size());
    for (Index record = 0; record < file_.terms.size(); ++record)
      by_id.emplace(file_.terms.id_of(record), record);
    Tally dropped;
    for (const auto& [child, relation, parent] : edges_) {
      if (const auto term = by_id.find(child); term != by_id.end()) {
        file_.terms.link(term->second, TermLink::parent, parent, relation_name(relation));
      } else {
        dropped.add("skipped, from no class");
      }
    }
    skipped_.report(file_name(source_) + ": ", "node", notes);
    dropped.report(file_name(source_) + ": ", "edge", notes);
  }

  std::string source_;
  ReaderBuffer buffer_;
  std::vector<Level> levels_;
  std::string key_;
  OntologyFile file_;
  std::string graph_id_;
  OpenTerm node_;
  std::vector<std::pair<TermLink, std::string>> node_links_;
  std::vector<std::pair<std::string, SynonymScope>> node_synonyms_;
  std::string type_;
  std::string subject_;
  std::string predicate_;
  std::string object_;
  TextStore texts_;
  std::deque<std::array<std::string_view, 3>> edges_;
  Tally skipped_;
};

}  // namespace

OntologyFile read_obographs(LineReader& lines, Notes& notes) { return GraphParser(lines).parse(notes); }

}  // namespace ontosim
