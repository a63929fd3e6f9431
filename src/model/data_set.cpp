#include <fmt/format.h>

#include "base/strings.hpp"
#include "model/contents.hpp"

namespace ontosim {

std::string Release::describe() const {
  if (holds_gene_sets) return "the gene sets of " + annotations;
  std::string text = name.empty() ? "" : name + (bundled ? ", a bundled release: " : ": ");
  if (!date.empty()) text += fmt::format("GO release {}{}, ", date, doi.empty() ? "" : " (doi:" + doi + ")");
  text += fmt::format("ontology {}, ", ontology);
  if (annotations.empty()) return text + "no annotations";
  text += "annotations " + annotations;
  const std::vector<std::string_view> ids = split_list(taxa, ',');
  if (ids.empty()) return text;
  return fmt::format("{}, {} {}", text, ids.size() == 1 ? "taxon" : "taxa",
                     listed(std::vector<std::string>(ids.begin(), ids.end()), 3));
}

bool DataSet::Contents::means_term(std::string_view name) const {
  return ontology.could_be_id(name) || (!ontology.named(name).empty() && genes.find(name).empty());
}

Release DataSet::release() const { return contents_->release; }

Notes DataSet::notes() const {
  Notes all = contents_->ontology_notes;
  all.insert(all.end(), contents_->gene_notes.begin(), contents_->gene_notes.end());
  return all;
}

}  // namespace ontosim
