#include "ontosim/analysis/search.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "model/contents.hpp"

namespace ontosim {
namespace {

bool is_word_character(char c) { return is_alphanumeric(c) || static_cast<unsigned char>(c) >= 0x80; }

// Less is better.
struct Fit {
  bool is_part = true;
  bool has_partial_word = false;
  bool is_scattered = false;
  std::size_t length = 0;

  auto order() const { return std::tuple(is_part, has_partial_word, is_scattered, length); }
};

class Query {
 public:
  explicit Query(std::string_view typed) : words_(words_of(typed)) {
    if (words_.empty())
      throw UsageError(
          message("give some words to search for, such as {}.", command_named("search", "DNA repair")));
    longest_ = std::ranges::max(words_, {}, &std::string::size);
  }

  /// Calls visit(i, fit) for each text that has all the words.
  template <class Visit>
  void scan(const Strings& texts, const Visit& visit) const {
    // One word is looked for in many texts at once, which skips nearly all of them.
    constexpr std::size_t kBlock = 256;
    const Range all{0, texts.size()};
    const Array<Index>& offsets = texts.characters.offsets;
    std::string lower;
    for (std::size_t piece = 0; piece < all.pieces(kBlock); ++piece) {
      const Range block = all.piece(piece, kBlock);
      const std::size_t start = offsets[block.begin];
      lower.resize(offsets[block.end] - start);
      std::ranges::transform(texts.characters.values.subspan(start, lower.size()), lower.begin(),
                             [](char c) { return fold(c); });
      std::size_t i = block.begin;
      for (std::size_t at = lower.find(longest_); at != std::string::npos;
           at = lower.find(longest_, offsets[i + 1] - start)) {
        while (offsets[i + 1] - start <= at) ++i;
        if (const std::optional<Fit> fit = fit_of(texts[i])) visit(static_cast<Index>(i), *fit);
      }
    }
  }

 private:
  static std::vector<std::string> words_of(std::string_view text) {
    std::string spaced = folded(text);
    std::ranges::replace_if(spaced, std::not_fn(is_word_character), ' ');
    const std::vector<std::string_view> words = split_list(spaced, ' ');
    return {words.begin(), words.end()};
  }

  std::optional<Fit> fit_of(std::string_view text) const {
    const std::vector<std::string> own = words_of(text);
    Fit fit{.is_part = own != words_, .length = text.size()};
    for (const std::string& word : words_) {
      if (std::ranges::find(own, word) != own.end()) continue;
      if (std::ranges::none_of(own, [&](const std::string& other) { return other.starts_with(word); }))
        return std::nullopt;
      fit.has_partial_word = true;
    }
    const auto starts = [](const std::string& other, const std::string& word) {
      return other.starts_with(word);
    };
    fit.is_scattered = std::search(own.begin(), own.end(), words_.begin(), words_.end(), starts) == own.end();
    return fit;
  }

  std::vector<std::string> words_;
  std::string longest_;
};

// Best first.
enum class Field { id, symbol, name, alias, full_name, synonym, definition };

struct Candidate {
  ItemKind kind;
  Index item;
  Field field;
  Fit fit;
  std::string_view text;
  /// Obsolete, or without annotations.
  bool is_unused;

  auto order() const {
    const bool in_name = field == Field::symbol || field == Field::name || field == Field::full_name;
    const int place = !fit.is_part ? 0 : (in_name ? 1 : static_cast<int>(field));
    return std::tuple(field == Field::definition, fit.is_part, is_unused, place,
                      fit.is_part ? Field::id : field, fit.order(), kind, item);
  }
};

class Candidates {
 public:
  Candidates(const DataSet::Contents& data, std::string_view words)
      : data_(data), words_(trim(words)), query_(words) {}

