#include "command/enrichment_options.hpp"

#include <filesystem>

namespace ontosim::command {

void StatisticOptions::declare(Options& options) {
  options.value("direction_column", direction_column)
      .help("The column of log fold changes, other signed scores, or up and down");
  options.value("p_scale", scale).help("How p-values are written").by_default("as the header says");
}

ListSource StatisticOptions::applied_to(ListSource source) const {
  source.direction_column = direction_column;
  source.scale = scale;
  return source;
}

void GroupingOptions::declare(Options& options) {
  options.value("group_by", by_)
      .help("How terms are grouped")
      .by_default("genes, or similarity with {} or {}", option("cut_similarity"), option("measure"));
  options.value("cut_similarity", cut_)
      .help(
          "By similarity, terms stay together while their mean is at least this, so a higher one gives more "
          "groups")
      .by_default("{}", ReduceOptions{}.similarity);
}

ReduceOptions GroupingOptions::options(const Run& run, bool has_gene_sets) const {
  const bool asks_for_similarity = cut_ || !run.options.given_in(Section::measure).empty();
  const ReduceOptions chosen{.by = by_.value_or(asks_for_similarity ? Grouping::similarity : Grouping::genes),
                             .similarity = cut_.value_or(ReduceOptions{}.similarity),
                             .strict = run.strict};
  if (chosen.by == Grouping::genes)
    run.refuse({"cut_similarity"}, "is for {}", option("group_by", "similarity"));
  if (has_gene_sets)
    run.refuse(run.options.given_in(Section::measure),
               "is for terms; gene sets are compared by the genes that they share");
  return chosen;
}

void GeneSetOptions::declare(Options& options) {
  options.input("gene_sets", path_)
      .help(
          "Your own sets in place of the ontology, such as Reactome's, KEGG's or Hallmark: a GMT file, or a "
          "table of set and gene");
  options.value("set_column", column_)
      .help("In that table, the column of sets")
      .by_default("found by its content");
}

Similarity GeneSetOptions::similarity(const ScoringOptions& scoring, Run& run) const {
  if (!given()) {
    run.refuse({"set_column"}, "is for {}", option("gene_sets"));
    return scoring.similarity(run);
  }
  std::vector<const char*> of_ontology = run.options.given_in(Section::model);
  std::erase_if(of_ontology,
                [](std::string_view keyword) { return keyword == "namesakes" || keyword == "preset"; });
  run.refuse(of_ontology, "is for an ontology, and not for {}", option("gene_sets"));
  const DataSet names = scoring.data.load(run, DataUse::names);
  const ModelOptions& chosen = scoring.model.chosen();
  run.namesakes = chosen.namesakes;
  ListSource source = run.source(path_);
  source.label_column = column_;
  source.label_keyword = "set_column";
  const Groups sets = read_groups(source, names, run.notes());
  const DataSet data = with_gene_sets(names, sets, std::filesystem::path(path_).filename().string(),
                                      run.notes(), run.execution);
  const Model model(
      data, {.keep_root = true, .ic = IcModel::genes, .namesakes = chosen.namesakes, .preset = chosen.preset},
      run.execution);
  run.note(model.notes());
  return Similarity(model, {.measure = Measure::gene_jaccard});
}

}  // namespace ontosim::command
