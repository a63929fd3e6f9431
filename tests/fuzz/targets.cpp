#include "targets.hpp"

#include <minizip/zip.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "base/checksum.hpp"
#include "base/strings.hpp"
#include "ontosim/ontosim.hpp"

namespace ontosim::fuzz {
namespace {

class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes) : descriptor_(memfd_create("input", 0)) {
    if (write(descriptor_, bytes.data(), bytes.size()) != std::ssize(bytes)) std::abort();
  }
  ~MemoryFile() { close(descriptor_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  std::string path() const { return "/proc/self/fd/" + std::to_string(descriptor_); }

 private:
  int descriptor_;
};

const Execution kAlone{.threads = 1};

Sources toy_sources() {
  static const MemoryFile kOntology(
      "[Term]\nid: GO:1\n[Term]\nid: GO:2\nalt_id: GO:5\nis_a: GO:1\n[Term]\nid: GO:3\nis_a: GO:2\n"
      "[Term]\nid: GO:4\nis_obsolete: true\nreplaced_by: GO:3\n[Term]\nid: HP:1\n");
  static const MemoryFile kAnnotations("a\tGO:2\nb\tGO:3\nc\tGO:2\n1\tGO:3\n");
  return {.ontology = kOntology.path(), .annotations = {kAnnotations.path()}};
}

const Model& toy_model() {
  static const Model kModel(load(toy_sources(), kAlone));
  return kModel;
}

// What was read must be safe to score, and to store.
void use(const DataSet& data) {
  const Model model(from_bytes(to_bytes(data)), {.branches = {"all"}, .relations = {"all"}});
  for (const char* measure : {"wang", "lin"}) {
    const Similarity similarity(model, {.measure = measure});
    for (const ItemKind kind : {ItemKind::gene, ItemKind::term}) {
      std::vector<std::string> names = similarity.all(kind).labels;
      names.resize(std::min<std::size_t>(names.size(), 4));
      if (names.empty()) continue;
      const Items items = similarity.find(kind, names);
      similarity.matrix(items, items, kAlone);
      if (items.missing.empty()) look_up(model, names);
    }
  }
}

void ontology(const std::string& bytes) { use(load({.ontology = MemoryFile(bytes).path()}, kAlone)); }

void annotations(const std::string& bytes) {
  const MemoryFile file(bytes);
  inspect(file.path(), toy_model(), {}, kAlone);
  use(load({.ontology = toy_sources().ontology, .annotations = {file.path()}, .strip_suffix = "."}, kAlone));
}

void names(const std::string& bytes) {
  const MemoryFile file(bytes);
  Sources sources = toy_sources();
  const bool has_names = bytes.starts_with('!') || bytes.starts_with('#') || bytes.starts_with("hgnc_id");
  (has_names ? sources.names.emplace_back() : sources.gene_map) = file.path();
  use(load(sources, kAlone));
}

void lists(const std::string& bytes) {
  const MemoryFile file(bytes);
  const ListSource source{file.path()};
  const DataSet& data = toy_model().data();
  Notes notes;
  const std::array<std::function<void()>, 8> readers{
      [&] { read_pairs(source, data, ItemKind::gene, notes); },
      [&] { read_groups(source, data, notes); },
      [&] {
        const auto study = read_study(source, data, notes);
        if (const auto* table = std::get_if<Expression>(&study)) study_of(*table, {}, notes);
      },
      [&] { read_gene_scores(source, data, notes); },
      [&] { read_scored_terms(source, true, data, notes); },
      [&] { read_labelled_pairs(source, data, notes); },
      [&] { read_labelled_scores(source, notes); },
      [&] { read_term_values(source, data, notes); }};
  for (const auto& read : readers) {
    try {
      read();
    } catch (const Error& refusal) {
      notes.push_back({NoteKind::caution, refusal.message()});
    }
  }
  Similarity(toy_model()).find(ItemKind::gene, read_names(source, data, std::nullopt, notes));
}

// The input is the workbook's parts, one a line: mutations of a zip file would only break its checksums.
void xlsx(const std::string& bytes) {
  constexpr std::array kParts{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/s.xml",
                              "xl/sharedStrings.xml", "xl/styles.xml"};
  const MemoryFile file("");
  zipFile zip = zipOpen64(file.path().c_str(), APPEND_STATUS_CREATE);
  const std::vector<std::string_view> parts = split_list(bytes, '\n');
  for (std::size_t i = 0; i < std::min(parts.size(), kParts.size()); ++i) {
    zipOpenNewFileInZip(zip, kParts.at(i), nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
    zipWriteInFileInZip(zip, parts[i].data(), static_cast<unsigned>(parts[i].size()));
  }
  zipClose(zip, nullptr);
  Notes notes;
  read_names({file.path()}, toy_model().data(), std::nullopt, notes);
}

// With its size and checksum put right, so that mutations reach the arrays.
void data_set(const std::string& bytes) {
  constexpr std::size_t kHeader = 32;
  std::string mended = bytes;
  if (bytes.size() > kHeader) {
    const std::array<std::uint64_t, 2> fields{bytes.size() - kHeader,
                                              checksum_of(std::string_view(bytes).substr(kHeader))};
    std::memcpy(&mended[kHeader - sizeof fields], fields.data(), sizeof fields);
  }
  use(from_bytes(mended));
}

void thresholds(const std::string& bytes) {
  Calibration calibration = parse_calibration(bytes, "input");
  calibration.release = toy_model().data().release();
  require_fit(calibration, Similarity(toy_model(), {}));
}

// SQLite opens its file by the real path, which a file in memory lacks.
void sqlite(const std::string& bytes) {
  const std::string path = "/tmp/ontosim-fuzz-" + std::to_string(getpid());
  const std::unique_ptr<const char, int (*)(const char*)> remover(path.c_str(), unlink);
  Output output(path);
  output.write(bytes);
  output.commit();
  inspect(path, toy_model(), {}, kAlone);
}

constexpr std::array kTargets{
    Target{"obo", ontology},      Target{"obographs", ontology},    Target{"annotations", annotations},
    Target{"names", names},       Target{"lists", lists},           Target{"xlsx", xlsx},
    Target{"data_set", data_set}, Target{"thresholds", thresholds}, Target{"sqlite", sqlite}};

}  // namespace

std::span<const Target> targets() { return kTargets; }

bool accepts(const Target& target, const std::string& bytes) {
  try {
    target.parse(bytes);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace ontosim::fuzz
