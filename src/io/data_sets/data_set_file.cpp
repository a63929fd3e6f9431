#include "io/data_sets/data_set_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <boost/interprocess/file_mapping.hpp>
#include <boost/interprocess/mapped_region.hpp>
#include <cstring>
#include <deque>
#include <filesystem>

#include "base/checksum.hpp"
#include "base/dates.hpp"
#include "base/limits.hpp"
#include "base/message.hpp"
#include "base/strings.hpp"
#include "ontosim/io/load.hpp"
#include "ontosim/io/output.hpp"

namespace ontosim {
namespace {

static_assert(std::endian::native == std::endian::little,
              "arrays are stored little-endian and viewed in place");

constexpr std::string_view kMagic{"ONTOSIM\0", 8};
constexpr std::uint64_t kFormatVersion = 2;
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
  /// The release's date and DOI, and the annotations' date.
  Strings dates;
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
  // Format 2 is format 1 followed by these.
  void added_in_format_2(Texts& t, Ontology& o, Genes& g) {
    all(t.dates, o.synonym_scopes, o.synonyms, o.slim_names, o.slims, o.name_hashes, g.qualifiers, g.taxa,
        g.taxon_of);
  }
  void all(auto&... parts) { ((*this)(parts), ...); }
};

// The bytes as views of the arrays, so that none is copied on its way to a file.
struct Writer {
  std::deque<std::uint64_t> sizes;
  std::vector<std::string_view> pieces;

  template <class T>
  void operator()(const Array<T>& array) {
    constexpr std::string_view kPadding("\0\0\0\0\0\0\0", kAlignment - 1);
    const std::uint64_t& size = sizes.emplace_back(array.size_bytes());
    pieces.emplace_back(reinterpret_cast<const char*>(&size), sizeof size);
    pieces.emplace_back(reinterpret_cast<const char*>(array.data()), size);
    pieces.push_back(kPadding.substr(0, padded(size) - size));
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

// Format 1 has neither synonyms, slims nor qualifiers, and gives taxa and dates only in its release's text.
void migrate_from_format_1(Texts& texts, Ontology& ontology, Genes& genes) {
  ontology.synonym_scopes = {std::vector<Index>(ontology.size() + 1), {}};
  ontology.synonyms = ontology.slim_names = {ListsBuilder<char>().finish()};
  ontology.slims = ListsBuilder<Index>().finish();
  ontology.name_hashes = hash_names(ontology.names);
  const std::string_view taxa = texts.release[2];
  genes.taxa = make_strings(std::array{all_digits(taxa) ? taxa : ""});
  genes.taxon_of = std::vector<Index>(genes.size());
  const std::string_view annotations = texts.release[1];
  texts.dates = make_strings(
      std::array<std::string, 3>{"", "", iso_date(annotations.substr(annotations.rfind(' ') + 1))});
}

// Synonyms and definitions are for people, and no job reads them.
std::size_t bytes_in_use(Ontology& ontology, Genes& genes) {
  Sizer sizer;
  Arrays<Sizer>{sizer}.all(ontology, genes);
  return sizer.bytes - ontology.definitions.characters.values.size();
}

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
               o.consider, o.synonym_scopes) &&
         sized(g.size(), g.symbols, g.descriptions, g.annotations, g.taxon_of) &&
         points_below(o.lookup, o.size()) && points_below(g.lookup, g.size()) &&
         std::ranges::all_of(o.namespace_of, [&](Index space) { return space < o.namespaces.size(); }) &&
         std::ranges::all_of(o.parents.values,
                             [&](Edge e) { return is_live(e.target) && e.relation < o.relations.size(); }) &&
         std::ranges::all_of(o.replaced_by.values, is_live) &&
         std::ranges::all_of(o.consider.values, is_live) && std::ranges::all_of(o.slims.values, is_live) &&
         sized(o.slims.size(), o.slim_names) && sized(o.synonyms.size(), o.synonym_scopes.values) &&
         std::ranges::all_of(o.synonym_scopes.values,
                             [](auto scope) { return scope <= SynonymScope::related; }) &&
         std::ranges::all_of(o.name_hashes,
                             [&](auto entry) { return static_cast<Index>(entry) < o.size(); }) &&
         (g.qualifiers.empty() || sized(g.annotations.values.size(), g.qualifiers)) &&
         std::ranges::all_of(g.taxon_of, [&](Index taxon) { return taxon < g.taxa.size(); }) &&
         std::ranges::all_of(g.annotations.values, [&](Annotation a) {
           return is_live(a.term) && a.evidence < g.evidence_codes.size();
         });
}

void write_data_set(const DataSet& data, const std::function<void(std::string_view)>& write) {
  DataSet::Contents contents = data.contents();
  const Release& release = contents.release;
  Texts texts{
      make_strings(std::array{release.ontology, release.annotations, release.taxa, release.fingerprint}),
      make_strings(texts_of(contents.ontology_notes)), make_strings(texts_of(contents.gene_notes)),
      make_strings(std::array{release.date, release.doi, release.annotation_date})};
  Writer writer;
  Arrays<Writer>{writer}.all(texts, contents.ontology, contents.genes);
  Arrays<Writer>{writer}.added_in_format_2(texts, contents.ontology, contents.genes);
  Header header{{}, kFormatVersion, 0, checksum_of(writer.pieces)};
  for (const std::string_view piece : writer.pieces) header.body_size += piece.size();
  std::ranges::copy(kMagic, header.magic.begin());
  write({reinterpret_cast<const char*>(&header), sizeof header});
  std::ranges::for_each(writer.pieces, write);
}

}  // namespace

