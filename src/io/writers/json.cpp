#include "io/writers/json.hpp"

#include "base/strings.hpp"
#include "ontosim/io/json.hpp"

namespace ontosim {
namespace {

// Raised when a member of any result goes, or changes its meaning.
constexpr int kResultVersion = 1;

Json json_of(const Relative& relative) {
  Json json{{"id", relative.id}, {"name", relative.name}};
  if (!relative.branch.empty())
    json.update({{"branch", relative.branch}, {"ic", number_or_null(relative.ic)}});
  return json;
}

}  // namespace

std::string dump(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace); }

std::string document(const Provenance& provenance, Json result) {
  if (!result.contains("format"))
    result.update({{"format", "ontosim-" + provenance.command}, {"format_version", kResultVersion}});
  result["version"] = version();
  result["command"] = provenance.command;
  result["release"] = nullptr;
  if (const auto& release = provenance.release) {
    result["release"] = {{"ontology", release->ontology},
                         {"annotations", text_or_null(release->annotations)},
                         {"taxa", text_or_null(release->taxa)},
                         {"fingerprint", release->fingerprint},
                         {"bundled", release->bundled},
                         {"name", text_or_null(release->name)},
                         {"date", text_or_null(release->date)},
                         {"doi", text_or_null(release->doi)},
                         {"annotation_date", text_or_null(release->annotation_date)}};
  }
  Json& options = result["options"] = Json::object();
  for (const Setting& setting : provenance.options) options[setting.name] = json_of(setting.value);
  result["notes"] = texts_of(provenance.notes, provenance.wording);
  return dump(result) + "\n";
}

Json json_of(double value, ColumnKind kind) {
  if (!std::isfinite(value)) return nullptr;
  if (kind == ColumnKind::count) return std::llround(value);
  return kind == ColumnKind::from_log ? std::exp(value) : value;
}

Json json_of(const Setting::Value& value) {
  return std::visit(
      []<class T>(const T& given) -> Json {
        if constexpr (std::is_same_v<T, std::monostate>) {
          return nullptr;
        } else {
          return given;
        }
      },
      value);
}

Json json_of(const Table& plain) {
  const Table table = with_logarithms(plain);
  Json rows = Json::array();
  for (std::size_t i = 0; i < table.rows; ++i) {
    Json& row = rows.emplace_back(Json::object());
    for (const Column& column : table.columns) {
      row[column.name] = column.kind == ColumnKind::text ? text_or_null(column.text(i))
                                                         : json_of(column.number(i), column.kind);
    }
  }
  return rows;
}

Json json_of(std::span<const MissingItem> missing) { return json_of(missing_table(missing)); }

std::string to_json(const Provenance& provenance) { return document(provenance, Json::object()); }

std::string to_json(const InfoResult& result, const Provenance& provenance) {
  Json items = Json::array();
  for (const ItemInfo& item : result.items) {
    Json& json = items.emplace_back(Json{{"query", item.label}, {"kind", noun_of(item.kind)}});
    json.update(json_of(item.self));
    json["description"] = text_or_null(item.description);
    if (item.kind == ItemKind::term) {
      json.update({{"obsolete", item.obsolete}, {"synonyms", Json::array()}, {"slims", item.slims}});
      for (const auto& [text, scope] : item.synonyms)
        json["synonyms"].push_back({{"text", text}, {"scope", text_or_null(scope)}});
    }
    for (const auto& [role, members] : item.relatives) {
      Json& list = json[name_of(role)] = Json::array();
      for (const Relative& member : members) {
        Json& entry = list.emplace_back(json_of(member));
        if (!member.links.empty())
          entry[role == Role::terms || role == Role::genes ? "evidence" : "relations"] = member.links;
      }
    }
  }
  return document(provenance, {{"items", items}, {"missing", json_of(result.missing)}});
}

std::string to_json(const Comparison& comparison, const Provenance& provenance) {
  const auto& [a, b] = comparison.sides;
  Json thresholds;
  if (const auto& used = comparison.calibration) {
    thresholds = {{"source", used->source},
                  {"similarity", number_or_null(used->threshold)},
                  {"particularity", number_or_null(used->particularity_threshold)},
                  {"random_pair_share", number_or_null(used->random_pair_share)}};
  }
  return document(provenance, {{"a", a.label},
                               {"b", b.label},
                               {"similarity", number_or_null(comparison.similarity)},
                               {"particularity_a", number_or_null(a.particularity)},
                               {"particularity_b", number_or_null(b.particularity)},
                               {"pattern", text_or_null(comparison.pattern)},
                               {"verdict", text_or_null(comparison.verdict)},
                               {"p_value", number_or_null(comparison.p_value)},
                               {"relatedness", number_or_null(comparison.relatedness)},
                               {"judged_by", comparison.judges_similarity ? "similarity" : "relatedness"},
                               {"shared", comparison.what_they_share()},
                               {"shared_terms", json_of(shared_table(comparison))},
                               {"thresholds", thresholds},
                               {"assigned", comparison.assigned},
                               {"matches", json_of(match_table(comparison))},
                               {"particular_terms", json_of(particular_table(comparison))},
                               {"missing", json_of(comparison.missing)}});
}

std::string to_json(const AncestorGraph& graph, const Provenance& provenance) {
  Json terms = Json::array();
  for (const GraphTerm& term : graph.terms) {
    terms.push_back({{"id", term.id},
                     {"name", term.name},
                     {"ic", number_or_null(term.ic)},
                     {"given_by", term.given_by},
                     {"minimum_subsumer", term.minimum_subsumer},
                     {"disjunctive", term.disjunctive}});
  }
  return document(
      provenance,
      {{"nodes", terms}, {"edges", json_of(edge_table(graph))}, {"missing", json_of(graph.missing)}});
}

std::string to_json(const Clustering& clustering, const Provenance& provenance) {
  Json by_chance;
  if (const auto& chance = clustering.by_chance)
    by_chance = {{"lists", chance->lists},
                 {"clusters", number_or_null(chance->clusters)},
                 {"share", number_or_null(chance->share)}};
  return document(provenance, {{"mean_silhouette", number_or_null(clustering.mean_silhouette)},
                               {"by_chance", by_chance},
                               {"clusters", json_of(cluster_table(clustering))},
                               {"members", json_of(member_table(clustering))},
                               {"missing", json_of(clustering.items.missing)}});
}

}  // namespace ontosim
