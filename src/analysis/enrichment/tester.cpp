#include "analysis/enrichment/tester.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "model/contents.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

Test usual_test(const EnrichOptions& options, std::span<const GeneScore> scores) {
  const bool are_signed =
      std::ranges::any_of(scores, [](const GeneScore& score) { return score.value < 0; }) &&
      std::ranges::any_of(scores, [](const GeneScore& score) { return score.value > 0; });
  return are_signed && !options.decreasing ? Test::gsea : Test::ks;
}

// clusterProfiler, which GOSemSim serves, tests terms of 10 to 500 genes. The other tools have no upper
// limit.
EnrichMethod method_of(Test test, const EnrichOptions& options, const Model& model) {
  constexpr std::uint64_t kMinSizeOfClusterProfiler = 10;
  constexpr std::uint64_t kGenomeFactor = 4;
  const auto& preset = model.options().preset;
  const bool as_clusterprofiler = preset == Preset::clusterprofiler || preset == Preset::gosemsim;
  const std::uint64_t usual_min =
      test == Test::gsea ? EnrichOptions::kUsualMinSizeForGsea : EnrichOptions::kUsualMinSize;
  EnrichMethod method{
      .test = test,
      .min_size = options.min_size.value_or(as_clusterprofiler ? kMinSizeOfClusterProfiler : usual_min),
      .max_size = options.max_size,
      .counts_only_hit_terms = preset == Preset::clusterprofiler && test == Test::fisher};
  if (!options.max_size && (!preset || as_clusterprofiler)) method.max_size = EnrichOptions::kUsualMaxSize;
  if (!options.max_size && !preset && !model.data().release().holds_gene_sets)
    method.max_size_in_genome = kGenomeFactor * EnrichOptions::kUsualMaxSize;
  return method;
}

const std::string& words_for(Test test) {
  return std::ranges::find(choices_of(test).all, static_cast<int>(test), &Choice::value)->summary;
}

// An empty result says little, if its best terms only just failed.
void note_near_misses(Enrichment& result) {
  constexpr std::size_t kMostLists = 10;
  std::size_t noted = 0;
  for (const GeneCounts& list : result.lists) {
    if (!list.has_near_miss(result.options.cutoff) || noted++ >= kMostLists) continue;
    result.notes.push_back(description(message("{}: no term passes the {}; the nearest are {}", list.name,
                                               option("cutoff"), list.describe_nearest())));
  }
}

}  // namespace

const Choices& choices_of(Test) {
  static const Choices kChoices{
      "test",
      {choice(Test::fisher, "fisher", "Fisher's test"), choice(Test::ks, "ks", "the Kolmogorov-Smirnov test"),
       choice(Test::gsea, "gsea", "preranked GSEA")}};
  return kChoices;
}

std::pair<const BranchUniverse*, Node> TestedTerms::find(const EnrichedTerm& term) const {
  const auto in =
      std::ranges::find(branches, term.branch, [](const BranchUniverse& own) { return own.branch->name; });
  return {&*in, in->branch->graph.node_of[model.contents().ontology().with_id(term.term)]};
}

Enrichment start_enrichment(const Model& model, const EnrichOptions& options,
                            std::span<const GeneScore> scores, bool by_scores) {
  const Test test = options.test.value_or(by_scores ? usual_test(options, scores) : Test::fisher);
  const EnrichmentAlgorithm& algorithm = row_of(options.algorithm);
  if (by_scores && test == Test::fisher)
    throw UsageError(
        message("Fisher's test needs a list of genes, not scores. Give the table as {}.", option("input")));
  if (!by_scores && test != Test::fisher)
    throw UsageError(
        message("{} needs a score for every gene. Give those as {}.", words_for(test), option("scores")));
  if (by_scores && !algorithm.takes_scores)
    throw UsageError(fmt::format("{} needs a list of genes, not scores.", algorithm.name));
  if (options.algorithm != Algorithm::classic && model.data().release().holds_gene_sets)
    throw UsageError(
        message("{} needs a graph, and so cannot go with {}.", algorithm.name, option("gene_sets")));
  if (options.intersect_parents && options.algorithm != Algorithm::parentchild)
    throw UsageError(message("{} is for parentchild.", flag("intersect_parents")));
  if (options.decreasing && test != Test::ks)
    throw UsageError(
        message("{} is for {} under {}.", flag("decreasing"), option("scores"), option("test", "ks")));
  if (!(options.cutoff > 0 && options.cutoff <= 1))
    throw UsageError(message("{} must be above 0 and at most 1.", option("cutoff")));
  const EnrichMethod method = method_of(test, options, model);
  if (method.min_size == 0 || method.max_size.value_or(UINT64_MAX) < method.min_size)
    throw UsageError(
        message("{} must be at least 1, and at most {}.", option("min_size"), option("max_size")));
  return {.options = options, .method = method};
}

