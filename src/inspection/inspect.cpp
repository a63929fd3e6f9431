#include "ontosim/inspection/inspect.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/message.hpp"
#include "io/sources/annotation_table.hpp"
#include "io/sources/source_file.hpp"
#include "io/tables/statistics.hpp"
#include "model/contents.hpp"

namespace ontosim {
namespace {

// Counts rows as they are written, and passes them on.
class Census final : public GeneSink {
 public:
  Census(GenesBuilder& builder, const std::vector<std::string>& taxa) : builder_(builder), taxa_(taxa) {}

  void annotate(const GeneRecord& gene, const AnnotationRecord& annotation) override {
    builder_.annotate(gene, annotation);
    if (taxa_.keeps(gene.taxon) && annotation.standing != AnnotationRecord::Standing::negated && is_whole())
      pairs_.emplace_back(number_of(gene), terms_(annotation.term));
  }

  void expect_ancestors() override { builder_.expect_ancestors(); }

  void mention(const GeneRecord& gene) override { builder_.mention(gene); }

  void name(const GeneRecord& gene) override {
    if (taxa_.keeps(gene.taxon) && is_whole()) number_of(gene);
  }

  const std::vector<std::string>& genes() const { return genes_.strings(); }

  void report(Inspection& inspection) {
    inspection.taxa = taxa_.present();
    if (!is_whole()) {
      inspection.read.push_back(description(
          message("there are too many genes to count; choose an organism with {}", option("taxon"))));
      return;
    }
    sort_unique(pairs_);
    if (!pairs_.empty()) inspection.counts.emplace_back("terms", terms_.strings().size());
    inspection.counts.emplace_back("genes", genes().size());
    if (!pairs_.empty()) inspection.counts.emplace_back("pairs", pairs_.size());
  }

 private:
  bool is_whole() const { return genes().size() < limits::kGenes; }

  Index number_of(const GeneRecord& gene) {
    key_.assign(gene.database).append(gene.database.empty() ? "" : ":").append(gene.id);
    return genes_(key_);
  }

