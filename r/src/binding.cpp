// Requests in, vectors and strings out. R/ makes them feel like R.
#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>
#include <cpp11.hpp>
#include <cpp11/declarations.hpp>

#include <algorithm>

#include "ontosim/ontosim.hpp"

namespace ontosim::r {
namespace {

using namespace cpp11::literals;
using Texts = std::vector<std::string>;
using Layout = MatrixMemory::Layout;

// Lengths are fixed from the start: cpp11 would copy a growing vector.
cpp11::sexp to_r(const Texts& texts) {
  return cpp11::unwind_protect([&] {
    SEXP vector = PROTECT(Rf_allocVector(STRSXP, std::ssize(texts)));
    for (R_xlen_t i = 0; const std::string& text : texts)
      SET_STRING_ELT(vector, i++, text.empty() ? NA_STRING : Rf_mkCharCE(text.c_str(), CE_UTF8));
    UNPROTECT(1);
    return vector;
  });
}

cpp11::sexp to_r(const std::string& text) { return to_r(Texts{text}); }

cpp11::sexp to_r(const KeptColumn& column) {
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

cpp11::sexp to_r(const KeptTable& table) {
  return to_list(table, [](const KeptColumn& column) { return std::pair(column.name, to_r(column)); });
}

template <class Value>
cpp11::sexp to_r(const std::map<std::string, Value>& parts) {
  return to_list(parts, [](const auto& part) { return std::pair(part.first, to_r(part.second)); });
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

cpp11::sexp to_messages(Texts notes) {
  std::ranges::transform(notes, notes.begin(), with_keywords);
  return to_r(notes);
}

// R/ has made every string UTF-8, and none NA.
Texts texts_of(SEXP vector) {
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

// An interrupt or an error in R unwinds through the core as an exception.
class Console final : public FrontEnd {
 public:
  Console(bool distances, bool shows_progress, SEXP client) : distances_(distances), client_(client) {
    if (!shows_progress) bar_.turn_off();
  }

  ~Console() override { bar_.clear(); }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  bool progress(std::string_view stage, double done) override {
    if (!bar_.is_due()) return true;
    cpp11::check_user_interrupt();
    bar_.draw(stage, done);
    return true;
  }

  void be_quiet() override { bar_.turn_off(); }

  Reply download(const Download& download) override {
    const cpp11::list reply(client_(download.url, download.user_agent, download.path));
    return {cpp11::as_cpp<int>(reply["status"]), cpp11::as_cpp<std::string>(reply["failure"]),
            cpp11::as_cpp<int>(reply["retry_after"])};
  }

  std::string fetch_call(const std::string& organism) const override {
    return "go_fetch('" + organism + "', default = TRUE)";
  }

  std::optional<Layout> layout() const override { return distances_ ? Layout::distances : Layout::by_column; }
  std::size_t bytes_per_score() const override { return sizeof(double); }

  MatrixMemory allocate(std::size_t scores) override {
    scores_ = cpp11::safe[Rf_allocVector](REALSXP, static_cast<R_xlen_t>(scores));
    return {REAL(scores_), NA_REAL};
  }

  // Setting these in R would copy the scores.
  SEXP labelled(const Outcome::Labels& labels) {
    const auto rows = static_cast<int>(labels.rows.size());
    if (distances_) {
      scores_.attr("Size") = rows;
      scores_.attr("Labels") = to_r(labels.rows);
      scores_.attr("Diag") = false;
      scores_.attr("Upper") = false;
      scores_.attr("class") = "dist";
    } else {
      scores_.attr("dim") = cpp11::writable::integers({rows, static_cast<int>(labels.columns.size())});
      scores_.attr("dimnames") = cpp11::writable::list({to_r(labels.rows), to_r(labels.columns)});
    }
    return scores_;
  }

 private:
  bool distances_;
  cpp11::function client_;
  ProgressBar bar_{[](const std::string& text) { REprintf("%s", text.c_str()); }};
  cpp11::sexp scores_;
};

Request request_of(const cpp11::list& given) {
  Request request{.command = cpp11::as_cpp<std::string>(given["command"]), .parts = texts_of(given["parts"])};
  const Texts keywords = texts_of(given["keywords"]);
  const Texts values = texts_of(given["values"]);
  for (std::size_t i = 0; i < keywords.size(); ++i)
    request.options.push_back({keywords[i], values[i], LOGICAL(given["is_default"])[i] != 0});
  for (const cpp11::list held : cpp11::list(given["held"])) {
    MemoryTable table{cpp11::as_cpp<std::string>(held["name"]), texts_of(held["header"]), {}};
    for (SEXP column : cpp11::list(held["columns"])) {
      if (TYPEOF(column) == REALSXP) {
        table.columns.emplace_back(
            MemoryTable::Numbers(REAL(column), static_cast<std::size_t>(Rf_xlength(column))));
      } else {
        table.columns.emplace_back(texts_of(column));
      }
    }
    request.memory_tables.push_back(std::make_shared<const MemoryTable>(std::move(table)));
  }
  return request;
}

// The library's errors come back as values, for R to signal under their own classes.
template <class Call>
SEXP guarded(const Call& call) {
  const auto failure = [](const char* kind, const Error& error) {
    return cpp11::writable::list({"failure"_nm = kind, "message"_nm = to_r(with_keywords(error.what()))});
  };
  BEGIN_CPP11
  try {
    return call();
  } catch (const UsageError& error) {
    return failure("ontosim_usage_error", error);
  } catch (const Error& error) {
    return failure("ontosim_input_error", error);
  }
  END_CPP11
}

cpp11::sexp handle_of(const DataSet& data) {
  return SEXP(cpp11::external_pointer<Workspace>(new Workspace(data)));
}

SEXP run_request(SEXP request, SEXP workspace, SEXP distances, SEXP shows_progress, SEXP client,
                 SEXP folder) {
  return guarded([&] {
    Console console(Rf_asLogical(distances) != 0, Rf_asLogical(shows_progress) != 0, client);
    Outcome outcome =
        run(request_of(request), console,
            Rf_isNull(workspace) != 0 ? nullptr : static_cast<Workspace*>(R_ExternalPtrAddr(workspace)),
            texts_of(folder).at(0));
    if (outcome.report) outcome.documents["report"] = outcome.report->html;
    const std::string bytes = outcome.data && !outcome.data->release().bundled ? to_bytes(*outcome.data) : "";
    const cpp11::sexp raw = cpp11::safe[Rf_allocVector](RAWSXP, std::ssize(bytes));
    std::ranges::copy(bytes, RAW(raw));
    return cpp11::writable::list(
        {"matrix"_nm = outcome.matrix ? console.labelled(*outcome.matrix) : R_NilValue,
         "tables"_nm = to_r(outcome.tables), "documents"_nm = to_r(outcome.documents),
         "notes"_nm = to_messages(outcome.notes), "warnings"_nm = to_messages(outcome.warnings),
         "advice"_nm = outcome.advice, "bytes"_nm = raw,
         "fingerprint"_nm = outcome.data ? outcome.data->release().fingerprint : ""});
  });
}

// Without bytes, of the bundled data set with that fingerprint. A handle does not survive serialising, so it
// is made anew on demand.
SEXP open_workspace(SEXP handle, SEXP bytes, SEXP fingerprint, SEXP folder) {
  return guarded([&] {
    if (Rf_isNull(handle) == 0 && R_ExternalPtrAddr(handle) != nullptr) return cpp11::sexp(handle);
    if (Rf_xlength(bytes) > 0) return handle_of(from_bytes({RAW(bytes), RAW(bytes) + Rf_xlength(bytes)}));
    const Texts wanted = texts_of(fingerprint);
    const std::optional<DataSet> data =
        wanted.empty() ? std::nullopt : bundled_data_set(wanted.front(), texts_of(folder).at(0));
    if (!data)
      throw InputError(
          "this model was saved with another bundled release. Load it again, and store it with go_save().");
    return handle_of(*data);
  });
}

SEXP command_options(SEXP command) {
  return guarded([&] {
    return to_list(options_of(cpp11::as_cpp<std::string>(command)), [](const OptionHelp& option) {
      return std::pair(
          option.keyword(),
          cpp11::sexp(cpp11::writable::list({"is_input"_nm = option.is_input,
                                             "repeats"_nm = option.kind == OptionHelp::Kind::repeated,
                                             "section"_nm = option.section})));
    });
  });
}

SEXP components_of_columns(SEXP points) {
  return guarded([&] {
    const Components components = principal_components(columns_of<float>(points));
    return cpp11::writable::list({"coordinates"_nm = to_r(components.coordinates),
                                  "loadings"_nm = to_r(components.loadings),
                                  "variances"_nm = components.variances});
  });
}

SEXP centres_of_columns(SEXP points) {
  return guarded([&] { return to_r(mixture_means(columns_of<double>(points))); });
}

template <class... Arguments>
R_CallMethodDef routine(const char* name, SEXP (*function)(Arguments...)) {
  // Through a function type that every other converts to without a warning.
  return {name, reinterpret_cast<DL_FUNC>(reinterpret_cast<void (*)()>(function)), sizeof...(Arguments)};
}

}  // namespace
}  // namespace ontosim::r

extern "C" attribute_visible void R_init_ontosim(DllInfo* library) {
  using namespace ontosim::r;
  static const std::array kRoutines{routine("run_request", run_request),
                                    routine("open_workspace", open_workspace),
                                    routine("command_options", command_options),
                                    routine("components_of_columns", components_of_columns),
                                    routine("centres_of_columns", centres_of_columns),
                                    R_CallMethodDef{}};
  R_registerRoutines(library, nullptr, kRoutines.data(), nullptr, nullptr);
  R_useDynamicSymbols(library, FALSE);
}
