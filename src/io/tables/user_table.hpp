// A table of genes or terms: its frame, its tool, and the columns that hold its names and labels.
#pragma once

#include <map>
#include <optional>

#include "base/tally.hpp"
#include "io/tables/tools.hpp"
#include "io/tables/vocabulary.hpp"
#include "ontosim/io/lists.hpp"

namespace ontosim {

Clues clues_for(const ListSource& source, std::function<bool(std::string_view)> is_name);
/// The table in memory, or the file's text or fittest sheet.
Cells read_cells(const ListSource& source, const Sheet::Wanted& wanted);

struct NameColumn {
  std::size_t column;
  /// Another that names the same genes, for the rows where this one's name is unknown or ambiguous.
  std::optional<std::size_t> second;
};

class UserTable {
 public:
  enum class Columns { one_or_more, several };

  /// The source, the data set and the notes must outlive it.
  UserTable(const ListSource& given, const DataSet& data, std::optional<ItemKind> kind, Columns columns,
            Notes& all_notes);
  UserTable(Cells cells, const ListSource& given, const DataSet& data, std::optional<ItemKind> kind,
            Notes& all_notes);

  const ListSource& source;
  Notes& notes;
  const Vocabulary vocabulary;
  Frame frame;
  const Tool& tool;

  /// By its extension. Such a file has no header.
  bool is_gmt() const;
  /// Drops a file's rows that have nothing but NA, and counts them.
  void drop_padding();

  /// The `count` columns of names, outside those that have other roles: the user's, or else by their cells,
  /// among those that the tool allows. A header only breaks a tie. If two readings remain, it is an
  /// InputError.
  std::vector<NameColumn> name_columns(std::size_t count, std::span<const std::size_t> taken = {});
  /// The column of `what`: the user's, or the only one left beside the names, or the only one so headed.
  std::size_t label_column(std::span<const NameColumn> names, bool (*heads)(std::string_view),
                           std::string_view what) const;

  /// Whether a fifth of a column's distinct cells are IDs, symbols or terms' names, or most of many are
  /// aliases.
  bool holds_names(std::size_t column) const;
  /// As an ID and a symbol do.
  bool name_the_same(std::size_t a, std::size_t b) const;

  /// A row's name. Of several genes in one cell, it is the first that is known. Empty, and counted, if there
  /// is none.
  std::string name_at(std::size_t row, const NameColumn& names);
  /// Adds all names of a cell, unless it is one row's protein group or probe.
  void add_names_at(std::size_t row, const NameColumn& names, bool is_list, std::vector<std::string>& all);
  /// Notes what those two dropped or changed.
  void report();

 private:
  struct Evidence {
    /// Shares of the column's sample.
    double known = 0;
    double sure = 0;
    double by_id = 0;
    double terms = 0;
  };
  enum class Standing;

  const Evidence& evidence(std::size_t column) const;
  std::string with_prefix(std::string_view cell, std::size_t column) const;
  void refuse_labels_of_ids(std::size_t chosen, std::size_t other) const;
  Standing standing_of(std::size_t column, bool in_pairs) const;
  std::vector<NameColumn> rivals_of(Standing standing, std::span<const std::size_t> open, std::size_t count,
                                    std::vector<NameColumn>& chosen) const;
  void narrow(std::vector<NameColumn>& rivals, Standing standing, std::size_t wanted, bool in_pairs) const;
  std::vector<NameColumn> assign(std::span<const std::size_t> open, std::size_t count) const;
  void refuse_other_organism(const NameColumn& names) const;
  std::string_view cell_at(std::size_t row, const NameColumn& names, std::string& made);

  mutable std::map<std::size_t, Evidence> evidence_;
  Tally rows_;
};

/// The column of numbers: the user's, or one with such a header, or the only one beside `taken`.
std::size_t value_column(const Frame& frame, const std::string& typed, std::size_t taken,
                         std::string_view headers, const Message& remedy);

/// The names of a list, or of one column of a table.
std::vector<std::string> names_of_table(UserTable& table);
/// One pair per row.
PairList pairs_of_table(UserTable& table, std::span<const NameColumn> names);

}  // namespace ontosim
