// Picks the columns of names and of labels in a user's table.
#pragma once

#include "io/layout.hpp"
#include "ontosim/io/lists.hpp"

namespace ontosim {

// Headers of results, as header_key() gives them.
constexpr std::string_view kAdjustedHeaders =
    "padj fdr adjpval padjust padjusted adjustedpvalue pvaladj pfdrbh qvalue pvalsadj bh benjamini";
constexpr std::string_view kRawHeaders = "pvalue pval pvals p puncorrected overrepresentedpvalue";
constexpr std::string_view kFoldHeaders = "log2foldchange logfc log2fc avglog2fc avglogfc logfoldchanges lfc";

/// The first column whose header is one of the keys, which spaces separate.
std::optional<std::size_t> headed(const Layout& layout, std::string_view keys);

Sheet read_sheet(const ListSource& source);
/// The same where terms may be listed, whose names must not be split at their spaces and commas.
Sheet read_sheet(const ListSource& source, const DataSet& data, std::optional<ItemKind> kind);

/// Knows the genes or the terms of a data set, which must outlive it. In a table with a column of terms' IDs,
/// their names are only a description.
Recognise recogniser(const DataSet& data, std::optional<ItemKind> kind, const Sheet& sheet);

/// Every column that the user named.
std::vector<std::string> named_columns(const ListSource& source);

/// The `count` columns of names: the user's, or the likeliest. A choice among others is noted.
std::vector<std::size_t> name_columns(const Layout& layout, const ListSource& source, std::size_t count,
                                      Notes& notes);

/// The column of `what`: the user's, one headed by one of the words, or the only one left beside `names`.
std::size_t label_column(const Layout& layout, const ListSource& source, std::span<const std::size_t> names,
                         std::string_view words, std::string_view what);

/// The column of numbers: the user's, one headed by one of the words, or the only one beside `labels`.
std::size_t value_column(const Layout& layout, const ListSource& source, std::size_t labels,
                         std::string_view words);

/// NaN for a cell that says that it is missing; an InputError for other text.
double value_at(const Sheet& sheet, Index row, std::size_t column);

/// The names of a list, or of one column of a table.
std::vector<std::string> names_in(const Layout& layout, const ListSource& source, const Recognise& recognise,
                                  Notes& notes);

/// 1 for a label that says "similar", 0 for one that says "not", or kNone.
Index label_of(std::string_view cell);

/// One pair per data row.
PairList pairs_in(const Layout& layout, std::span<const std::size_t> columns);

}  // namespace ontosim
