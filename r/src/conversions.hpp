// Between R's values and the core's.
#pragma once

#include <cpp11.hpp>

#include <algorithm>

#include "ontosim/ontosim.hpp"
#include "wording.hpp"

namespace ontosim::r {

using namespace cpp11::literals;
using Texts = std::vector<std::string>;

// Lengths are fixed from the start: cpp11 would copy a growing vector.
inline cpp11::sexp to_r(const Texts& texts) {
  return cpp11::unwind_protect([&] {
    SEXP vector = PROTECT(Rf_allocVector(STRSXP, std::ssize(texts)));
    for (R_xlen_t i = 0; const std::string& text : texts)
      SET_STRING_ELT(vector, i++, text.empty() ? NA_STRING : Rf_mkCharCE(text.c_str(), CE_UTF8));
    UNPROTECT(1);
    return vector;
  });
}

inline cpp11::sexp to_r(const std::string& text) { return to_r(Texts{text}); }

inline cpp11::sexp to_r(const ResultColumn& column) {
  if (column.kind == ColumnKind::text) {
    const cpp11::sexp levels = to_r(column.levels);
    cpp11::sexp cells = cpp11::safe[Rf_allocVector](STRSXP, std::ssize(column.codes));
    for (R_xlen_t i = 0; const std::uint32_t code : column.codes)
      SET_STRING_ELT(cells, i++, STRING_ELT(levels, code));
    return cells;
  }
  const cpp11::sexp cells = cpp11::safe[Rf_allocVector](REALSXP, std::ssize(column.numbers));
  std::ranges::transform(column.numbers, REAL(cells),
                         [](double value) { return std::isnan(value) ? NA_REAL : value; });
  return column.kind == ColumnKind::count ? cpp11::sexp(cpp11::safe[Rf_coerceVector](cells, INTSXP)) : cells;
}

template <class Values, class Convert>
cpp11::sexp to_list(const Values& values, const Convert& convert) {
  cpp11::sexp list = cpp11::safe[Rf_allocVector](VECSXP, std::ssize(values));
  Texts names;
  for (const auto& value : values) {
    const auto [name, converted] = convert(value);
    SET_VECTOR_ELT(list, std::ssize(names), converted);
    names.push_back(name);
  }
  list.attr("names") = to_r(names);
  return list;
}

inline cpp11::sexp to_r(const ResultTable& table) {
  return to_list(table, [](const ResultColumn& column) { return std::pair(column.name, to_r(column)); });
}

template <class T>
cpp11::sexp to_r(const Matrix<T>& matrix) {
  cpp11::sexp values = cpp11::safe[Rf_allocMatrix](REALSXP, static_cast<int>(matrix.rows()),
                                                   static_cast<int>(matrix.columns()));
  for (std::size_t i = 0; i < matrix.rows(); ++i) {
    for (std::size_t j = 0; j < matrix.columns(); ++j) REAL(values)[j * matrix.rows() + i] = matrix(i, j);
  }
  return values;
}

inline cpp11::sexp to_r(const Notes& notes) {
  return to_list(notes, [](const Note& note) {
    const cpp11::writable::list parts({"message"_nm = to_r(note.message.text(kWording)),
                                       "count"_nm = static_cast<double>(note.count),
                                       "examples"_nm = to_r(note.examples)});
    return std::pair(std::string(name_of(note.kind)), cpp11::sexp(parts));
  });
}

// R/ has made every string UTF-8, and none NA.
inline Texts texts_in(SEXP vector) {
  Texts texts(static_cast<std::size_t>(Rf_xlength(vector)));
  for (R_xlen_t i = 0; std::string & text : texts) text = CHAR(STRING_ELT(vector, i++));
  return texts;
}

// R's memory has a column where a point's coordinates are.
template <class T>
Matrix<T> columns_of(SEXP matrix) {
  Matrix<T> points(static_cast<std::size_t>(Rf_ncols(matrix)), static_cast<std::size_t>(Rf_nrows(matrix)));
  std::transform(REAL(matrix), REAL(matrix) + Rf_xlength(matrix), points.view().data,
                 [](double value) { return static_cast<T>(value); });
  return points;
}

inline Folders folders_in(const cpp11::list& settings) {
  return {texts_in(settings["bundled_folder"]).at(0), texts_in(settings["users_folder"]).at(0)};
}

inline MemoryTable table_in(const cpp11::list& given) {
  MemoryTable table{texts_in(given["name"]).at(0), texts_in(given["header"]), {}};
  for (SEXP column : cpp11::list(given["columns"])) {
    if (TYPEOF(column) == REALSXP) {
      table.columns.emplace_back(
          MemoryTable::Numbers(REAL(column), static_cast<std::size_t>(Rf_xlength(column))));
    } else {
      table.columns.emplace_back(texts_in(column));
    }
  }
  return table;
}

/// The values of one option, which option_entry() in R/request.R has given one of these forms.
inline std::vector<OptionValue> values_in(const std::string& form, SEXP given) {
  std::vector<OptionValue> values;
  if (form == "thresholds") return {parse_calibration(texts_in(given).at(0), "<thresholds>")};
  const Texts names = form == "weights" ? texts_in(Rf_getAttrib(given, R_NamesSymbol)) : Texts();
  for (R_xlen_t i = 0; i < Rf_xlength(given); ++i) {
    if (form == "flags") values.emplace_back(LOGICAL(given)[i] != 0);
    if (form == "numbers") values.emplace_back(REAL(given)[i]);
    if (form == "weights") values.emplace_back(Weight{names.at(static_cast<std::size_t>(i)), REAL(given)[i]});
    if (form == "texts") values.emplace_back(std::string(CHAR(STRING_ELT(given, i))));
    if (form == "typed") values.emplace_back(Typed{CHAR(STRING_ELT(given, i))});
  }
  return values;
}

inline Request request_in(const cpp11::list& given) {
  Request request{cpp11::as_cpp<std::string>(given["command"]), {}};
  for (const cpp11::list entry : cpp11::list(given["options"])) {
    const auto keyword = cpp11::as_cpp<std::string>(entry["keyword"]);
    const auto form = cpp11::as_cpp<std::string>(entry["form"]);
    const bool is_default = cpp11::as_cpp<bool>(entry["is_default"]);
    if (form == "table") {
      request.add_table(keyword, table_in(cpp11::list(entry["value"])), is_default);
      continue;
    }
    for (OptionValue& value : values_in(form, entry["value"]))
      request.options.push_back({keyword, std::move(value), is_default});
  }
  return request;
}

}  // namespace ontosim::r