Settings Enrichment::settings() const {
  return {{"test", name_of(method.test)},
          {"algorithm", options.algorithm.name()},
          {"adjust", options.adjust.name()},
          {"cutoff", options.cutoff},
          {"min_size", method.min_size},
          {"max_size", Setting::of(method.max_size)},
          {"intersect_parents", options.intersect_parents},
          {"decreasing", options.decreasing}};
}

GeneCounts count_genes(const Model& model, std::string name, const Items& items) {
  const Genes& genes = model.contents().genes();
  std::vector<Index> known;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const std::vector<Index> fits = items.indices[i] == Items::kMissing ? genes.find(trim(items.labels[i]))
                                                                        : std::vector{items.indices[i]};
    if (fits.size() == 1) known.push_back(fits.front());
  }
  sort_unique(known);
  return {std::move(name), items.size(), known.size(), items.distinct().size()};
}

void add_notes(std::string_view prefix, const Items& items, bool is_whole_experiment, Enrichment& result) {
  for (Note note : items.notes) {
    note.message = Message(prefix) + note.message;
    if (is_whole_experiment && note.count > 0) note.kind = NoteKind::count;
    result.notes.push_back(std::move(note));
  }
}

Tester::Tester(const Model& model, std::vector<Index> genes, std::span<const double> scores,
               Enrichment& result, const Execution& execution)
    : result_(result), tested_(std::make_shared<TestedTerms>(TestedTerms{model, std::move(genes)})) {
  const EnrichMethod& method = result.method;
  // A set that holds the whole ranking has no running sum.
  const std::uint64_t most = std::min<std::uint64_t>(
      method.max_size.value_or(UINT64_MAX), method.test == Test::gsea ? scores.size() - 1 : SIZE_MAX);
  for (const Branch& branch : model.contents().branches) {
    const BranchUniverse& in = tested_->branches.emplace_back(branch, tested_->genes, scores);
    const std::vector<Index> in_genome =
        method.max_size_in_genome ? branch.genes_at_or_below() : std::vector<Index>();
    std::vector<bool>& is_listed = is_listed_.emplace_back(branch.graph.size());
    for (Node node = 0; node < is_listed.size(); ++node) {
      const std::size_t size = in.genes_below[node].size();
      if (size < method.min_size) continue;
      is_listed[node] =
          size <= most && (!method.max_size_in_genome || in_genome[node] <= *method.max_size_in_genome);
      ++(is_listed[node] ? result.terms_tested : too_broad_);
    }
  }
  if (result.terms_tested == 0) {
    const Message none = message("no term is within the size limits. Lower {}, or raise {}",
                                 option("min_size"), option("max_size"));
    if (too_broad_ == 0 || method.test == Test::gsea) throw InputError(none + ".");
    result.notes.push_back(caution(none));
  }
  if (method.test == Test::gsea) prepare_gsea(scores, execution);
}

void Tester::prepare_gsea(std::span<const double> scores, const Execution& execution) {
  const RunningSum walk(scores);
  std::vector<GseaNull::Observed> sets;
  for (std::size_t branch = 0; branch < is_listed_.size(); ++branch) {
    for (Node node = 0; node < is_listed_[branch].size(); ++node) {
      if (!is_listed_[branch][node]) continue;
      const std::vector<Index> ranks = tested_->branches[branch].ranks_of(node);
      sets.push_back({ranks.size(), walk.extremes(ranks).score()});
    }
  }
  largest_set_ = std::ranges::max(sets, {}, &GseaNull::Observed::size).size;
  tested_->gsea.emplace(walk, largest_set_, result_.options.seed, execution).prepare(sets, execution);
}

void Tester::test_branch(std::size_t branch, std::span<const Index> in_list,
                         std::vector<Found>& found) const {
  const BranchUniverse& in = tested_->branches[branch];
  const EnrichMethod& method = result_.method;
  GseaNull* gsea = tested_->gsea ? &*tested_->gsea : nullptr;
  std::vector<Index> study = indices(result_.by_scores() ? 0 : in.size());
  std::erase_if(study, [&](Index gene) { return in_list[in.positions[gene]] == kNone; });
  std::vector<bool> is_open = is_listed_[branch];
  for (const TermResult& term : row_of(result_.options.algorithm)
                                    .run({in, study, method.test, gsea, method.min_size, largest_set_,
                                          result_.options.intersect_parents})) {
    if (!is_open[term.node]) continue;
    is_open[term.node] = false;
    found.push_back({&in, term, study.size()});
    if (gsea == nullptr) continue;
    const std::vector<Index> ranks = in.ranks_of(term.node);
    found.back().nes = gsea->normalised({ranks.size(), gsea->walk().extremes(ranks).score()});
  }
  if (result_.options.cutoff < 1 || method.counts_only_hit_terms) return;
  // Terms without a hit count as tests either way, but only this cut-off lists them.
  for (Node node = 0; node < is_open.size(); ++node) {
    if (is_open[node]) found.push_back({&in, {node, 0, 0}, study.size()});
  }
}

