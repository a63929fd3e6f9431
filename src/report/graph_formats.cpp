#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/strings.hpp"
#include "ontosim/report/drawings.hpp"
#include "ontosim/tabulate/tables.hpp"
#include "report/svg.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kGivenStyle = R"(fillcolor="#BFE3F7")";
constexpr std::string_view kMinimumStyle = R"(color="#D55E00", penwidth=3, peripheries=2)";
constexpr std::string_view kDisjunctiveStyle = R"(color="#E69F00", penwidth=3)";

// In a DOT string, a backslash starts an escape and an ampersand an entity.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : utf8(code_points(text))) {
    if (c == '"' || c == '\\') safe += '\\';
    safe += c == '&' ? "&amp;" : std::string(1, c);
  }
  return safe;
}

std::string wrapped(std::string_view text) {
  constexpr std::size_t kWidth = 22;
  std::string lines;
  std::size_t length = 0;
  for (const std::string_view word : split_list(text, ' ')) {
    const bool fits = length + word.size() < kWidth;
    if (length > 0) lines += fits ? " " : "\\n";
    length = (fits ? length : 0) + word.size() + 1;
    lines += escaped(word);
  }
  return lines;
}

// Each differs in its line or its arrow as well as in its colour.
std::string style_of(const std::string& relation) {
  const auto style = [](std::string_view ink, std::string_view line, std::string_view arrow) {
    return fmt::format(R"(color="{}", style={}, arrowhead={})", ink, line, arrow);
  };
  if (relation == "is_a") return style(colour::kInk, "solid", "normal");
  if (relation == "part_of") return style(colour::kBlue, "dashed", "normal");
  if (relation == "regulates") return style(colour::kPurple, "dashed", "odot");
  if (relation == "positively_regulates") return style(colour::kGreen, "dashed", "empty");
  if (relation == "negatively_regulates") return style(colour::kVermilion, "dashed", "tee");
  return fmt::format(R"({}, label="{}")", style(colour::kGrey, "dotted", "normal"), escaped(relation));
}

std::string node_line(const GraphTerm& term) {
  std::string label = fmt::format("{}\\n{}", escaped(term.id), wrapped(term.name));
  std::vector<std::string> genes = term.given_by;
  std::erase(genes, term.id);
  if (!genes.empty()) label += "\\n" + wrapped("[" + listed(genes, 4) + "]");
  std::string line = fmt::format(R"(  "{}" [label="{}")", escaped(term.id), label);
  if (!term.given_by.empty()) line += fmt::format(", {}", kGivenStyle);
  if (term.disjunctive)
    line += fmt::format(", {}", term.minimum_subsumer ? kMinimumStyle : kDisjunctiveStyle);
  return line + "];\n";
}

std::string legend_of(const AncestorGraph& graph) {
  std::string text = "  subgraph cluster_key {\n    label=\"Key\"; color=\"#BBBBBB\";\n";
  text += fmt::format("    \"key given\" [label=\"given term\", {}];\n", kGivenStyle);
  std::string below = "key given";
  const auto stack = [&](const std::string& name, const std::string& node_style,
                         const std::string& edge_style) {
    text += fmt::format("    \"{0}\" [{1}];\n    \"{2}\" -> \"{0}\" [{3}];\n", name, node_style, below,
                        edge_style);
    below = name;
  };
  if (std::ranges::any_of(graph.terms, &GraphTerm::disjunctive)) {
    stack("key minimum", fmt::format(R"(label="minimum\nsubsumer", {})", kMinimumStyle), "style=invis");
    stack("key disjunctive", fmt::format(R"(label="other disjunctive\nancestor", {})", kDisjunctiveStyle),
          "style=invis");
  }
  std::set<std::string> relations;
  for (const GraphEdge& edge : graph.edges) relations.insert(edge.relation);
  for (const std::string& relation : relations) {
    stack("key " + escaped(relation), fmt::format(R"(label="{}", shape=plaintext)", escaped(relation)),
          style_of(relation) + R"(, label="")");
  }
  return text + "  }\n";
}

constexpr const char* kGraphmlNamespace = "http://graphml.graphdrawing.org/xmlns";
constexpr const char* kXmlDeclaration = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

