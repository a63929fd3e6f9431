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
    Term{Measure::wang, "wang", terms::wang, Needs::graph, kUnit,
         "shared ancestors, weighted by their distance", kWang},
    Term{Measure::resnik, "resnik", terms::resnik, Needs::ic, kUnit,
         "IC of the minimum subsumer, over the largest IC", kResnik},
    Term{Measure::resnik_raw, "resnik-raw", terms::resnik_raw, Needs::ic, "0 to the largest IC",
         "IC of the minimum subsumer", kResnik},
    Term{Measure::lin, "lin", terms::lin, Needs::ic, kUnit, "shared IC over the terms' mean IC",
         "Lin 1998, ICML 15:296"},
    Term{Measure::jiang_conrath, "jiang-conrath", terms::jiang_conrath, Needs::ic, kUnit,
         "1 minus the scaled IC that is not shared", "Jiang and Conrath 1997, ROCLING X:19"},
    Term{Measure::relevance, "relevance", terms::relevance, Needs::ic, kUnit,
         "lin, lowered where the subsumer is common", kSchlicker},
    Term{Measure::simic, "simic", terms::simic, Needs::ic, kUnit,
         "lin, lowered where the subsumer has little IC", "Li et al. 2010, arXiv:1001.0958"},
    Term{Measure::faith, "faith", terms::faith, Needs::ic, kUnit, "shared IC over the IC of either term",
         "Pirro and Euzenat 2010, ISWC 9:615"},
    Term{Measure::grasm_resnik, "grasm-resnik", terms::grasm_resnik, Needs::ic, kUnit,
         "resnik on the disjunctive common ancestors", kGrasm},
    Term{Measure::grasm_lin, "grasm-lin", terms::grasm_lin, Needs::ic, kUnit,
         "lin on the disjunctive common ancestors", kGrasm},
    Term{Measure::grasm_jiang_conrath, "grasm-jiang-conrath", terms::grasm_jiang_conrath, Needs::ic, kUnit,
         "jiang-conrath on the disjunctive common ancestors", kGrasm},
    Term{Measure::xgrasm, "xgrasm", terms::xgrasm, Needs::ic, kUnit,
         "lin on all informative common ancestors",
         "Mazandu and Mulder 2013, BioMed Research International 292063"},
    Term{Measure::fussimeg, "fussimeg", terms::fussimeg, Needs::ic, kUnit,
         "IC along the paths, weighted by depth and density", kFussimeg},
    Term{Measure::gogo, "gogo", terms::gogo, Needs::graph, kUnit,
         "wang, with edges weaker under many siblings", "Zhao and Wang 2018, Scientific Reports 8:15107"},
    Term{Measure::aic, "aic", terms::aic, Needs::ic, kUnit, "wang's ratio, with ancestors weighted by IC",
         "Song et al. 2014, IEEE/ACM TCBB 11:468"},
    Term{Measure::gic, "gic", terms::gic, Needs::ic, kUnit, "IC of the shared ancestors over that of all",
         kPesquita},
    Term{Measure::ancestor_jaccard, "ancestor-jaccard", terms::ancestor_jaccard, Needs::graph, kUnit,
         "shared ancestors over all ancestors", kGentleman},
    Term{Measure::wu_palmer, "wu-palmer", terms::wu_palmer, Needs::graph, kUnit,
         "depth of the common ancestor against the paths to it", "Wu and Palmer 1994, ACL 32:133"},
    Term{Measure::rada, "rada", terms::rada, Needs::graph, kUnit, "1 over 1 plus the path's length",
         "Rada et al. 1989, IEEE TSMC 19:17"},
    Term{Measure::leacock, "leacock", terms::leacock, Needs::graph, kUnit, "the path's length on a log scale",
         "Leacock and Chodorow 1998, in WordNet, MIT Press"},
    Term{Measure::gene_jaccard, "gene-jaccard", terms::gene_jaccard, Needs::genes, kUnit,
         "genes of both terms over genes of either", "Jaccard 1912, New Phytologist 11:37"},
    Term{Measure::kappa, "kappa", terms::kappa, Needs::genes, kSigned,
         "agreement of the terms' genes beyond chance", "Huang et al. 2007, Genome Biology 8:R183"},
    Term{Measure::tcss, "tcss", terms::tcss, Needs::ic, kUnit,
         "IC of the subsumer within its part of the graph", "Jain and Bader 2010, BMC Bioinformatics 11:562"},
    Term{Measure::kernel_laplacian, "kernel-laplacian", terms::kernel_laplacian, Needs::genes, kSigned,
         "diffusion: pseudo-inverse of the Laplacian", kLerman},
    Term{Measure::kernel_power, "kernel-power", terms::kernel_power, Needs::genes, kUnit,
         "diffusion: random walks of 2m steps", kLerman},
    Term{Measure::kernel_lle, "kernel-lle", terms::kernel_lle, Needs::genes, kSigned,
         "diffusion: locally linear embedding", kLerman},
    Term{Measure::kernel_exp, "kernel-exp", terms::kernel_exp, Needs::genes, kUnit,
         "diffusion: heat after time m", kLerman},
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
    Gene{Combine::bma, "bma", matching<Reduction::max, Reduction::sum, Finish::pooled_mean>, kAsTerms,
         "mean of all terms' best matches", kWang},
    Gene{Combine::funsim_avg, "funsim-avg", matching<Reduction::max, Reduction::sum, Finish::mean_of_means>,
         kAsTerms, "mean of the two genes' mean best matches", kSchlicker},
    Gene{Combine::funsim_max, "funsim-max", matching<Reduction::max, Reduction::sum, Finish::larger_mean>,
         kAsTerms, "larger of the two genes' mean best matches", kSchlicker},
    Gene{Combine::max, "max", matching<Reduction::max, Reduction::max, Finish::larger>, kAsTerms,
         "best pair of terms", kFussimeg},
    Gene{Combine::mean, "mean", matching<Reduction::sum, Reduction::sum, Finish::grand_mean>, kAsTerms,
         "mean of all pairs of terms", "Lord et al. 2003, Bioinformatics 19:1275"},
    Gene{Combine::hausdorff, "hausdorff", matching<Reduction::max, Reduction::min, Finish::hausdorff>,
         "exp(term score - 1)", "by the worst of all best matches",
         "del Pozo et al. 2008, BMC Bioinformatics 9:50"},
    Gene{Combine::oa, "oa", assigning<AssignmentTotal::over_larger_set>, kAsTerms,
         "best one-to-one assignment, per term of the larger gene", kFroehlich},
    Gene{Combine::oa_sum, "oa-sum", assigning<AssignmentTotal::sum>, "no upper bound",
         "best one-to-one assignment, summed", kFroehlich},
    Gene{Combine::dot, "dot", GraphFactory{dot, Needs::ic}, "0 and up",
         "dot product of IC-weighted term vectors", kMistry},
    Gene{Combine::simgic, "simgic", GraphFactory{simgic, Needs::ic}, kUnit,
         "IC of the shared terms over that of all, ancestors included", kPesquita},
    Gene{Combine::simui, "simui", GraphFactory{simui, Needs::graph}, kUnit,
         "shared terms over all, ancestors included", kGentleman},
    Gene{Combine::overlap, "overlap", GraphFactory{overlap, Needs::graph}, kUnit,
         "shared terms over the smaller gene's, ancestors included", kMistry},
    Gene{Combine::relatedness, "relatedness", GraphFactory{relatedness, Needs::graph}, "0 and up",
         "shared terms in all branches, by their rarity, and by how few terms the genes have",
         "this project"},
    Gene{Combine::prototypes, "prototypes", ByPrototypes{}, "0 to 1 when scaled",
         "angle between the genes' similarities to prototype genes", kFroehlich},
};

