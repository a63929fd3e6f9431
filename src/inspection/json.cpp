#include "io/writers/json.hpp"

#include "ontosim/inspection/inspect.hpp"

namespace ontosim {

std::string to_json(const Inspection& inspection, const Provenance& provenance) {
  Json json{
      {"file", inspection.file}, {"kind", inspection.kind}, {"use", inspection.use.text(provenance.wording)}};
  for (const auto& [name, count] : inspection.counts) json[name] = count;
  for (const auto& [taxon, rows] : inspection.taxa)
    json["taxa"].push_back({{"taxon", taxon}, {"rows", rows}});
  if (!inspection.tool.empty()) json["tool"] = inspection.tool;
  json["read"] = texts_of(inspection.read, provenance.wording);
  json["fit"] = texts_of(inspection.fit, provenance.wording);
  return document(provenance, std::move(json));
}

}  // namespace ontosim
