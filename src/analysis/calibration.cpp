#include "ontosim/analysis/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

std::string text_of(const Settings& settings, const std::string& name) {
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found != settings.end() ? found->text() : Setting{}.text();
}

}  // namespace

std::string Calibration::pattern(float similarity, float particularity_a, float particularity_b) const {
  if (std::isnan(similarity + particularity_a + particularity_b + particularity_threshold)) return {};
  const auto sign = [](float value, double least) { return value >= least_reaching(least) ? '+' : '-'; };
  return {sign(similarity, threshold), ' ', sign(particularity_a, particularity_threshold), ' ',
          sign(particularity_b, particularity_threshold)};
}

std::string verdict(const std::string& pattern, const std::string& a, const std::string& b) {
  if (pattern == "+ - -") return "similar, and neither has a function of its own";
  if (pattern == "+ + -" || pattern == "+ - +")
    return fmt::format("similar, and {} has a particular function", pattern[2] == '+' ? a : b);
  if (pattern == "- + +") return "different, each with its own functions";
  if (pattern == "- + -" || pattern == "- - +")
    return fmt::format("different, and only {} is particular", pattern[2] == '+' ? a : b);
  if (pattern == "+ + +") return "uninformative: the score is high, yet each has much of its own";
  if (pattern == "- - -") return "uninformative: the score is low, yet neither has much of its own";
  return {};
}

Calibration calibration_of(const ThresholdResult& result, std::string source) {
  if (!result.refusal.empty())
    throw InputError(fmt::format("{}: no threshold, as {}.", source, result.refusal));
  if (!result.similarity) throw UsageError("another tool's scores cannot calibrate these.");
  return {std::move(source),
          result.best.threshold,
          result.particularity.threshold,
          result.random_pair_share,
          result.similarity->model().data().release(),
          result.similarity->settings()};
}

void require_fit(const Calibration& calibration, const Similarity& similarity) {
  std::vector<std::string> differences;
  const Release release = similarity.model().data().release();
  if (release.fingerprint != calibration.release.fingerprint) {
    differences.push_back(fmt::format("other data ({}; fingerprint {} there and {} here)",
                                      calibration.release.describe(), calibration.release.fingerprint,
                                      release.fingerprint));
  }
  for (const Setting& setting : similarity.settings()) {
    const std::string there = text_of(calibration.settings, setting.name);
    if (there != setting.text())
      differences.push_back(fmt::format("{} {} (here {})", setting.option(), there, setting.text()));
  }
  if (differences.empty()) return;
  throw InputError(
      fmt::format("{} does not fit this run: it was made with {}. Use the same options, or calibrate again.",
                  calibration.source, listed(differences)));
}

std::optional<Calibration> default_calibration(const Similarity& similarity, const Groups& families,
                                               std::uint64_t seed, const Execution& execution, Notes& notes) {
  constexpr std::string_view kWayOut =
      "Run `ontosim threshold GROUPS -o thresholds.json` on genes known to be alike, then add --thresholds "
      "thresholds.json";
  if (similarity.model().data().release().taxa != "9606" ||
      similarity.model().options().branches != std::vector<std::string>{"BP"}) {
    notes.push_back(
        fmt::format("no verdict: the bundled families calibrate only human genes in BP. {}", kWayOut));
    return std::nullopt;
  }
  try {
    const ThresholdResult result = find_threshold(similarity, families, {.seed = seed}, execution);
    if (2 * result.genes_used < result.genes_given)
      throw InputError("too few of their genes are in these data.");
    Calibration calibration = calibration_of(result, "the six bundled PANTHER families");
    notes.push_back(fmt::format("calibrated on {} ({} of {} genes) under these options", calibration.source,
                                result.genes_used, result.genes_given));
    return calibration;
  } catch (const InputError& error) {
    notes.push_back(fmt::format("no verdict: the bundled families cannot calibrate this run: {} {}",
                                error.what(), kWayOut));
    return std::nullopt;
  }
}

}  // namespace ontosim