void add_keys(pugi::xml_node root, const Table& table, std::size_t first, const char* domain) {
  for (const Column& column : std::span(table.columns).subspan(first)) {
    const char* number = column.kind == ColumnKind::count ? "int" : "double";
    add_element(root, "key",
                {{"id", column.name},
                 {"for", domain},
                 {"attr.name", column.name},
                 {"attr.type", column.kind == ColumnKind::text ? "string" : number}});
  }
}

void add_data(pugi::xml_node element, const Table& table, std::size_t first, std::size_t row) {
  for (const Column& column : std::span(table.columns).subspan(first)) {
    const bool missing =
        column.kind == ColumnKind::text ? column.text(row).empty() : std::isnan(column.number(row));
    if (!missing) add_element(element, "data", {{"key", column.name}}, format_cell(column, row));
  }
}

}  // namespace

std::string to_dot(const AncestorGraph& graph) {
  std::string text =
      "digraph ancestors {\n  rankdir=BT; fontname=Arial; fontsize=11; nodesep=0.2; ranksep=0.35;\n"
      "  node [shape=box, style=\"rounded,filled\", fillcolor=white, fontname=Arial, fontsize=11];\n"
      "  edge [fontname=Arial, fontsize=11];\n";
  for (const GraphTerm& term : graph.terms) text += node_line(term);
  for (const auto& [child, parent, relation] : graph.edges) {
    text += fmt::format("  \"{}\" -> \"{}\" [tooltip=\"{}\", {}];\n", escaped(graph.terms[child].id),
                        escaped(graph.terms[parent].id), escaped(relation), style_of(relation));
  }
  return text + legend_of(graph) + "}\n";
}

std::string to_graphml(const AncestorGraph& graph) {
  const Table terms = term_table(graph);
  const Table edges = edge_table(graph);
  const auto id_of = [&](std::size_t term) { return utf8(code_points(graph.terms[term].id)); };
  pugi::xml_document document;
  const pugi::xml_node root = add_element(document, "graphml", {{"xmlns", kGraphmlNamespace}});
  add_keys(root, terms, 1, "node");
  add_keys(root, edges, 2, "edge");
  const pugi::xml_node body = add_element(root, "graph", {{"id", "ancestors"}, {"edgedefault", "directed"}});
  for (std::size_t i = 0; i < terms.rows; ++i)
    add_data(add_element(body, "node", {{"id", id_of(i)}}), terms, 1, i);
  for (std::size_t i = 0; i < edges.rows; ++i) {
    add_data(add_element(body, "edge",
                         {{"source", id_of(graph.edges[i].child)}, {"target", id_of(graph.edges[i].parent)}}),
             edges, 2, i);
  }
  return kXmlDeclaration + serialise(root);
}

std::string to_graphml(const Items& rows, const Items& columns, std::span<const ScoredPair> pairs,
                       const Table& table) {
  pugi::xml_document document;
  const pugi::xml_node root = add_element(document, "graphml", {{"xmlns", kGraphmlNamespace}});
  add_element(root, "key", {{"id", "name"}, {"for", "node"}, {"attr.name", "name"}, {"attr.type", "string"}});
  add_keys(root, table, 2, "edge");
  const pugi::xml_node body =
      add_element(root, "graph", {{"id", "similarity"}, {"edgedefault", "undirected"}});
  Interner nodes;
  const auto add_nodes = [&](const Items& items) {
    std::vector<Index> numbers;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::size_t known = nodes.strings().size();
      numbers.push_back(nodes(utf8(code_points(items.labels[i]))));
      if (numbers.back() < known) continue;
      add_element(add_element(body, "node", {{"id", nodes.strings().back()}}), "data", {{"key", "name"}},
                  items.caption(i));
    }
    return numbers;
  };
  const std::vector<Index> of_rows = add_nodes(rows);
  const std::vector<Index> of_columns = add_nodes(columns);
  std::set<std::pair<Index, Index>> edges;
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    const Index a = of_rows[pairs[i].pair.a];
    const Index b = of_columns[pairs[i].pair.b];
    if (std::isnan(pairs[i].score) || !edges.emplace(std::min(a, b), std::max(a, b)).second) continue;
    add_data(add_element(body, "edge", {{"source", nodes.strings()[a]}, {"target", nodes.strings()[b]}}),
             table, 2, i);
  }
  return kXmlDeclaration + serialise(root);
}

}  // namespace ontosim
