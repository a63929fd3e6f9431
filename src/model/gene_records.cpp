#include "model/gene_records.hpp"

#include <tuple>

namespace ontosim {

// GPI 2 gives the type as a term: GO:0032991 is "protein-containing complex". NCBI lists enhancers as
// regions.
bool GeneRecord::is_gene() const {
  return database != "RNAcentral" && database != "ComplexPortal" && !type.ends_with("complex") &&
         type != "GO:0032991" && type != "biological-region";
}

std::pair<std::string_view, std::string_view> database_and_id(std::string_view reference) {
  const std::size_t colon = reference.find(':');
  if (colon == std::string_view::npos) return {{}, reference};
  return {reference.substr(0, colon), reference.substr(colon + 1)};
}

std::string prefixed(std::string_view database, std::string_view id) {
  if (database.empty()) std::tie(database, id) = database_and_id(id);
  if (database.empty() || (id.starts_with(database) && id.substr(database.size()).starts_with(':'))) {
    return std::string(id);
  }
  return std::string(database).append(":").append(id);
}

}  // namespace ontosim
