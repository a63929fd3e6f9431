// A threshold result as JSON. The same document is a saved calibration.
#include <fmt/format.h>

#include "base/message.hpp"
#include "io/files/input.hpp"
#include "io/writers/json.hpp"
#include "ontosim/io/json.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kThresholdsFormat = "ontosim-thresholds";
constexpr int kThresholdsVersion = 1;

Json json_of(const Summary& s) {
  return {{"pairs", s.count},
          {"mean", number_or_null(s.mean)},
          {"sd", number_or_null(std::sqrt(s.variance))},
          {"min", number_or_null(s.min)},
          {"lower_whisker", number_or_null(s.lower_whisker)},
          {"lower_hinge", number_or_null(s.lower_hinge)},
          {"median", number_or_null(s.median)},
          {"upper_hinge", number_or_null(s.upper_hinge)},
          {"upper_whisker", number_or_null(s.upper_whisker)},
          {"max", number_or_null(s.max)},
          {"outliers", s.outliers}};
}

Setting::Value value_of(const Json& json) {
  if (json.is_null()) return {};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_unsigned()) return json.get<std::uint64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  return json.get<std::vector<std::string>>();
}

Calibration calibration_in(const Json& json, const std::string& name) {
  if (!json.is_object() || json.value("format", "") != kThresholdsFormat) {
    throw InputError(message("{} holds no thresholds. {} saves them.", name, command_named("threshold")));
  }
  if (json.at("format_version") != kThresholdsVersion) {
    throw InputError(
        fmt::format("{} has format version {}, and this program reads version {}. Upgrade ontosim.", name,
                    dump(json.at("format_version")), kThresholdsVersion));
  }
  if (json.at("threshold").is_null())
    throw InputError(fmt::format("{} has no threshold, as its groups gave none. Calibrate on others.", name));
  const Json& release = json.at("release");
  if (release.is_null())
    throw InputError(
        message("{} was made from another tool's scores, so it cannot judge these. Use {} with its threshold "
                "if the two agree.",
                name, option("min")));
  const auto number = [&](const char* key) {
    return json.at(key).is_null() ? NAN : json.at(key).get<double>();
  };
  const auto text = [&](const char* key) {
    return release.at(key).is_null() ? "" : release.at(key).get<std::string>();
  };
  Calibration calibration{name,
                          number("threshold"),
                          number("particularity_threshold"),
                          number("random_pair_share"),
                          {text("ontology"), text("annotations"), text("taxa"), text("fingerprint")}};
  for (const auto& [key, value] : json.at("options").items())
    calibration.settings.push_back({key, value_of(value)});
  return calibration;
}

}  // namespace

std::string to_json(const ThresholdResult& result, const Provenance& provenance) {
  const PermutationTest& permutation = result.permutation;
  Json json{{"format", kThresholdsFormat},
            {"format_version", kThresholdsVersion},
            {"threshold", result.refusal.empty() ? Json(result.best.threshold) : Json()},
            {"refusal", text_or_null(result.refusal)},
            {"tau_n", number_or_null(result.similar.min)},
            {"tau_s", number_or_null(result.dissimilar.max)},
            {"tau_n_whisker", number_or_null(result.similar.lower_whisker)},
            {"tau_s_whisker", number_or_null(result.dissimilar.upper_whisker)},
            {"overlap", result.overlap},
            {"false_negative_rate", number_or_null(result.best.false_negative_rate)},
            {"false_positive_rate", number_or_null(result.best.false_positive_rate)},
            {"auc", number_or_null(result.auc)},
            {"similar_pairs", result.similar.count},
            {"dissimilar_pairs", result.dissimilar.count},
            {"genes_given", result.similarity ? Json(result.genes_given) : Json()},
            {"genes_used", result.similarity ? Json(result.genes_used) : Json()},
            {"groups", result.groups},
            {"welch",
             {{"t", number_or_null(result.welch.t)},
              {"df", number_or_null(result.welch.df)},
              {"p", number_or_null(result.welch.p)}}},
            {"permutation",
             {{"p", number_or_null(permutation.p)},
              {"draws", permutation.draws},
              {"exact", permutation.exact},
              {"smallest_p", number_or_null(permutation.smallest_p)},
              {"required", result.needs_permutation()}}},
            {"interval",
             {{"low", number_or_null(result.interval.low)},
              {"high", number_or_null(result.interval.high)},
              {"draws", result.interval.draws}}},
            {"random_pair_share", number_or_null(result.random_pair_share)},
            {"chance_by_depth", json_of(chance_table(result))},
            {"particularity_threshold", number_or_null(result.particularity.threshold)},
            {"uninformative_share", number_or_null(result.particularity.uninformative)},
            {"similar", json_of(result.similar)},
            {"dissimilar", json_of(result.dissimilar)},
            {"ranking", json_of(ranking_table(result))},
            {"left_out", json_of(left_out_table(result))},
            {"distributions", json_of(distribution_table(result))},
            {"tests", has_few_tests(result) ? json_of(test_table(result)) : Json()},
            {"missing", json_of(result.missing)}};
  return document(provenance, std::move(json));
}

Calibration read_calibration(const std::string& path) {
  constexpr std::size_t kLargest = std::size_t{1} << 30;
  Input input(path);
  return parse_calibration(input.read_all(kLargest), input.name());
}

Calibration parse_calibration(const std::string& json, const std::string& name) {
  constexpr int kDeepest = 16;
  const auto shallow = [&](int depth, Json::parse_event_t, Json&) {
    if (depth > kDeepest)
      throw InputError(
          fmt::format("{} nests deeper than saved thresholds do. Is this the right file?", name));
    return true;
  };
  try {
    return calibration_in(Json::parse(json, shallow), name);
  } catch (const Json::exception& error) {
    const std::string_view detail = error.what();
    throw InputError(message("{} is not a whole file of thresholds ({}). {} saves one.", name,
                             detail.substr(0, detail.find_first_of(":;")).substr(detail.find(' ') + 1),
                             command_named("threshold")));
  }
}

}  // namespace ontosim
