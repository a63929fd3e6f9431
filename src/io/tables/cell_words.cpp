#include "io/tables/cell_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "base/strings.hpp"

namespace ontosim {
namespace {

// The last run of letters, in lower case: "Gene_ID 2" has id.
std::string last_word(std::string_view header) {
  const std::string lower = folded(header);
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";
  const std::string start = lower.substr(0, lower.find_last_of(kLetters) + 1);
  return start.substr(start.find_last_not_of(kLetters) + 1);
}

}  // namespace

std::optional<double> number_in(std::string_view cell, char decimal_mark) {
  constexpr std::string_view kMinusSign = "\u2212";
  if (cell.empty() || (is_alphanumeric(cell[0]) && !is_digit(cell[0]) && fold(cell[0]) != 'i'))
    return std::nullopt;
  if (const std::optional<double> plain = parse_number(cell)) return plain;
  std::string text = folded(trim(cell.substr(cell.starts_with('<') ? 1 : 0)));
  if (text.starts_with(kMinusSign)) text.replace(0, kMinusSign.size(), "-");
  if (text.find(',') != std::string::npos) std::erase(text, decimal_mark == ',' ? '.' : ',');
  std::ranges::replace(text, ',', '.');
  if (is_among(text, "inf +inf infinity -inf -infinity")) return text[0] == '-' ? -HUGE_VAL : HUGE_VAL;
  if (const std::optional<double> value = parse_number(text)) return value;
  const std::size_t exponent = text.find("e-");
  const bool is_tiny = exponent != std::string::npos && parse_number(text.substr(0, exponent)) &&
                       all_digits(text.substr(exponent + 2));
  return is_tiny ? std::optional(0.0) : std::nullopt;
}

std::optional<double> any_number_in(std::string_view cell) {
  const std::optional<double> value = number_in(cell, ',');
  return value || !has_thousands_commas(cell) ? value : number_in(cell, '.');
}

bool has_thousands_commas(std::string_view cell) {
  if (cell.starts_with('-')) cell.remove_prefix(1);
  if (cell.empty() || !is_digit(cell[0]) || cell[0] == '0') return false;
  const std::string_view whole = cell.substr(0, cell.find('.'));
  for (std::size_t i = 0; i < whole.size(); ++i) {
    if ((whole.size() - i) % 4 == 0 ? whole[i] != ',' : !is_digit(whole[i])) return false;
  }
  return whole.size() > 4;
}

// The threshold method's own script writes "a Intra-group" and "b Inter-group".
std::optional<bool> label_in(std::string_view cell) {
  if (const auto number = parse_number(cell))
    return *number == 0 || std::abs(*number) == 1 ? std::optional(*number == 1) : std::nullopt;
  const std::string word = folded(cell);
  const bool of_groups = word.ends_with("group") || word.ends_with("groups");
  if (is_among(word, "+ yes y true t s similar positive pos within intra interacting same") ||
      (of_groups && word.find("intra") != std::string::npos))
    return true;
  if (is_among(word,
               "- no n false f dissimilar negative neg between inter non-interacting noninteracting "
               "different random") ||
      (of_groups && word.find("inter") != std::string::npos))
    return false;
  return std::nullopt;
}

Direction direction_in(std::string_view cell) {
  const std::string word = header_key(cell);
  if (cell == "+" || is_among(word, "up upregulated raised increased induced activated enriched e over top"))
    return Direction::up;
  if (cell == "-" ||
      is_among(word, "down downregulated dn lowered decreased repressed suppressed depleted p under bottom"))
    return Direction::down;
  return Direction::none;
}

std::string spelling_of(std::string_view group) {
  std::string key = boost::replace_all_copy(folded(group), "\xC2\xA0", " ");
  std::ranges::replace_if(
      key, [](unsigned char c) { return c < ' '; }, ' ');
  return fmt::format("{}", fmt::join(split_list(key, ' '), " "));
}

std::string header_key(std::string_view header) {
  std::string key = folded(header);
  std::erase_if(key, std::not_fn(is_alphanumeric));
  return key;
}

bool matches(std::string_view key, std::string_view pattern) {
  while (!pattern.empty()) {
    std::string_view one = pattern.substr(0, pattern.find('|'));
    pattern.remove_prefix(std::min(one.size() + 1, pattern.size()));
    const bool any_start = one.starts_with('*');
    one.remove_prefix(any_start ? 1 : 0);
    const bool any_end = one.ends_with('*');
    one.remove_suffix(any_end ? 1 : 0);
    if (any_start && any_end
            ? key.find(one) != std::string_view::npos
            : (any_start ? key.ends_with(one) : (any_end ? key.starts_with(one) : key == one)))
      return true;
  }
  return false;
}

bool heads_names(std::string_view header) {
  const std::string key = header_key(header);
  const std::string word = last_word(header);
  // ID2, gene0042 and GO:0005634 are names themselves.
  const std::size_t digits = key.size() - key.find_last_not_of("0123456789") - 1;
  if (digits > 1 || (digits == 1 && key.size() == 3 && word == "id")) return false;
  return is_among(word,
                  "gene genes symbol symbols id ids identifier name names accession term terms protein "
                  "proteins") ||
         is_among(key.substr(0, key.find_last_not_of("0123456789") + 1),
                  "geneid genename genesymbol entrez entrezid entrezgene ncbi ensembl uniprot orf locus go "
                  "gos goid goterm termid "
                  "query interactor source target bait prey node from to genea geneb proteina proteinb");
}

bool heads_groups(std::string_view header) {
  constexpr std::string_view kWords =
      "group family cluster module set class label pathway complex category query patient case sample list "
      "contrast comparison";
  const std::string key = header_key(header);
  return is_among(last_word(header), kWords) || is_among(key, "geneset celltype groups clusters gsname") ||
         (key.ends_with("id") && is_among(key.substr(0, key.size() - 2), kWords)) ||
         (key.ends_with("name") && is_among(key.substr(0, key.size() - 4), kWords));
}

}  // namespace ontosim
