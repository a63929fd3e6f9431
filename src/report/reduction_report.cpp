// Groups of terms, in figures and as a report of their own.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "analysis/reduction/grouping.hpp"
#include "model/contents.hpp"
#include "ontosim/base/text.hpp"
#include "report/charts.hpp"
#include "report/enrichment_parts.hpp"
#include "report/picture_data.hpp"

namespace ontosim {
namespace {

const std::string& name_of(const TermGroup& group) { return group.name.empty() ? group.term : group.name; }

// Groups are coloured by their direction or, where they have none, by their branch.
class GroupColours {
 public:
  explicit GroupColours(std::span<const TermGroup> groups) {
    std::vector<Direction> directions;
    for (const TermGroup& group : groups) {
      directions.push_back(group.direction);
      by_branch_.try_emplace(group.branch, block_colour(by_branch_.size()));
    }
    keys = direction_keys(directions);
    if (keys.size() > 1 || by_branch_.size() == 1) by_branch_.clear();
    if (!by_branch_.empty()) keys.clear();
    for (const auto& [branch, colour] : by_branch_) keys.push_back({branch, colour});
  }

  std::string_view operator()(const TermGroup& group) const {
    return by_branch_.empty() ? colour_of(group.direction) : by_branch_.at(group.branch);
  }

  std::vector<Key> keys;