void measure_contents(DataSet::Contents& contents) {
  contents.bytes = bytes_in_use(contents.ontology, contents.genes);

  // Only what can change a score: names do not, and nor do genes without annotations.
  std::vector<Index> offsets(contents.genes.annotations.offsets.begin(),
                             contents.genes.annotations.offsets.end());
  sort_unique(offsets);
  Lists<Annotation> annotated{std::move(offsets), contents.genes.annotations.values};
  Ontology& o = contents.ontology;
  Writer writer;
  Arrays<Writer>{writer}.all(o.ids, o.relations, o.namespace_of, o.parents, contents.genes.evidence_codes,
                             annotated);
  contents.release.fingerprint = fingerprint_of(writer.pieces);
}

void save(const DataSet& data, Output& output) {
  write_data_set(data, [&](std::string_view piece) { output.write(piece); });
}

DataSet from_bytes(std::string bytes) {
  const auto owned = std::make_shared<const std::string>(std::move(bytes));
  return DataSet(std::make_shared<const DataSet::Contents>(open_data_set(*owned, owned, "the data set")));
}

std::string to_bytes(const DataSet& data) {
  std::string bytes;
  bytes.reserve(2 * data.contents().bytes);
  write_data_set(data, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

DataSet::Contents open_data_set(std::string_view bytes, const std::shared_ptr<const void>& owner,
                                const std::string& name, Origin origin) {
  if (!bytes.starts_with(kMagic)) {
    throw InputError(message("{} is not a data set. {} makes one; {} and {} take source files.", name,
                             command_named("index"), option("ontology"), option("annotations")));
  }
  const auto broken = [&](std::string_view how) {
    return InputError(
        message("{} is {}. Copy it again, or make it anew with {}.", name, how, command_named("index")));
  };
  Header header{};
  if (bytes.size() < sizeof header) throw broken("cut off");
  std::memcpy(&header, bytes.data(), sizeof header);
  if (header.version == 0 || header.version > kFormatVersion) {
    throw InputError(
        fmt::format("{} has format version {}, and this program reads up to version {}. Upgrade ontosim.",
                    name, header.version, kFormatVersion));
  }
  const std::string_view body = bytes.substr(sizeof header);
  if (body.size() < header.body_size) throw broken("cut off");
  const bool checked = origin == Origin::user;
  if ((checked && checksum_of(body) != header.checksum) || body.size() != header.body_size)
    throw broken("damaged: its checksum is wrong");

  DataSet::Contents contents;
  Texts texts;
  Reader reader{body, owner, checked};
  Arrays<Reader>{reader}.all(texts, contents.ontology, contents.genes);
  if (header.version > 1) Arrays<Reader>{reader}.added_in_format_2(texts, contents.ontology, contents.genes);
  if (!reader.whole || !reader.unread.empty() || texts.release.size() != 4) throw broken("damaged");
  if (header.version == 1) migrate_from_format_1(texts, contents.ontology, contents.genes);
  if (texts.dates.size() != 3 || (checked && !is_consistent(contents.ontology, contents.genes)))
    throw broken("damaged");
  const std::vector<std::string> release = texts.release.to_vector();
  const std::vector<std::string> dates = texts.dates.to_vector();
  contents.release = {.ontology = release[0],
                      .annotations = release[1],
                      .taxa = release[2],
                      .fingerprint = release[3],
                      .date = dates[0],
                      .doi = dates[1],
                      .annotation_date = dates[2]};
  contents.bytes = bytes_in_use(contents.ontology, contents.genes);
  contents.ontology_notes = descriptions(texts.ontology_notes.to_vector());
  contents.gene_notes = descriptions(texts.gene_notes.to_vector());
  return contents;
}

std::optional<DataSet::Contents> map_data_set(const std::string& path, Origin origin) {
  namespace mapping = boost::interprocess;
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(path, unreadable)) return std::nullopt;
  std::shared_ptr<const mapping::mapped_region> region;
  try {
    region = std::make_shared<const mapping::mapped_region>(
        mapping::file_mapping(path.c_str(), mapping::read_only), mapping::read_only);
  } catch (const mapping::interprocess_exception&) {
    return std::nullopt;
  }
  const std::string_view bytes(static_cast<const char*>(region->get_address()), region->get_size());
  if (!bytes.starts_with(kMagic) || bytes.size() > limits::kDataSetBytes) return std::nullopt;
  return open_data_set(bytes, region, path, origin);
}

}  // namespace ontosim
