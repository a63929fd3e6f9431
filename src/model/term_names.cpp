// Finds terms by their names.
#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <tuple>

#include "base/strings.hpp"
#include "model/ontology.hpp"

namespace ontosim {
namespace {

constexpr std::uint64_t kHashBits = 0xFFFFFFFF00000000;

constexpr std::array<std::uint8_t, 256> kInKey = [] {
  std::array<std::uint8_t, 256> kept{};
  for (std::size_t c = 0; c < kept.size(); ++c)
    kept.at(c) = c >= 0x80 || c == '+' || is_alphanumeric(static_cast<char>(c)) ? 1 : 0;
  return kept;
}();

// What is left of a name in MSigDB, which drops punctuation and spells out the plus sign. GO puts "obsolete"
// before the name of a term that it retires. Data set files store hashes of these keys.
void name_key(std::string_view name, std::string& key) {
  constexpr std::string_view kObsolete = "obsolete ";
  if (name.starts_with(kObsolete)) name.remove_prefix(kObsolete.size());
  key.resize(name.size());
  std::size_t length = 0;
  // Without a branch, which would often miss.
  for (const char c : name) {
    key[length] = fold(c);
    length += kInKey[static_cast<unsigned char>(c)];
  }
  key.resize(length);
  if (key.find('+') != std::string::npos) boost::replace_all(key, "+", "plus");
}

std::string_view without_msigdb_prefix(std::string_view name) {
  const std::size_t joint = name.find('_');
  const bool has_prefix =
      joint != std::string_view::npos && is_among(folded(name.substr(0, joint)), "gobp gomf gocc go hp");
  return has_prefix ? name.substr(joint + 1) : name;
}

}  // namespace

Array<std::uint64_t> hash_names(const Strings& names) {
  std::vector<std::uint64_t> hashes;
  hashes.reserve(names.size());
  std::string key;
  for (Index term = 0; term < names.size(); ++term) {
    name_key(names[term], key);
    if (!key.empty()) hashes.push_back((checksum_of(key) & kHashBits) | term);
  }
  std::ranges::sort(hashes);
  return hashes;
}

std::vector<Index> Ontology::named(std::string_view name) const {
  constexpr std::size_t kMostNamesakes = 20;
  std::string wanted;
  name_key(without_msigdb_prefix(name), wanted);
  const std::uint64_t hash = checksum_of(wanted) & kHashBits;
  std::vector<Index> terms;
  std::string key;
  for (auto entry = std::ranges::lower_bound(name_hashes, hash);
       entry != name_hashes.end() && (*entry & kHashBits) == hash && terms.size() < kMostNamesakes; ++entry) {
    const auto term = static_cast<Index>(*entry);
    name_key(names[term], key);
    if (key == wanted) terms.push_back(term);
  }
  if (terms.size() < 2) return terms;
  const auto misfit = [&](Index term) {
    return std::tuple(obsolete[term], !equal_folded(names[term], name), names[term] != name);
  };
  const auto least = misfit(std::ranges::min(terms, {}, misfit));
  std::erase_if(terms, [&](Index term) { return misfit(term) != least; });
  return terms;
}

Index Ontology::find_or_named(std::string_view text) const {
  if (const Index term = find(text); term != kNone) return term;
  const std::vector<Index> terms = named(text);
  return terms.size() == 1 ? terms.front() : kNone;
}

std::vector<std::string> Ontology::rejoined(std::span<const std::string> pieces) const {
  constexpr std::size_t kMostPieces = 8;
  std::vector<std::string> whole;
  while (!pieces.empty()) {
    std::string joined = pieces.front();
    whole.push_back(joined);
    std::size_t used = 1;
    for (std::size_t next = 1; next < std::min(kMostPieces, pieces.size()); ++next) {
      joined += "," + pieces[next];
      const std::vector<Index> terms = named(joined);
      if (terms.empty() || names[terms.front()].find(',') == std::string_view::npos) continue;
      whole.back() = names[terms.front()];
      used = next + 1;
    }
    pieces = pieces.subspan(used);
  }
  return whole;
}

}  // namespace ontosim
