// Judges a list's gene names together. One by one, most mouse symbols pass for human genes.
#pragma once

#include <map>
#include <string>

#include "model/contents.hpp"

namespace ontosim {

class OtherOrganism : public InputError {
 public:
  using InputError::InputError;
};

class NameCensus {
 public:
  explicit NameCensus(const DataSet::Contents& data) : data_(data) {}

  /// Each distinct name once.
  void add(std::string_view name, const Genes::Match& match);
  /// OtherOrganism, with the likely one and the remedy, if the list seems to be of another one.
  void require_fit(bool allows_namesakes) const;

 private:
  struct Count {
    std::size_t names = 0;
    std::vector<std::string> examples;

    void add(std::string_view name);
  };

  std::string own_organism() const;

  const DataSet::Contents& data_;
  std::size_t names_ = 0;
  /// IDs, and symbols as the data spell them or all in lower case.
  std::size_t sure_ = 0;
  std::size_t unknown_ = 0;
  std::size_t capitalised_aliases_ = 0;
  Count aliases_;
  /// As Brca1 is for BRCA1, and the other way round.
  Count capitalised_;
  Count in_capitals_;
  std::map<std::string_view, Count> ids_by_organism_;
};

}  // namespace ontosim
