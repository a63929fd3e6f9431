#include "io/data_set_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/checksum.hpp"
#include "base/limits.hpp"
#include "ontosim/io/load.hpp"
#include "ontosim/io/output.hpp"

namespace ontosim {
namespace {

static_assert(std::endian::native == std::endian::little,
              "arrays are stored little-endian and viewed in place");

constexpr std::string_view kMagic{"ONTOSIM\0", 8};
constexpr std::uint64_t kFormatVersion = 1;
constexpr std::size_t kAlignment = 8;

struct Header {
  std::array<char, 8> magic;
  std::uint64_t version;
  std::uint64_t body_size;
  std::uint64_t checksum;
};

std::size_t padded(std::size_t size) { return (size + kAlignment - 1) / kAlignment * kAlignment; }

// The parts of a data set that are not arrays in memory.
struct Texts {
  Strings release;
  Strings ontology_notes;
  Strings gene_notes;
};

// The order of these calls is the file format. Changing it takes a new version and a migration.
template <class Visitor>
struct Arrays {
  Visitor& visitor;

  template <class T>
  void operator()(Array<T>& array) {
    visitor(array);
  }
  template <class T>
  void operator()(Lists<T>& lists) {
    all(lists.offsets, lists.values);
    visitor.lists(lists.offsets, lists.values.size());
  }
  void operator()(Strings& strings) { all(strings.characters); }
  void operator()(NameIndex& index) { all(index.names, index.targets); }
  void operator()(Texts& t) { all(t.release, t.ontology_notes, t.gene_notes); }
  void operator()(Ontology& o) {
    all(o.ids, o.names, o.definitions, o.namespaces, o.relations, o.namespace_of, o.obsolete, o.parents,
        o.replaced_by, o.consider, o.lookup);
  }
  void operator()(Genes& g) {
    all(g.ids, g.symbols, g.descriptions, g.evidence_codes, g.annotations, g.lookup);
  }
  void all(auto&... parts) { ((*this)(parts), ...); }
};

struct Writer {
  std::string bytes;

  template <class T>
  void operator()(const Array<T>& array) {
    const std::uint64_t size = array.size_bytes();
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
    bytes.append(reinterpret_cast<const char*>(array.data()), size);
    bytes.resize(padded(bytes.size()));
  }
  void lists(const Array<Index>& /*offsets*/, std::size_t /*values*/) {}
};

struct Sizer {
  std::size_t bytes = 0;

  void operator()(const auto& array) { bytes += array.size_bytes(); }
  void lists(const Array<Index>& /*offsets*/, std::size_t /*values*/) {}
};

struct Reader {
  std::string_view unread;
  const std::shared_ptr<const void>& owner;
  bool checked;
  bool whole = true;

