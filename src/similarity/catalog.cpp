#include "similarity/catalog.hpp"

#include <fmt/format.h>

#include <array>

#include "base/strings.hpp"
#include "similarity/genes/assignment.hpp"
#include "similarity/genes/best_match.hpp"
#include "similarity/genes/normalised.hpp"
#include "similarity/genes/relatedness.hpp"

namespace ontosim {
namespace {

constexpr std::string_view kWang = "Wang et al. 2007, Bioinformatics 23:1274";
constexpr std::string_view kResnik = "Resnik 1995, IJCAI 14:448";
constexpr std::string_view kSchlicker = "Schlicker et al. 2006, BMC Bioinformatics 7:302";
constexpr std::string_view kGrasm = "Couto et al. 2005, CIKM 14:343";
constexpr std::string_view kFussimeg = "Couto et al. 2003, DI/FCUL TR 03-29";
constexpr std::string_view kPesquita = "Pesquita et al. 2008, BMC Bioinformatics 9(Suppl 5):S4";
constexpr std::string_view kGentleman = "Gentleman 2005, Visualizing and distances using GO";
constexpr std::string_view kLerman = "Lerman and Shakhnovich 2007, PNAS 104:11334";
constexpr std::string_view kFroehlich = "Froehlich et al. 2007, BMC Bioinformatics 8:166";
constexpr std::string_view kMistry = "Mistry and Pavlidis 2008, BMC Bioinformatics 9:327";
constexpr std::string_view kUnit = "0 to 1";
constexpr std::string_view kSigned = "-1 to 1";
constexpr std::string_view kAsTerms = "as the term measure";

using Term = TermMeasureRow;
constexpr std::array kTermMeasures{
    Term{"wang", terms::wang, Needs::graph, kUnit, "shared ancestors, weighted by their distance", kWang},
    Term{"resnik", terms::resnik, Needs::ic, kUnit, "IC of the minimum subsumer, over the largest IC",
         kResnik},
    Term{"resnik-raw", terms::resnik_raw, Needs::ic, "0 to the largest IC", "IC of the minimum subsumer",
         kResnik},
    Term{"lin", terms::lin, Needs::ic, kUnit, "shared IC over the terms' mean IC", "Lin 1998, ICML 15:296"},
    Term{"jiang-conrath", terms::jiang_conrath, Needs::ic, kUnit, "1 minus the scaled IC that is not shared",
         "Jiang and Conrath 1997, ROCLING X:19"},
    Term{"relevance", terms::relevance, Needs::ic, kUnit, "lin, lowered where the subsumer is common",
         kSchlicker},
    Term{"simic", terms::simic, Needs::ic, kUnit, "lin, lowered where the subsumer has little IC",
         "Li et al. 2010, arXiv:1001.0958"},
    Term{"faith", terms::faith, Needs::ic, kUnit, "shared IC over the IC of either term",
         "Pirro and Euzenat 2010, ISWC 9:615"},
    Term{"grasm-resnik", terms::grasm_resnik, Needs::ic, kUnit, "resnik on the disjunctive common ancestors",
         kGrasm},
    Term{"grasm-lin", terms::grasm_lin, Needs::ic, kUnit, "lin on the disjunctive common ancestors", kGrasm},
    Term{"grasm-jiang-conrath", terms::grasm_jiang_conrath, Needs::ic, kUnit,
         "jiang-conrath on the disjunctive common ancestors", kGrasm},
    Term{"xgrasm", terms::xgrasm, Needs::ic, kUnit, "lin on all informative common ancestors",
         "Mazandu and Mulder 2013, BioMed Research International 292063"},
    Term{"fussimeg", terms::fussimeg, Needs::ic, kUnit, "IC along the paths, weighted by depth and density",
         kFussimeg},
    Term{"gogo", terms::gogo, Needs::graph, kUnit, "wang, with edges weaker under many siblings",
         "Zhao and Wang 2018, Scientific Reports 8:15107"},
    Term{"aic", terms::aic, Needs::ic, kUnit, "wang's ratio, with ancestors weighted by IC",
         "Song et al. 2014, IEEE/ACM TCBB 11:468"},
    Term{"gic", terms::gic, Needs::ic, kUnit, "IC of the shared ancestors over that of all", kPesquita},
    Term{"ancestor-jaccard", terms::ancestor_jaccard, Needs::graph, kUnit,
         "shared ancestors over all ancestors", kGentleman},
    Term{"wu-palmer", terms::wu_palmer, Needs::graph, kUnit,
         "depth of the common ancestor against the paths to it", "Wu and Palmer 1994, ACL 32:133"},
    Term{"rada", terms::rada, Needs::graph, kUnit, "1 over 1 plus the path's length",
         "Rada et al. 1989, IEEE TSMC 19:17"},
    Term{"leacock", terms::leacock, Needs::graph, kUnit, "the path's length on a log scale",
         "Leacock and Chodorow 1998, in WordNet, MIT Press"},
    Term{"gene-jaccard", terms::gene_jaccard, Needs::genes, kUnit, "genes of both terms over genes of either",
         "Jaccard 1912, New Phytologist 11:37"},
    Term{"kappa", terms::kappa, Needs::genes, kSigned, "agreement of the terms' genes beyond chance",
         "Huang et al. 2007, Genome Biology 8:R183"},
    Term{"tcss", terms::tcss, Needs::ic, kUnit, "IC of the subsumer within its part of the graph",
         "Jain and Bader 2010, BMC Bioinformatics 11:562"},
    Term{"kernel-laplacian", terms::kernel_laplacian, Needs::genes, kSigned,
         "diffusion: pseudo-inverse of the Laplacian", kLerman},
    Term{"kernel-power", terms::kernel_power, Needs::genes, kUnit, "diffusion: random walks of 2m steps",
         kLerman},
    Term{"kernel-lle", terms::kernel_lle, Needs::genes, kSigned, "diffusion: locally linear embedding",
         kLerman},
    Term{"kernel-exp", terms::kernel_exp, Needs::genes, kUnit, "diffusion: heat after time m", kLerman},
};

using simd::Finish;
using simd::Formula;
using simd::Reduction;

template <Reduction kInner, Reduction kOuter, Finish kFinish>
std::unique_ptr<SetMeasure> matching(const TermMeasure& terms) {
  return best_match(terms, {kInner, kOuter, kFinish});
}

template <AssignmentTotal kTotal>
std::unique_ptr<SetMeasure> assigning(const TermMeasure& terms) {
  return optimal_assignment(terms, kTotal);
}

std::unique_ptr<SetMeasure> dot(const Branch& branch, const MeasureOptions& /*options*/) {
  return shared_ancestors(branch.graph, {branch.of_ic([](double ic) { return ic * ic; })});
}

std::unique_ptr<SetMeasure> simgic(const Branch& branch, const MeasureOptions& /*options*/) {
  return normalised(shared_ancestors(branch.graph, {branch.of_ic(std::identity{})}), Formula::jaccard);
}

std::unique_ptr<SetMeasure> simui(const Branch& branch, const MeasureOptions& /*options*/) {
  return normalised(shared_ancestors(branch.graph, {std::vector(branch.graph.size(), 1.0F)}),
                    Formula::jaccard);
}

std::unique_ptr<SetMeasure> overlap(const Branch& branch, const MeasureOptions& /*options*/) {
  std::vector weights(branch.graph.size(), 1.0F);
  if (branch.graph.root != kNone) weights[branch.graph.root] = 0;
  return normalised(shared_ancestors(branch.graph, {std::move(weights)}), Formula::of_smaller);
}

std::unique_ptr<SetMeasure> relatedness(const Branch& branch, const MeasureOptions& options) {
  return shared_ancestors(branch.graph, relatedness_weighting(branch, options.rows_are_queries));
}

using Gene = GeneMeasureRow;
constexpr std::array kGeneMeasures{
    Gene{"bma", matching<Reduction::max, Reduction::sum, Finish::pooled_mean>, kAsTerms,
         "mean of all terms' best matches", kWang},
    Gene{"funsim-avg", matching<Reduction::max, Reduction::sum, Finish::mean_of_means>, kAsTerms,
         "mean of the two genes' mean best matches", kSchlicker},
    Gene{"funsim-max", matching<Reduction::max, Reduction::sum, Finish::larger_mean>, kAsTerms,
         "larger of the two genes' mean best matches", kSchlicker},
    Gene{"max", matching<Reduction::max, Reduction::max, Finish::larger>, kAsTerms, "best pair of terms",
         kFussimeg},
    Gene{"mean", matching<Reduction::sum, Reduction::sum, Finish::grand_mean>, kAsTerms,
         "mean of all pairs of terms", "Lord et al. 2003, Bioinformatics 19:1275"},
    Gene{"hausdorff", matching<Reduction::max, Reduction::min, Finish::hausdorff>, "exp(term score - 1)",
         "by the worst of all best matches", "del Pozo et al. 2008, BMC Bioinformatics 9:50"},
    Gene{"oa", assigning<AssignmentTotal::over_larger_set>, kAsTerms,
         "best one-to-one assignment, per term of the larger gene", kFroehlich},
    Gene{"oa-sum", assigning<AssignmentTotal::sum>, "no upper bound", "best one-to-one assignment, summed",
         kFroehlich},
    Gene{"dot", GraphFactory{dot, Needs::ic}, "0 and up", "dot product of IC-weighted term vectors", kMistry},
    Gene{"simgic", GraphFactory{simgic, Needs::ic}, kUnit,
         "IC of the shared terms over that of all, ancestors included", kPesquita},
    Gene{"simui", GraphFactory{simui, Needs::graph}, kUnit, "shared terms over all, ancestors included",
         kGentleman},
    Gene{"overlap", GraphFactory{overlap, Needs::graph}, kUnit,
         "shared terms over the smaller gene's, ancestors included", kMistry},
    Gene{"relatedness", GraphFactory{relatedness, Needs::graph}, "0 and up",
         "shared terms in all branches, by their rarity, and by how few terms the genes have",
         "this project"},
    Gene{"prototypes", ByPrototypes{}, "0 to 1 when scaled",
         "angle between the genes' similarities to prototype genes", kFroehlich},
};

std::string_view text_of(Needs needs) {
  return std::array{"the graph", "IC", "annotations"}.at(static_cast<std::size_t>(needs));
}
std::string_view needs_of(const Term& row) { return text_of(row.needs); }
std::string_view needs_of(const Gene& row) {
  return row.is<GraphFactory>() ? text_of(std::get<GraphFactory>(row.make).needs) : "a term measure";
}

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
  if (std::ranges::find(kGeneMeasures, name, &Gene::name) != kGeneMeasures.end()) {
    throw UsageError(fmt::format("{0} compares genes, not terms. Use --combine {0}.", name));
  }
  return choose_row("measure", name, kTermMeasures);
}

const GeneMeasureRow& choose_gene_measure(std::string_view name) {
  return choose_row("gene measure", name, kGeneMeasures);
}

const GeneMeasureRow& choose_combiner(std::string_view option, std::string_view name) {
  const GeneMeasureRow& row = choose_gene_measure(name);
  if (!row.is<CombinerFactory*>())
    throw UsageError(fmt::format("{} takes a measure that combines scores, such as bma or max; {} does not.",
                                 option, row.name));
  return row;
}

std::vector<MeasureInfo> term_measures() { return describe(kTermMeasures); }
std::vector<MeasureInfo> gene_measures() { return describe(kGeneMeasures); }

Table measure_table() {
  const auto all = std::make_shared<std::vector<MeasureInfo>>(term_measures());
  std::ranges::move(gene_measures(), std::back_inserter(*all));
  Table table(all->size());
  table.add_text("option", [](std::size_t i) { return i < kTermMeasures.size() ? "measure" : "combine"; });
  for (const auto& [name, member] :
       {std::pair("name", &MeasureInfo::name), std::pair("range", &MeasureInfo::range),
        std::pair("needs", &MeasureInfo::needs), std::pair("summary", &MeasureInfo::summary),
        std::pair("citation", &MeasureInfo::citation)}) {
    table.add_text(name, [all, field = member](std::size_t i) { return (*all)[i].*field; });
  }
  return table;
}

}  // namespace ontosim