std::string_view text_of(Needs needs) {
  return std::array{"the graph", "IC", "annotations"}.at(static_cast<std::size_t>(needs));
}
std::string_view needs_of(const Term& row) { return text_of(row.needs); }
std::string_view needs_of(const Gene& row) {
  return row.is<GraphFactory>() ? text_of(std::get<GraphFactory>(row.make).needs) : "a term measure";
}

// Dot products and diffusion kernels are Gram matrices. Jaccard's index of sets, with or without weights, is
// positive semidefinite too (Gower 1971, Biometrics 27:857), and so is a kernel that is scaled to 1 on its
// diagonal.
bool is_kernel(Measure measure) {
  using enum Measure;
  constexpr std::array kKernels{gic,          ancestor_jaccard, gene_jaccard, kernel_laplacian,
                                kernel_power, kernel_lle,       kernel_exp};
  return std::ranges::find(kKernels, measure) != kKernels.end();
}

bool is_kernel(Combine combine) {
  constexpr std::array kKernels{Combine::dot, Combine::simgic, Combine::simui, Combine::prototypes};
  return std::ranges::find(kKernels, combine) != kKernels.end();
}

template <class Rows>
std::vector<MeasureInfo> describe(const Rows& rows) {
  std::vector<MeasureInfo> infos;
  infos.reserve(rows.size());
  for (const auto& row : rows) {
    infos.push_back({std::string(row.name), std::string(row.summary), std::string(row.range),
                     std::string(needs_of(row)), std::string(row.citation), is_kernel(row.id)});
  }
  return infos;
}

}  // namespace

const TermMeasureRow& row_of(Measure measure) { return row_with_id(measure, kTermMeasures); }
const GeneMeasureRow& row_of(Combine combine) { return row_with_id(combine, kGeneMeasures); }

const Choices& choices_of(Measure) {
  static const Choices kChoices = [] {
    Choices choices = choices_in("measure", kTermMeasures);
    for (const Gene& row : kGeneMeasures)
      choices.mistakes.emplace(
          row.name, message("{} compares genes, not terms. Use {}.", row.name, option("combine", row.name)));
    choices.mistakes.emplace(
        "all", message("only {} takes all measures at once. Name one.", command_named("threshold")));
    return choices;
  }();
  return kChoices;
}

const Choices& choices_of(Combine) {
  static const Choices kChoices = choices_in("gene measure", kGeneMeasures);
  return kChoices;
}

std::vector<Choice> combiners() {
  std::vector<Choice> found;
  for (const Gene& row : kGeneMeasures) {
    if (row.is<CombinerFactory*>()) found.push_back(choice(row.id, row.name, row.summary));
  }
  return found;
}

std::vector<MeasureInfo> term_measures() { return describe(kTermMeasures); }
std::vector<MeasureInfo> gene_measures() { return describe(kGeneMeasures); }

}  // namespace ontosim