 private:
  std::map<std::string, std::string_view> by_branch_;
};

// The best groups of each list in turn.
std::vector<const TermGroup*> best_groups(const Reduction& result, std::size_t most) {
  std::vector<std::pair<std::size_t, const TermGroup*>> ranked;
  std::map<Index, std::size_t> seen;
  for (const TermGroup& group : result.groups) ranked.emplace_back(seen[group.list]++, &group);
  std::ranges::sort(ranked);
  std::vector<const TermGroup*> groups;
  for (const auto& [rank, group] : std::span(ranked).first(std::min(most, ranked.size())))
    groups.push_back(group);
  return groups;
}

std::string which(const Reduction& result, std::size_t shown) {
  return shown == result.groups.size()
             ? "The groups"
             : fmt::format("The best {} of {}", shown, counted(result.groups.size(), "group"));
}

void add_map(const Reduction& result, const Ontology& ontology, const GroupColours& colours, Page& page) {
  constexpr double kWeakestLink = 0.2;
  const std::vector<const TermGroup*> groups = best_groups(result, 25);
  std::vector<MapGroup> clouds;
  Matrix<double> links(groups.size(), groups.size());
  for (const TermGroup* group : groups) {
    for (std::size_t other = 0; other < clouds.size(); ++other) {
      const std::size_t smaller = std::min(group->genes.size(), groups[other]->genes.size());
      const double share = share_of(shared_genes(group->genes, groups[other]->genes), smaller);
      if (share >= kWeakestLink) links(other, clouds.size()) = links(clouds.size(), other) = share;
    }
    MapGroup& cloud = clouds.emplace_back(MapGroup{name_of(*group), colours(*group)});
    for (const Index term : group->members) {
      if (ontology.ids[term] != group->term) cloud.members.emplace_back(ontology.names[term]);
    }
  }
  const bool has_links = std::ranges::any_of(links.view().values(), [](double link) { return link > 0; });
  page.figure("term-map", term_map(clouds, links, colours.keys),
              fmt::format("{}. Each dot is a term, and each large one a representative.{}",
                          which(result, groups.size()),
                          has_links ? " A line joins two of those if they share a fifth of the smaller one's "
                                      "genes, and widens with that share."
                                    : ""));
}

// Of the representative, where scores are p-values.
double significance(const Reduction& result, const TermGroup& group) {
  double best = NAN;
  if (result.options.larger_is_better || group.row == kNone) return best;
  for (const double score : result.given.scores.row(group.row)) best = std::fmin(best, score);
  return best >= 0 && best <= 1 ? -std::log10(std::max(best, std::numeric_limits<double>::min())) : NAN;
}

void add_treemap(const Reduction& result, const GroupColours& colours, Page& page) {
  std::vector<Tile> tiles;
  std::vector<double> values;
  for (const TermGroup* group : best_groups(result, 40)) {
    tiles.push_back({name_of(*group), group->members.size(), colours(*group), significance(result, *group)});
    if (!std::isnan(tiles.back().value)) values.push_back(tiles.back().value);
  }
  const bool has_p = !values.empty();
  ShadeScale shades =
      ShadeScale::of(has_p ? "-log10 p of the representative" : "", std::move(values), colours.keys);
  shades.strongest = has_p ? 0.7 : 1;
  const std::string caption = which(result, tiles.size()) + ", with areas that show their numbers of terms.";
  page.figure("treemap", treemap(std::move(tiles), shades), caption);
}

Items grouped_terms(const Reduction& result, const Model& model) {
  Items terms{.kind = ItemKind::term};
  for (const TermGroup& group : result.groups) {
    for (const Index term : group.members) {
      terms.indices.push_back(term);
      terms.labels.emplace_back(model.contents().ontology().names[term]);
    }
  }
  return terms;
}

void add_cut_figure(const Reduction& result, std::size_t terms, Page& page) {
  Plot plot{{"Groups", 0, static_cast<double>(terms)}, {{{}, {colour::kBlue, 2}}}};
  for (const auto& [cut, groups] : result.response)
    plot.lines.front().points.push_back({cut, static_cast<double>(groups)});
  const Mark mark{fmt::format("{:g}: {}", result.options.similarity, counted(result.groups.size(), "group")),
                  result.options.similarity, true};
  page.figure(
      "cut",
      line_chart({"Groups against the cut", {"Similarity at which the tree is cut"}, {}, {mark}}, plot),
      "A higher cut gives more groups, and tighter ones.");
}

void add_similarity_figures(const Reduction& result, const Similarity& similarity,
                            const GroupColours& colours, Page& page, const Execution& execution) {
  std::vector<Block> blocks;
  for (const TermGroup& group : result.groups)
    blocks.push_back({name_of(group), group.members.size(), colours(group)});
  const Items terms = grouped_terms(result, similarity.model());
  const Matrix<float> overview = overview_of(Closeness(similarity), terms, execution);
  page.figure("heat-map",
              heat_map({"Similarity of the terms",
                        overview.view(),
                        terms.labels,
                        terms.labels,
                        {},
                        counted(terms.size(), "term"),
                        terms.size() == overview.rows() ? "Similarity" : "Mean similarity",
                        blocks}),
              "The terms, group by group and best group first. The largest groups are labelled." +
                  blocks_caption(terms.size(), "term"));
  if (!result.response.empty()) add_cut_figure(result, terms.size(), page);
}

}  // namespace

void add_group_figures(const Reduction& result, const Similarity& similarity, Page& page,
                       const Execution& execution) {
  if (result.groups.empty()) return;
  page.heading("Groups of terms");
  const GroupColours colours(result.groups);
  add_map(result, similarity.model().contents().ontology(), colours, page);
  add_treemap(result, colours, page);
  if (result.method == Reduction::Method::similarity)
    add_similarity_figures(result, similarity, colours, page, execution);
}

Report report(const Reduction& result, const Similarity& similarity, const Provenance& provenance,
              const Execution& execution) {
  const std::string how = result.method == Reduction::Method::similarity
                              ? fmt::format("at a similarity of {:g} ({})", result.options.similarity,
                                            measure_label(similarity, ItemKind::term))
                              : "by their genes and their similarity";
  Page page("A list of terms, made short",
            fmt::format("{} in {}, {}.", counted(grouped_terms(result, similarity.model()).size(), "term"),
                        counted(result.groups.size(), "group"), how));
  constexpr std::size_t kBestGroups = 25;
  const Table groups = group_table(result);
  page.table(groups, kBestGroups);
  if (groups.rows > kBestGroups) page.table(groups, 500, "More groups");
  add_group_figures(result, similarity, page, execution);
  Table terms = reduction_table(result);
  std::erase_if(terms.columns, [](const Column& column) {
    return column.name == "current_term" || column.name == "representative";
  });
  page.table(terms, 1000, "The terms and their groups");
  std::vector<std::string> ids;
  for (const TermGroup& group : result.groups) ids.push_back(group.term);
  for (const MissingItem& item : result.missing) ids.push_back(item.label);
  page.glossary(similarity.model().data(), ids);
  page.missing(result.missing);
  return page.finish(
      model_methods("The grouping", similarity.model()) + " " + reduction_methods(result, similarity),
      provenance);
}

}  // namespace ontosim