  template <class T>
  void operator()(Array<T>& array) {
    std::uint64_t size = 0;
    whole = whole && unread.size() >= sizeof size;
    if (!whole) return;
    std::memcpy(&size, unread.data(), sizeof size);
    unread.remove_prefix(sizeof size);
    whole = size <= unread.size() && padded(size) <= unread.size() && size % sizeof(T) == 0;
    if (!whole) return;
    array = Array<T>({reinterpret_cast<const T*>(unread.data()), size / sizeof(T)}, owner);
    unread.remove_prefix(padded(size));
  }
  void lists(const Array<Index>& offsets, std::size_t values) {
    whole = whole && !offsets.empty() && offsets.front() == 0 && offsets.back() == values &&
            (!checked || std::ranges::is_sorted(offsets));
  }
};

// A checksum catches accidents. These checks make any file safe to index into.
bool is_consistent(const Ontology& o, const Genes& g) {
  const auto sized = [](std::size_t size, const auto&... parts) { return ((parts.size() == size) && ...); };
  const auto points_below = [&](const NameIndex& index, std::size_t size) {
    return sized(index.names.size(), index.targets) &&
           std::ranges::all_of(index.targets, [&](auto target) { return target.item < size; });
  };
  const auto is_live = [&](Index term) { return term < o.size() && o.obsolete[term] == 0; };
  return o.size() > 0 && o.namespaces.size() <= limits::kNamespaces &&
         sized(o.size(), o.names, o.definitions, o.namespace_of, o.obsolete, o.parents, o.replaced_by,
               o.consider) &&
         sized(g.size(), g.symbols, g.descriptions, g.annotations) && points_below(o.lookup, o.size()) &&
         points_below(g.lookup, g.size()) &&
         std::ranges::all_of(o.namespace_of, [&](Index space) { return space < o.namespaces.size(); }) &&
         std::ranges::all_of(o.parents.values,
                             [&](Edge e) { return is_live(e.target) && e.relation < o.relations.size(); }) &&
         std::ranges::all_of(o.replaced_by.values, is_live) &&
         std::ranges::all_of(o.consider.values, is_live) &&
         std::ranges::all_of(g.annotations.values, [&](Annotation a) {
           return is_live(a.term) && a.evidence < g.evidence_codes.size();
         });
}

}  // namespace

void measure_contents(DataSet::Contents& contents) {
  Sizer sizer;
  Arrays<Sizer>{sizer}.all(contents.ontology, contents.genes);
  contents.bytes = sizer.bytes;

  // Only what can change a score: names do not, and nor do genes without annotations.
  std::vector<Index> offsets(contents.genes.annotations.offsets.begin(),
                             contents.genes.annotations.offsets.end());
  sort_unique(offsets);
  Lists<Annotation> annotated{std::move(offsets), contents.genes.annotations.values};
  Ontology& o = contents.ontology;
  Writer writer;
  Arrays<Writer>{writer}.all(o.ids, o.relations, o.namespace_of, o.parents, contents.genes.evidence_codes,
                             annotated);
  contents.release.fingerprint = fingerprint_of(writer.bytes);
}

void save(const DataSet& data, Output& output) { output.write(to_bytes(data)); }

DataSet from_bytes(std::string bytes) {
  const auto owned = std::make_shared<const std::string>(std::move(bytes));
  return DataSet(std::make_shared<const DataSet::Contents>(open_data_set(*owned, owned, "the data set")));
}

std::string to_bytes(const DataSet& data) {
  DataSet::Contents contents = data.contents();
  const Release& release = contents.release;
  Texts texts{
      make_strings(std::array{release.ontology, release.annotations, release.taxa, release.fingerprint}),
      make_strings(contents.ontology_notes), make_strings(contents.gene_notes)};
  Writer writer{std::string(sizeof(Header), '\0')};
  writer.bytes.reserve(contents.bytes + contents.bytes / 16);
  Arrays<Writer>{writer}.all(texts, contents.ontology, contents.genes);
  const std::string_view body = std::string_view(writer.bytes).substr(sizeof(Header));
  Header header{{}, kFormatVersion, body.size(), checksum_of(body)};
  std::ranges::copy(kMagic, header.magic.begin());
  std::memcpy(writer.bytes.data(), &header, sizeof header);
  return std::move(writer.bytes);
}

DataSet::Contents open_data_set(std::string_view bytes, const std::shared_ptr<const void>& owner,
                                const std::string& name, Origin origin) {
  if (!bytes.starts_with(kMagic)) {
    throw InputError(fmt::format(
        "{} is not a data set. `ontosim index` makes one; --ontology and --annotations take source files.",
        name));
  }
  const auto broken = [&](std::string_view how) {
    return InputError(
        fmt::format("{} is {}. Copy it again, or make it anew with `ontosim index`.", name, how));
  };
  Header header{};
  if (bytes.size() < sizeof header) throw broken("cut off");
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version != kFormatVersion) {
    throw InputError(
        fmt::format("{} has format version {}, and this program reads version {}. Upgrade ontosim.", name,
                    header.version, kFormatVersion));
  }
  const std::string_view body = bytes.substr(sizeof header);
  if (body.size() < header.body_size) throw broken("cut off");
  const bool checked = origin == Origin::file;
  if ((checked && checksum_of(body) != header.checksum) || body.size() != header.body_size)
    throw broken("damaged: its checksum is wrong");

  DataSet::Contents contents{.bytes = bytes.size()};
  Texts texts;
  Reader reader{body, owner, checked};
  Arrays<Reader>{reader}.all(texts, contents.ontology, contents.genes);
  if (!reader.whole || texts.release.size() != 4 ||
      (checked && !is_consistent(contents.ontology, contents.genes)))
    throw broken("damaged");
  const std::vector<std::string> release = texts.release.to_vector();
  contents.release = {release[0], release[1], release[2], release[3]};
  contents.ontology_notes = texts.ontology_notes.to_vector();
  contents.gene_notes = texts.gene_notes.to_vector();
  return contents;
}

}  // namespace ontosim
