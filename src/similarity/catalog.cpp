#include "similarity/catalog.hpp"

#include <array>

#include "base/strings.hpp"
#include "similarity/genes/best_match.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kWang = "Wang et al. 2007, Bioinformatics 23:1274";
constexpr std::string_view kResnik = "Resnik 1995, IJCAI 14:448";
constexpr std::string_view kSchlicker = "Schlicker et al. 2006, BMC Bioinformatics 7:302";
constexpr std::string_view kUnit = "0 to 1";
constexpr std::string_view kAsTerms = "as the term measure";

constexpr std::array kTermMeasures{
    TermMeasureRow{"wang", terms::wang, Needs::graph, kUnit, "shared ancestors, weighted by their distance",
                   kWang},
    TermMeasureRow{"resnik", terms::resnik, Needs::ic, kUnit,
                   "IC of the minimum subsumer, over the largest IC", kResnik},
    TermMeasureRow{"resnik-raw", terms::resnik_raw, Needs::ic, "0 to the largest IC",
                   "IC of the minimum subsumer", kResnik},
    TermMeasureRow{"lin", terms::lin, Needs::ic, kUnit, "shared IC over the terms' mean IC",
                   "Lin 1998, ICML 15:296"},
    TermMeasureRow{"jiang-conrath", terms::jiang_conrath, Needs::ic, kUnit,
                   "1 minus the scaled IC that is not shared", "Jiang and Conrath 1997, ROCLING X:19"},
    TermMeasureRow{"relevance", terms::relevance, Needs::ic, kUnit,
                   "lin, lowered where the subsumer is common", kSchlicker},
    TermMeasureRow{"simic", terms::simic, Needs::ic, kUnit, "lin, lowered where the subsumer has little IC",
                   "Li et al. 2010, arXiv:1001.0958"},
};

using simd::Finish;
using simd::Reduction;

template <Reduction kInner, Reduction kOuter, Finish kFinish>
std::unique_ptr<SetMeasure> by_best_match(const GeneMeasureParts& parts) {
  return best_match(parts.terms, {kInner, kOuter, kFinish});
}

constexpr std::array kGeneMeasures{
    GeneMeasureRow{"bma", by_best_match<Reduction::max, Reduction::sum, Finish::pooled_mean>, kAsTerms,
                   "mean of all terms' best matches", kWang},
    GeneMeasureRow{"funsim-avg", by_best_match<Reduction::max, Reduction::sum, Finish::mean_of_means>,
                   kAsTerms, "mean of the two genes' mean best matches", kSchlicker},
    GeneMeasureRow{"funsim-max", by_best_match<Reduction::max, Reduction::sum, Finish::larger_mean>, kAsTerms,
                   "larger of the two genes' mean best matches", kSchlicker},
    GeneMeasureRow{"max", by_best_match<Reduction::max, Reduction::max, Finish::larger>, kAsTerms,
                   "best pair of terms", "Couto et al. 2003, DI/FCUL TR 03-29"},
    GeneMeasureRow{"mean", by_best_match<Reduction::sum, Reduction::sum, Finish::grand_mean>, kAsTerms,
                   "mean of all pairs of terms", "Lord et al. 2003, Bioinformatics 19:1275"},
    GeneMeasureRow{"hausdorff", by_best_match<Reduction::max, Reduction::min, Finish::hausdorff>,
                   "exp(-1) to 1", "exp(worst best match - 1)",
                   "del Pozo et al. 2008, BMC Bioinformatics 9:50"},
};

std::string_view needs_of(const TermMeasureRow& row) {
  return row.needs == Needs::graph ? "the graph" : "IC";
}
std::string_view needs_of(const GeneMeasureRow& /*row*/) { return "a term measure"; }

template <class Rows>
std::vector<MeasureInfo> describe(const Rows& rows) {
  std::vector<MeasureInfo> infos;
  infos.reserve(rows.size());
  for (const auto& row : rows) {
    infos.push_back({std::string(row.name), std::string(row.summary), std::string(row.range),
                     std::string(needs_of(row)), std::string(row.citation)});
  }
  return infos;
}

}  // namespace

const TermMeasureRow& choose_term_measure(std::string_view name) {
  return choose_row("measure", name, kTermMeasures);
}
const GeneMeasureRow& choose_gene_measure(std::string_view name) {
  return choose_row("gene measure", name, kGeneMeasures);
}

std::vector<MeasureInfo> term_measures() { return describe(kTermMeasures); }
std::vector<MeasureInfo> gene_measures() { return describe(kGeneMeasures); }

std::vector<MeasureOptions> measure_variants(const MeasureOptions& base, std::vector<std::string> measures,
                                             std::vector<std::string> combiners) {
  const auto expand = [](std::vector<std::string>& names, const std::string& fallback, const auto& rows) {
    if (names.empty()) names = {fallback};
    if (names.size() == 1 && equal_folded(names.front(), "all")) names = names_of(rows);
  };
  expand(measures, base.measure, kTermMeasures);
  expand(combiners, base.combine, kGeneMeasures);
  std::vector<MeasureOptions> variants;
  for (const std::string& combiner : combiners) {
    for (const std::string& measure : measures) {
      MeasureOptions& variant = variants.emplace_back(base);
      variant.measure = measure;
      variant.combine = combiner;
    }
  }
  return variants;
}

}  // namespace ontosim
