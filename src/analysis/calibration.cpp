#include "ontosim/analysis/calibration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/message.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

std::string text_of(const Settings& settings, const std::string& name) {
  const auto found = std::ranges::find(settings, name, &Setting::name);
  return found != settings.end() ? found->text() : Setting{}.text();
}

}  // namespace

Verdict Calibration::verdict(float similarity, std::array<float, 2> particularity) const {
  const bool judges_particularity = !std::isnan(particularity_threshold);
  if (std::isnan(similarity) || (judges_particularity && std::isnan(particularity[0] + particularity[1])))
    return {};
  const float least = least_reaching(particularity_threshold);
  return {similarity >= least_reaching(threshold) ? Verdict::Kind::above_threshold
                                                  : Verdict::Kind::below_threshold,
          {particularity[0] >= least, particularity[1] >= least},
          judges_particularity};
}

Calibration given_thresholds(double threshold, double particularity_threshold, const Similarity& similarity) {
  if (particularity_threshold < 0 || particularity_threshold > 1)
    throw UsageError(
        "a threshold of particularity is from 0 to 1. Write decimals with a point, as 0.47,0.5.");
  return {"the numbers given",  threshold, particularity_threshold, NAN, similarity.model().data().release(),
          similarity.settings()};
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
  Notes differences;
  const Release release = similarity.model().data().release();
  if (release.fingerprint != calibration.release.fingerprint) {
    differences.push_back(description(fmt::format("other data ({}; fingerprint {} there and {} here)",
                                                  calibration.release.describe(),
                                                  calibration.release.fingerprint, release.fingerprint)));
  }
  for (const Setting& setting : similarity.settings()) {
    const std::string there = text_of(calibration.settings, setting.name);
    if (there != setting.text())
      differences.push_back(
          description(message("{} (here {})", option(setting.name, there), setting.text())));
  }
  if (differences.empty()) return;
  throw InputError(
      message("{} does not fit this run: it was made with {}. Use the same options, or calibrate again.",
              calibration.source, joined(differences)));
}

}  // namespace ontosim