  void add_genes() {
    const Genes& genes = data_.genes;
    const auto add = [&](Index gene, Field field, Fit fit) {
      all_.push_back(
          {ItemKind::gene, gene, field, fit, genes.descriptions[gene], genes.annotations[gene].empty()});
    };
    const auto [exact, way] = genes.match(words_);
    for (const Index gene : exact) {
      const Field field = equal_folded(genes.symbols[gene], words_) ? Field::symbol : Field::alias;
      add(gene, way == Genes::Match::Way::id ? Field::id : field, {.is_part = false});
    }
    const Range namesakes = genes.lookup.entries_of(words_);
    for (const NameIndex::Target& target : namesakes.of(genes.lookup.targets))
      add(target.item, Field::alias, {.is_part = false, .length = 1});
    query_.scan(genes.symbols, [&](Index gene, Fit fit) { add(gene, Field::symbol, fit); });
    query_.scan(genes.descriptions, [&](Index gene, Fit fit) { add(gene, Field::full_name, fit); });
  }

  void add_terms() {
    const Ontology& ontology = data_.ontology;
    if (const Index term = ontology.find(words_); term != kNone)
      add_term(term, Field::id, {.is_part = false});
    for (const Index term : ontology.named(words_)) add_term(term, Field::name, {.is_part = false});
    query_.scan(ontology.names, [&](Index term, Fit fit) { add_term(term, Field::name, fit); });
    const Array<Index>& firsts = ontology.synonym_scopes.offsets;
    query_.scan(ontology.synonyms, [&](Index synonym, Fit fit) {
      const auto term = static_cast<Index>(std::ranges::upper_bound(firsts, synonym) - firsts.begin() - 1);
      add_term(term, Field::synonym, fit, ontology.synonyms[synonym]);
    });
  }

  void add_definitions() {
    query_.scan(data_.ontology.definitions, [&](Index term, Fit fit) {
      add_term(term, Field::definition, fit, data_.ontology.definitions[term]);
    });
  }

  /// Each item once, by its best fit.
  std::vector<Candidate> best(std::size_t count) {
    std::ranges::sort(all_, {}, &Candidate::order);
    std::vector<Candidate> best;
    std::set<std::pair<ItemKind, Index>> seen;
    for (auto candidate = all_.begin(); candidate != all_.end() && best.size() < count; ++candidate) {
      if (seen.emplace(candidate->kind, candidate->item).second) best.push_back(*candidate);
    }
    return best;
  }

 private:
  void add_term(Index term, Field field, Fit fit, std::string_view text = {}) {
    all_.push_back({ItemKind::term, term, field, fit, text, data_.ontology.obsolete[term] != 0});
  }

  const DataSet::Contents& data_;
  std::string_view words_;
  Query query_;
  std::vector<Candidate> all_;
};

SearchHit hit_of(const Candidate& found, const DataSet::Contents& data) {
  constexpr std::array kFields{"id", "symbol", "name", "alias", "full name", "synonym", "definition"};
  const bool is_gene = found.kind == ItemKind::gene;
  const Ontology& ontology = data.ontology;
  return {found.kind,
          std::string(is_gene ? data.genes.ids[found.item] : ontology.ids[found.item]),
          std::string(is_gene ? data.genes.name_of(found.item) : ontology.names[found.item]),
          is_gene ? "" : ontology.short_name(ontology.namespace_of[found.item]),
          kFields.at(static_cast<std::size_t>(found.field)),
          std::string(found.text),
          !is_gene && found.is_unused};
}

}  // namespace

std::vector<SearchHit> search(const DataSet& data, std::string_view words, const SearchOptions& options) {
  if (options.top == 0) throw UsageError(message("{} must be at least 1.", option("top")));
  Candidates candidates(data.contents(), words);
  if (options.kind != ItemKind::term) candidates.add_genes();
  if (options.kind != ItemKind::gene) candidates.add_terms();
  std::vector<Candidate> best = candidates.best(options.top);
  if (options.kind != ItemKind::gene && best.size() < options.top) {
    candidates.add_definitions();
    best = candidates.best(options.top);
  }
  std::vector<SearchHit> hits;
  hits.reserve(best.size());
  for (const Candidate& found : best) hits.push_back(hit_of(found, data.contents()));
  return hits;
}

}  // namespace ontosim
