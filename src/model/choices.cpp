#include "model/choices.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/information_content.hpp"

namespace ontosim {
namespace {

struct EvidenceGroup {
  std::string_view name;
  std::string_view codes;
};

// The Gene Ontology Consortium's guide to evidence codes, which counts the high-throughput codes as
// experimental.
constexpr std::array kEvidenceGroups{
    EvidenceGroup{"experimental", "EXP IDA IPI IMP IGI IEP HTP HDA HMP HGI HEP"},
    EvidenceGroup{"high-throughput", "HTP HDA HMP HGI HEP"},
    EvidenceGroup{"phylogenetic", "IBA IBD IKR IRD"},
    EvidenceGroup{"computational", "ISS ISO ISA ISM IGC RCA"},
    EvidenceGroup{"author", "TAS NAS"},
    EvidenceGroup{"curator", "IC ND"},
    EvidenceGroup{"electronic", "IEA"},
};

constexpr std::array<std::string_view, 5> kAllRelations{"is_a", "part_of", "regulates",
                                                        "positively_regulates", "negatively_regulates"};

struct PresetRow {
  Preset id;
  std::string_view name;
  std::string_view summary;
  std::string_view relations;
  bool keep_root;
  IcModel ic;
};

constexpr std::string_view kUsualRelations = "is_a part_of";
constexpr std::string_view kAsGosim = "all relations, IC by annotations, and annotations to the root";

constexpr std::array kPresets{
    PresetRow{Preset::gosim, "gosim", "as topgo, with prototypes fitted on the genes given", "all", true,
              IcModel::annotations},
    PresetRow{Preset::topgo, "topgo", kAsGosim, "all", true, IcModel::annotations},
    PresetRow{Preset::gosemsim, "gosemsim", kAsGosim, "all", true, IcModel::annotations},
    PresetRow{Preset::clusterprofiler, "clusterprofiler",
              "as gosemsim, and only terms with a study gene count as tests", "all", true,
              IcModel::annotations},
    PresetRow{Preset::simona, "simona", "annotations to the root", kUsualRelations, true, IcModel::genes},
    PresetRow{Preset::goatools, "goatools", "only the relation is_a", "is_a", false, IcModel::genes},
};

ModelOptions with_defaults(ModelOptions options) {
  constexpr PresetRow kUsual{.relations = kUsualRelations, .keep_root = false, .ic = IcModel::genes};
  const PresetRow preset = options.preset ? row_with_id(*options.preset, kPresets) : kUsual;
  if (options.relations.empty()) {
    for (const std::string_view relation : split_list(preset.relations, ' '))
      options.relations.emplace_back(relation);
  }
  options.keep_root = options.keep_root || preset.keep_root;
  if (!options.ic) options.ic = preset.ic;
  return options;
}

bool contains(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

std::vector<Index> choose_namespaces(const Ontology& ontology, const std::vector<std::string>& typed) {
  std::vector<std::size_t> live(ontology.namespaces.size());
  for (Index term = 0; term < ontology.size(); ++term)
    live[ontology.namespace_of[term]] += ontology.obsolete[term] == 0 ? 1U : 0U;
  std::vector<Index> usable = indices(live.size());
  std::erase_if(usable, [&](Index space) { return live[space] == 0; });
  if (usable.empty()) throw InputError("the ontology has no live term.");

  if (typed.empty()) {
    return {*std::ranges::max_element(usable, {}, [&](Index space) {
      return std::pair(ontology.namespaces[space] == "biological_process", live[space]);
    })};
  }
  std::vector<std::string> names;
  names.reserve(2 * usable.size() + 1);
  for (const Index space : usable) names.push_back(ontology.short_name(space));
  for (const Index space : usable) names.emplace_back(ontology.namespaces[space]);
  names.emplace_back("all");
  std::vector<Index> chosen;
  for (const std::string& name : typed) {
    const std::size_t i = choose("branch", name, names);
    if (i + 1 == names.size()) return usable;
    chosen.push_back(usable[i % usable.size()]);
  }
  sort_unique(chosen);
  return chosen;
}

std::vector<std::string> choose_relations(const Ontology& ontology, const std::vector<std::string>& typed) {
  std::vector<std::string> names = ontology.relations.to_vector();
  names.insert(names.end(), kAllRelations.begin(), kAllRelations.end());
  names.insert(names.end(), {"all", "has_part"});
  sort_unique(names);
  std::vector<std::string> chosen;
  for (const std::string& name : typed) {
    const std::string& relation = names[choose("relation", name, names)];
    if (relation == "has_part") {
      throw UsageError(
          "has_part cannot be followed: an annotation to a whole says nothing about each of its parts.");
    }
    if (relation == "all") {
      chosen.insert(chosen.end(), kAllRelations.begin(), kAllRelations.end());
    } else {
      chosen.push_back(relation);
    }
  }
  sort_unique(chosen);
  return chosen;
}

std::vector<std::string> choose_evidence(const Genes& genes, const std::vector<std::string>& typed) {
  std::vector<std::string> codes = genes.evidence_codes.to_vector();
  for (const EvidenceGroup& group : kEvidenceGroups) {
    for (const std::string_view code : split_list(group.codes, ' ')) codes.emplace_back(code);
  }
  sort_unique(codes);
  std::vector<std::string> names = names_of(kEvidenceGroups);
  names.insert(names.end(), codes.begin(), codes.end());
  std::vector<std::string> chosen;
  for (const std::string& name : typed) {
    const std::size_t i = choose("evidence code or group", name, names);
    for (const std::string_view code :
         split_list(i < kEvidenceGroups.size() ? kEvidenceGroups[i].codes : names[i], ' ')) {
      chosen.emplace_back(code);
    }
  }
  sort_unique(chosen);
  return chosen;
}

// Normalises the names, and returns their bits.
std::uint8_t choose_qualifiers(const Genes& genes, std::vector<std::string>& typed) {
  struct Named {
    std::string_view name;
    Qualifier bit;
  };
  constexpr std::array kQualifiers{Named{"contributes_to", kContributesTo},
                                   Named{"colocalizes_with", kColocalizesWith},
                                   Named{"acts_upstream_of", kActsUpstream}};
  std::uint8_t bits = 0;
  for (std::string& name : typed) {
    const Named& chosen = choose_row("qualifier", name, kQualifiers);
    name = chosen.name;
    bits |= chosen.bit;
  }
  sort_unique(typed);
  if (bits != 0 &&
      std::ranges::none_of(genes.qualifiers, [&](std::uint8_t own) { return (own & bits) != 0; })) {
    throw UsageError(
        message("{} would drop nothing, as these data have no such qualifier. A current GAF, GPAD or gene2go "
                "has them: fetch or index one.",
                option("exclude_qualifiers")));
  }
  return bits;
}

}  // namespace

bool is_evidence_code(std::string_view text) {
  return std::ranges::any_of(kEvidenceGroups,
                             [&](const EvidenceGroup& group) { return is_among(text, group.codes); });
}

const Choices& choices_of(Preset) {
  static const Choices kChoices = choices_in("preset", kPresets);
  return kChoices;
}

std::vector<Choice> evidence_groups() {
  std::vector<Choice> choices;
  choices.reserve(kEvidenceGroups.size());
  for (const EvidenceGroup& group : kEvidenceGroups)
    choices.push_back({std::string(group.name), std::string(group.codes)});
  return choices;
}

Selection select(const Ontology& ontology, const Genes& genes, const ModelOptions& options) {
  Selection selection{.options = with_defaults(options),
                      .namespaces = choose_namespaces(ontology, options.branches)};
  ModelOptions& chosen = selection.options;
  chosen.branches.clear();
  for (const Index space : selection.namespaces) chosen.branches.push_back(ontology.short_name(space));

  chosen.relations = choose_relations(ontology, chosen.relations);
  for (Index i = 0; i < ontology.relations.size(); ++i) {
    selection.follows_relation.push_back(contains(chosen.relations, ontology.relations[i]));
  }

  chosen.evidence = choose_evidence(genes, options.evidence);
  chosen.exclude_evidence = choose_evidence(genes, options.exclude_evidence);
  for (Index i = 0; i < genes.evidence_codes.size(); ++i) {
    const std::string_view code = genes.evidence_codes[i];
    selection.keeps_evidence.push_back((chosen.evidence.empty() || contains(chosen.evidence, code)) &&
                                       !contains(chosen.exclude_evidence, code));
  }

  selection.excludes_term.resize(ontology.size());
  chosen.exclude_terms = ontology.rejoined(chosen.exclude_terms);
  for (std::string& id : chosen.exclude_terms) {
    const Index term = ontology.current(ontology.find_or_named(trim(id)));
    if (term == kNone)
      throw UsageError(
          message("{}: {} is not a live term of the ontology.", option("exclude_terms"), in_quotes(id)));
    selection.excludes_term[term] = true;
    id = ontology.ids[term];
  }
  sort_unique(chosen.exclude_terms);

  selection.excluded_qualifiers = choose_qualifiers(genes, chosen.exclude_qualifiers);
  return selection;
}

}  // namespace ontosim
