// Reads the lists and tables that users bring: TSV, CSV, xlsx or plain, as people and spreadsheets save them.
// Columns are found by the names that they hold. The path "-" is standard input.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "ontosim/analysis/labelled_pairs.hpp"
#include "ontosim/analysis/reduction.hpp"
#include "ontosim/base/error.hpp"
#include "ontosim/io/file_options.hpp"
#include "ontosim/io/memory_table.hpp"
#include "ontosim/model/model.hpp"
#include "ontosim/similarity/pairs.hpp"

namespace ontosim {

enum class PValueScale { plain, log10, negative_log10 };
const Choices& choices_of(PValueScale);

struct ListSource {
  std::string path;
  /// The columns of names, by header or by number from 1. Empty finds them.
  std::vector<std::string> columns;
  /// The same for the column of groups or labels.
  std::string label_column;
  /// If set, this is read, and not the path.
  std::shared_ptr<const MemoryTable> table;

  /// In a table with statistics: the columns that name a row's list, give its direction, and score its term.
  std::string list_column;
  std::string direction_column;
  std::vector<std::string> score_columns;
  /// By default, as the tool or the header says.
  std::optional<OneOf<PValueScale>> scale;
  /// Conditions such as "Reverse=+" or "status!=OK".
  std::vector<std::string> skip_rows;
  FileOptions file;
  /// As in ModelOptions.
  bool namesakes = false;
  /// Which are the members, where a table of groups has both genes and terms.
  bool prefers_terms = false;
  /// The option that sets `label_column`, for messages.
  const char* label_keyword = "label_column";
};

/// Without a kind, genes and terms may be mixed.
std::vector<std::string> read_names(const ListSource& source, const DataSet& data,
                                    std::optional<ItemKind> kind, Notes& notes);

/// A list of terms, or the live terms of an ontology file, as GO publishes its slims.
std::vector<std::string> read_slim(const ListSource& source, const DataSet& data, Notes& notes);

PairList read_pairs(const ListSource& source, const DataSet& data, ItemKind kind, Notes& notes);

/// A table of gene and group, a table with one column per group, or a GMT file. Of a table of markers or of
/// several comparisons, the groups are the significant genes.
Groups read_groups(const ListSource& source, const DataSet& data, Notes& notes,
                   std::optional<ItemKind> kind = ItemKind::gene);

/// The same, but such a table is given whole.
std::variant<Groups, Expression> read_lists(const ListSource& source, const DataSet& data, Notes& notes);

/// A list of genes, or a table that says which are significant, raised or lowered. `label_column` names its
/// adjusted p-values, or its marks.
std::variant<std::vector<std::string>, Expression> read_study(const ListSource& source, const DataSet& data,
                                                              Notes& notes);

/// `label_column` names the scores; by default they are the raw p-values, or the only numbers. With
/// `wants_signs`, they are the test statistic, or else -log10 p with the sign of the fold change.
std::vector<GeneScore> read_gene_scores(const ListSource& source, const DataSet& data, Notes& notes,
                                        bool wants_signs = false);

/// Any tool's table of terms. `label_column` names the column that tells several lists apart.
ScoredTerms read_scored_terms(const ListSource& source, bool p_values, const DataSet& data, Notes& notes);

/// Two genes and a label such as 1 or 0, yes or no.
LabelledPairs read_labelled_pairs(const ListSource& source, const DataSet& data, Notes& notes);

/// A score, a label such as intra or inter, and optionally a comparison's name. `columns` names the scores.
LabelledScores read_labelled_scores(const ListSource& source, Notes& notes);

/// A table of term and number, such as IC. NA and Inf become NaN. `columns` names the numbers.
std::vector<TermValue> read_term_values(const ListSource& source, const DataSet& data, Notes& notes);

/// Whether any gene or term goes by this name.
bool is_known_name(const DataSet& data, const std::string& name);

/// The names in a text, which commas may separate.
std::vector<std::string> split_names(const std::string& text, const DataSet& data);

/// The six PANTHER families of Bettembourg, Diot and Dameron.
Groups example_groups();

}  // namespace ontosim