// The members up to the peak, from the nearer end of the ranking.
void Tester::add_leading_edge(const Found& found, EnrichedTerm& term) const {
  const std::vector<Index> ranks = found.in->ranks_of(found.result.node);
  const RunningSum::Extremes extremes = tested_->gsea->walk().extremes(ranks);
  term.es = extremes.score();
  term.nes = found.nes;
  if (term.es > 0) {
    term.direction = Direction::up;
    term.genes.assign(ranks.begin(),
                      ranks.begin() + static_cast<std::ptrdiff_t>(extremes.members_to_highest));
  } else if (term.es < 0) {
    term.direction = Direction::down;
    term.genes.assign(ranks.rbegin(),
                      ranks.rend() - static_cast<std::ptrdiff_t>(extremes.members_before_lowest));
  }
  term.significant = static_cast<double>(term.genes.size());
}

EnrichedTerm Tester::describe(Index list, const Found& found, double log_adjusted,
                              std::span<const Index> in_list) const {
  constexpr std::size_t kBestGenes = 20;
  const Ontology& ontology = tested_->model.contents().ontology();
  const BranchUniverse& in = *found.in;
  const auto genes = in.genes_below[found.result.node];
  const Index number = in.branch->graph.term_of[found.result.node];
  const bool by_scores = result_.by_scores();
  EnrichedTerm term{.list = list,
                    .term = std::string(ontology.ids[number]),
                    .name = std::string(ontology.names[number]),
                    .branch = in.branch->name,
                    .annotated = genes.size(),
                    .significant = by_scores ? NAN : static_cast<double>(found.result.hits),
                    .expected = by_scores ? NAN : share_of(genes.size() * found.study_size, in.size()),
                    .log_p = found.result.log_p,
                    .log_adjusted = log_adjusted,
                    .study_size = found.study_size,
                    .universe_size = in.size(),
                    .direction = result_.lists[list].direction};
  if (tested_->gsea) {
    add_leading_edge(found, term);
    return term;
  }
  for (const Index gene : genes.first(std::min(genes.size(), by_scores ? kBestGenes : SIZE_MAX))) {
    if (in_list[in.positions[gene]] != kNone) term.genes.push_back(in_list[in.positions[gene]]);
  }
  return term;
}

std::vector<EnrichedTerm> Tester::run(Index list, std::span<const Index> in_list) {
  std::vector<Found> found;
  for (std::size_t branch = 0; branch < is_listed_.size(); ++branch) test_branch(branch, in_list, found);
  std::ranges::sort(found, {}, [](const Found& x) {
    return std::tuple(x.result.log_p, -std::fmax(std::abs(x.nes), 0),
                      x.in->branch->graph.term_of[x.result.node]);
  });
  std::vector<double> log_p(found.size());
  std::ranges::transform(found, log_p.begin(), [](const Found& x) { return x.result.log_p; });
  const std::size_t tests = result_.method.counts_only_hit_terms ? found.size() : result_.terms_tested;
  result_.lists[list].tests = tests;
  const std::vector<double> adjusted = adjust_sorted_logs(log_p, tests, result_.options.adjust);
  std::vector<EnrichedTerm> terms;
  for (std::size_t i = 0; i < found.size() && adjusted[i] <= std::log(result_.options.cutoff); ++i)
    terms.push_back(describe(list, found[i], adjusted[i], in_list));
  constexpr std::size_t kNearest = 3;
  for (std::size_t i = 0; terms.empty() && i < std::min(kNearest, found.size()); ++i)
    result_.lists[list].nearest_terms.emplace_back(describe(list, found[i], adjusted[i], in_list).name,
                                                   std::exp(adjusted[i]));
  return terms;
}

void Tester::finish() {
  Notes& notes = result_.notes;
  for (const BranchUniverse& in : tested_->branches) {
    if (!tested_->gsea)
      notes.push_back(description(
          fmt::format("{}: the tests use a universe of {}", in.branch->name, counted(in.size(), "gene"))));
  }
  if (too_broad_ > 0)
    notes.push_back({NoteKind::count,
                     message("{} left out as too broad; {} sets the limit", counted(too_broad_, "term"),
                             option("max_size")),
                     too_broad_});
  const EnrichOptions& options = result_.options;
  notes.push_back(description(fmt::format("{} tested by {} with {}, adjusted by {}; {} at or below {:g}",
                                          counted(result_.terms_tested, "term"), options.algorithm.name(),
                                          words_for(result_.method.test), options.adjust.name(),
                                          counted(result_.terms.size(), "result"), options.cutoff)));
  note_near_misses(result_);
  result_.tested = tested_;
}

}  // namespace ontosim