  GenesBuilder& builder_;
  TaxonFilter taxa_;
  Interner genes_;
  Interner terms_;
  std::string key_;
  std::vector<std::pair<Index, Index>> pairs_;
};

void fit_names(const Model& model, ItemKind kind, std::vector<std::string> names, Inspection& inspection) {
  sort_unique(names);
  Items items;
  try {
    items = model.find(kind, std::move(names));
  } catch (const InputError& misfit) {
    inspection.fit.push_back(description(misfit.message()));
    return;
  }
  inspection.fit.push_back(
      description(fmt::format("{} of {} can be used", with_commas(items.size() - items.missing.size()),
                              counted(items.size(), noun_of(kind)))));
  inspection.fit.insert(inspection.fit.end(), items.notes.begin(), items.notes.end());
}

void inspect_contents(const DataSet::Contents& contents, const Model& model, Inspection& inspection) {
  const Ontology& own = contents.ontology;
  const Ontology& in_use = model.contents().ontology();
  std::size_t live = 0;
  std::size_t shared = 0;
  for (Index term = 0; term < own.size(); ++term) {
    live += own.obsolete[term] == 0 ? 1U : 0U;
    shared += own.obsolete[term] == 0 && in_use.current(in_use.find(own.ids[term])) != kNone ? 1U : 0U;
  }
  inspection.counts.emplace_back("terms", live);
  if (contents.genes.size() > 0) inspection.counts.emplace_back("genes", contents.genes.size());
  const DataSet data(std::make_shared<const DataSet::Contents>(contents));
  inspection.read = data.notes();
  inspection.read.insert(inspection.read.begin(), description(data.release().describe()));
  if (live > 0)
    std::ranges::copy(Model(data, {.branches = {"all"}}).notes(), std::back_inserter(inspection.read));
  inspection.fit.push_back(
      description(fmt::format("{} of its {} are in {}", with_commas(shared), counted(live, "live term"),
                              model.data().release().ontology)));
}

void inspect_genes(SourceFile& file, const Model& model, const Sources& sources, Inspection& inspection) {
  const Ontology& ontology = model.contents().ontology();
  const std::vector<std::string> taxa = taxon_ids(sources.taxon);
  GenesBuilder builder(taxa, {sources.keep_objects, sources.keep_ancestors});
  Census census(builder, taxa);
  if (file.gives_names()) {
    inspection.use = option("names");
    file.read_names(census, inspection.read);
    census.report(inspection);
    return fit_names(model, ItemKind::gene, census.genes(), inspection);
  }
  inspection.use = option("annotations");
  if (file.holds_all_taxa()) builder.expect_one_taxon();
  file.read_annotations([&]() -> const Ontology& { return ontology; }, sources.tables, census,
                        inspection.read);
  census.report(inspection);
  try {
    builder.end_annotations(ontology, file_name(file.name()), inspection.fit);
  } catch (const InputError& misfit) {
    if (inspection.counts.size() == 1 && inspection.taxa.empty()) throw;
    inspection.fit.push_back(description(misfit.message()));
  }
}

void count_names(const Model& model, ItemKind kind, std::vector<std::string> names, Inspection& inspection) {
  sort_unique(names);
  inspection.counts.emplace_back(noun_of(kind) + "s", names.size());
  fit_names(model, kind, std::move(names), inspection);
}

void inspect_terms(UserTable& table, const Model& model, Inspection& inspection) {
  inspection.kind = "term-list";
  inspection.use = message("{} and {}", command_named("terms"), command_named("reduce"));
  count_names(model, ItemKind::term, scored_terms_in(table, true).terms, inspection);
}

void inspect_gene_table(UserTable& table, const Model& model, Inspection& inspection) {
  inspection.kind = table.frame.columns() == 1 ? "gene-list" : "gene-table";
  if (!table.tool.name.empty()) inspection.kind = table.tool.name;
  inspection.use = message("{}, {} or groups", option("input"), option("pairs"));
  std::optional<Expression> tests = expression_in(table);
  if (tests) inspection.use = command_named("enrich");
  count_names(model, ItemKind::gene, tests ? std::move(tests->genes) : names_of_table(table), inspection);
}

// Returns false for annotations. What would stop a reader is part of the answer.
bool inspect_table(const SourceFile& file, const Model& model, const Sources& sources,
                   Inspection& inspection) {
  const Frame rows = file.rows_as_data();
  if (rows.cell(rows.rows() - 1, 0).starts_with("ECO:") && is_evidence(rows.cell(rows.rows() - 1, 1))) {
    inspection.kind = "eco-map";
    inspection.use = "nothing, as this mapping is built in";
    return true;
  }
  const ListSource source{.path = file.name(), .namesakes = model.options().namesakes};
  Notes unused;
  const UserTable either(file.cells(), source, model.data(), std::nullopt, unused);
  ItemKind kind = either.tool.term.empty() ? ItemKind::gene : ItemKind::term;
  if (either.tool.name.empty() || sources.tables != TableOptions{}) {
    const TablePlan plan(file.cells(), model.contents().ontology(), sources.tables);
    if (!plan.term_columns.empty() && !plan.is_term_list) {
      inspection.kind = plan.kind();
      inspection.tool = plan.tool.name;
      return false;
    }
    kind = plan.is_term_list ? ItemKind::term : ItemKind::gene;
  }
  UserTable table(file.cells(), source, model.data(), kind, inspection.read);
  inspection.tool = table.tool.name;
  try {
    if (kind == ItemKind::term) {
      inspect_terms(table, model, inspection);
    } else {
      inspect_gene_table(table, model, inspection);
    }
  } catch (const InputError& doubt) {
    inspection.read.push_back(description(doubt.message()));
  }
  return true;
}

}  // namespace

Inspection inspect(const std::string& path, const Model& model, const Sources& sources,
                   const Execution& execution) {
  SourceFile file(path, sources.file, execution);
  Inspection inspection{.file = file.name(), .kind = std::string(file.kind())};
  if (file.is_ontology() || file.shape() == SourceFile::Shape::data_set) {
    inspection.use = file.is_ontology() ? option("ontology") : option("data");
    inspect_contents(file.is_ontology() ? file.read_ontology() : file.read_data_set(), model, inspection);
    return inspection;
  }
  if (file.shape() != SourceFile::Shape::table || !inspect_table(file, model, sources, inspection))
    inspect_genes(file, model, sources, inspection);
  return inspection;
}

}  // namespace ontosim
