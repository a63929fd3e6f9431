#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/checksum.hpp"
#include "base/message.hpp"
#include "base/parallel.hpp"
#include "model/choices.hpp"
#include "model/contents.hpp"
#include "model/information_content.hpp"
#include "ontosim/base/text.hpp"

namespace ontosim {
namespace {

struct Dropped {
  std::size_t uninformative = 0;
  std::size_t by_evidence = 0;
  std::size_t by_term = 0;
  std::size_t by_qualifier = 0;
};

Dropped filter_annotations(const Genes& genes, const Selection& selection, Branch& branch) {
  const Graph& graph = branch.graph;
  const std::vector<std::string> codes = genes.evidence_codes.to_vector();
  const auto no_data = static_cast<Index>(std::ranges::find(codes, "ND") - codes.begin());
  Dropped dropped;
  ListsBuilder<Node> gene_terms;
  gene_terms.reserve(genes.annotations.values.size());
  std::vector<const Annotation*> own;
  branch.gene_rows.resize(genes.size());
  branch.term_rows.resize(graph.size());
  for (Index gene = 0; gene < genes.size(); ++gene) {
    // The namespaces come in no order, so this one's rows are picked without a branch.
    own.resize(std::max(own.size(), genes.annotations[gene].size()));
    std::size_t count = 0;
    for (const Annotation& annotation : genes.annotations[gene]) {
      own[count] = &annotation;
      count += graph.node_of[annotation.term] != kNone ? 1U : 0U;
    }
    for (const Annotation* annotation : std::span(own).first(count)) {
      const auto [term, evidence] = *annotation;
      const Node node = graph.node_of[term];
      if (!selection.options.keep_root && (evidence == no_data || node == graph.root)) {
        ++dropped.uninformative;
      } else if (!selection.keeps_evidence[evidence]) {
        ++dropped.by_evidence;
      } else if (selection.excludes_term[term]) {
        ++dropped.by_term;
      } else if (genes.has_only(*annotation, selection.excluded_qualifiers)) {
        ++dropped.by_qualifier;
      } else {
        gene_terms.push(node);
        ++branch.gene_rows[gene];
        ++branch.term_rows[node];
      }
    }
    gene_terms.close_set();
    branch.annotated_genes += branch.gene_rows[gene] > 0 ? 1U : 0U;
  }
  branch.gene_terms = gene_terms.finish();
  branch.term_genes.resize(graph.size());
  for (const Node node : branch.gene_terms.values) ++branch.term_genes[node];
  branch.sole_term_genes.resize(graph.size());
  for (Index gene = 0; gene < genes.size(); ++gene) {
    if (branch.gene_terms[gene].size() == 1) ++branch.sole_term_genes[branch.gene_terms[gene].front()];
  }
  return dropped;
}

Message describe(const Branch& branch, const Dropped& dropped) {
  const auto used = std::ranges::count_if(branch.term_genes, [](Index genes) { return genes > 0; });
  Message text =
      fmt::format("{}: {} annotated to {} of {}", branch.name, counted(branch.annotated_genes, "gene"),
                  with_commas(static_cast<std::size_t>(used)), counted(branch.graph.size(), "term"));
  const std::array<std::pair<std::size_t, Message>, 4> causes{
      {{dropped.uninformative, "as ND or to the root"},
       {dropped.by_evidence, "by evidence"},
       {dropped.by_term, message("by {}", option("exclude_terms"))},
       {dropped.by_qualifier, message("by {}", option("exclude_qualifiers"))}}};
  std::string_view joint = "; annotations dropped:";
  for (const auto& [count, cause] : causes) {
    if (count == 0) continue;
    text += message("{} {} {}", joint, with_commas(count), cause);
    joint = ",";
  }
  return text;
}

}  // namespace

Model::Model(const DataSet& data, const ModelOptions& options, const Execution& execution) {
  const Ontology& ontology = data.contents().ontology;
  const Selection selection = select(ontology, data.contents().genes, options);
  Contents model{.data = data,
                 .options = selection.options,
                 .keeps_evidence = selection.keeps_evidence,
                 .excluded_qualifiers = selection.excluded_qualifiers};
  const bool own_ic = !options.ic_table.empty();
  const std::vector<double> table =
      own_ic ? ic_by_term(ontology, options.ic_table, model.notes) : std::vector<double>();
  // Named by its content, so that a saved threshold fits this table under any file name, and no other.
  const std::string_view bytes(reinterpret_cast<const char*>(table.data()), table.size() * sizeof(double));
  const IcModel ic_model = model.options.ic.value_or(IcModel::genes);
  model.ic_name = own_ic ? "table " + fingerprint_of({&bytes, 1}) : name_of(ic_model);
  model.has_default_ic = !own_ic && !options.ic && !options.preset;
  model.branches.resize(selection.namespaces.size());
  parallel_for(model.branches.size(), {.threads = execution.threads}, {}, [&](std::size_t i, unsigned) {
    Branch& branch = model.branches[i];
    branch.name = ontology.short_name(selection.namespaces[i]);
    branch.graph = build_graph(ontology, selection.namespaces[i], selection.follows_relation, branch.notes);
    const Dropped dropped = filter_annotations(data.contents().genes, selection, branch);
    if (!own_ic && ic_model == IcModel::genes) branch.gene_counts = branch.genes_at_or_below();
    branch.ic = own_ic ? ic_of_nodes(branch, table, branch.notes) : row_of(ic_model).compute(branch);
    branch.counts_rows = !own_ic && ic_model == IcModel::annotations;
    for (const double ic : branch.ic) branch.max_ic = std::fmax(branch.max_ic, ic);
    branch.notes.push_back(description(describe(branch, dropped)));
  });
  for (const Branch& branch : model.branches)
    std::ranges::copy(branch.notes, std::back_inserter(model.notes));
  contents_ = std::make_shared<const Contents>(std::move(model));
}

const DataSet& Model::data() const { return contents_->data; }
const ModelOptions& Model::options() const { return contents_->options; }
const Notes& Model::notes() const { return contents_->notes; }

Settings Model::settings() const {
  const ModelOptions& o = options();
  return {{"branch", o.branches},
          {"relations", o.relations},
          {"evidence", o.evidence},
          {"exclude_evidence", o.exclude_evidence},
          {"exclude_terms", o.exclude_terms},
          {"exclude_qualifiers", o.exclude_qualifiers},
          {"keep_root", o.keep_root},
          {"ic", contents_->ic_name}};
}

Model Model::with_only(std::size_t branch) const {
  const Branch& kept = contents_->branches.at(branch);
  Contents model{data(), options(),  contents_->keeps_evidence, contents_->excluded_qualifiers,
                 {kept}, kept.notes, contents_->ic_name,        contents_->has_default_ic};
  model.options.branches = {kept.name};
  Model one = *this;
  one.contents_ = std::make_shared<const Contents>(std::move(model));
  return one;
}

std::vector<Model> Model::by_branch() const {
  if (options().branches.size() == 1) return {*this};
  std::vector<Model> models;
  for (std::size_t branch = 0; branch < options().branches.size(); ++branch)
    models.push_back(with_only(branch));
  return models;
}

Model Model::main_branch() const {
  const std::vector<Branch>& branches = contents_->branches;
  return with_only(std::ranges::max(indices(branches.size()), {}, [&](Index i) {
    const Graph& graph = branches[i].graph;
    const Ontology& ontology = contents_->ontology();
    return std::pair(ontology.namespaces[ontology.namespace_of[graph.term_of[0]]] == "biological_process",
                     graph.size());
  }));
}

}  // namespace ontosim
