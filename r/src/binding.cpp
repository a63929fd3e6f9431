// Requests in, vectors and strings out. R/ makes them feel like R.
#include <R_ext/Rdynload.h>
#include <R_ext/Visibility.h>
#include <cpp11.hpp>
#include <cpp11/declarations.hpp>

#include <algorithm>

#include "conversions.hpp"
#include "lazy_bytes.hpp"

namespace ontosim::r {
namespace {

using Layout = MatrixMemory::Layout;
using SharedResult = std::shared_ptr<const Result>;

// An interrupt or an error in R unwinds through the core as an exception.
class Console final : public FrontEnd {
 public:
  /// `settings` is the list that console() makes in R/request.R.
  explicit Console(const cpp11::list& settings, bool distances = false)
      : distances_(distances), folders_(folders_in(settings)), client_(settings["client"]) {
    if (!cpp11::as_cpp<bool>(settings["shows_progress"])) bar_.turn_off();
  }

  ~Console() override { bar_.clear(); }
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;

  Wording wording() const override { return kWording; }
  Folders folders() const override { return folders_; }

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

  std::optional<Layout> layout() const override { return distances_ ? Layout::distances : Layout::by_column; }
  std::size_t bytes_per_score() const override { return sizeof(double); }

  MatrixMemory allocate(std::size_t scores) override {
    scores_ = cpp11::safe[Rf_allocVector](REALSXP, static_cast<R_xlen_t>(scores));
    return {REAL(scores_), NA_REAL};
  }

  // Setting these in R would copy the scores.
  SEXP labelled(const Result::Labels& labels) {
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
  Folders folders_;
  cpp11::function client_;
  ProgressBar bar_{[](const std::string& text) { REprintf("%s", text.c_str()); }};
  cpp11::sexp scores_;
};

template <class T>
cpp11::sexp handle_of(T value) {
  return SEXP(cpp11::external_pointer<T>(new T(std::move(value))));
}

/// Null for NULL, and for a handle that was serialised.
template <class T>
const T* behind(SEXP handle) {
  return Rf_isNull(handle) != 0 ? nullptr : static_cast<const T*>(R_ExternalPtrAddr(handle));
}

// Other installations have a bundled data set too, which its fingerprint stands for.
cpp11::sexp to_model(const DataSet& data) {
  const Release release = data.release();
  return cpp11::sexp(cpp11::writable::list(
      {"workspace"_nm = handle_of(Workspace(data)), "fingerprint"_nm = release.fingerprint,
       "bytes"_nm = release.bundled ? cpp11::sexp() : LazyBytes::from([data] { return to_bytes(data); })}));
}

cpp11::sexp to_input_rows(const Result::InputRows& input) {
  cpp11::writable::integers rows(std::ssize(input.rows));
  std::ranges::transform(input.rows, INTEGER(rows),
                         [](std::uint32_t row) { return static_cast<int>(row + 1); });
  const auto [a, b] = input.name_columns;
  return cpp11::sexp(cpp11::writable::list(
      {"rows"_nm = rows,
       "name_columns"_nm = cpp11::writable::integers({static_cast<int>(a + 1), static_cast<int>(b + 1)})}));
}

// What is used at once becomes R's values. The rest stays behind the handle.
cpp11::sexp to_outcome(Result result, SEXP matrix) {
  const cpp11::sexp table = result.main_table.empty() ? cpp11::sexp() : to_r(result.main_table);
  result.main_table.clear();
  const auto shared = std::make_shared<const Result>(std::move(result));
  const cpp11::sexp settings = to_list(
      shared->provenance.options, [](const Setting& one) { return std::pair(one.name, to_r(one.text())); });
  return cpp11::sexp(cpp11::writable::list(
      {"matrix"_nm = matrix, "table"_nm = table,
       "input_rows"_nm = shared->input_rows ? to_input_rows(*shared->input_rows) : cpp11::sexp(),
       "notes"_nm = to_r(shared->notes), "warnings"_nm = to_r(warnings_among(shared->notes)),
       "is_quiet"_nm = shared->is_quiet, "settings"_nm = settings,
       "table_names"_nm = to_r(shared->table_names()),
       "model"_nm = shared->data ? to_model(*shared->data) : cpp11::sexp(), "handle"_nm = handle_of(shared),
       "page"_nm = shared->has_report() ? LazyBytes::from([shared] { return shared->report().html; })
                                        : cpp11::sexp()}));
}

// The library's errors come back as values, for R to signal under their own classes.
template <class Call>
SEXP guarded(const Call& call) {
  const auto failure = [](const char* kind, const Error& error, SEXP outcome) {
    return cpp11::writable::list(
        {"failure"_nm = kind, "message"_nm = to_r(error.message().text(kWording)), "outcome"_nm = outcome});
  };
  BEGIN_CPP11
  try {
    return call();
  } catch (const NoThreshold& error) {
    return failure("ontosim_input_error", error, to_outcome(*error.result, R_NilValue));
  } catch (const UsageError& error) {
    return failure("ontosim_usage_error", error, R_NilValue);
  } catch (const Error& error) {
    return failure("ontosim_input_error", error, R_NilValue);
  }
  END_CPP11
}

SEXP run_request(SEXP request, SEXP workspace, SEXP settings, SEXP distances) {
  return guarded([&] {
    Console console(settings, Rf_asLogical(distances) != 0);
    Result result = run(request_in(request), console, behind<Workspace>(workspace));
    SEXP matrix = result.matrix ? console.labelled(*result.matrix) : R_NilValue;
    return to_outcome(std::move(result), matrix);
  });
}

SEXP result_table(SEXP handle, SEXP name) {
  return guarded([&] { return to_r((*behind<SharedResult>(handle))->table(texts_in(name).at(0))); });
}

SEXP result_document(SEXP handle, SEXP name) {
  return guarded([&] { return to_r((*behind<SharedResult>(handle))->document(texts_in(name).at(0))); });
}

// NULL if the result has been serialised. `rows` count from 1, and NULL is all of them.
SEXP result_report(SEXP handle, SEXP rows) {
  return guarded([&] {
    const auto* result = behind<SharedResult>(handle);
    if (result == nullptr) return cpp11::sexp();
    RowChoice chosen;
    if (Rf_isNull(rows) == 0) {
      chosen.emplace();
      for (const int row : cpp11::integers(rows)) chosen->push_back(static_cast<std::size_t>(row - 1));
    }
    return to_r((*result)->report(chosen).html);
  });
}

SEXP require_defaults(SEXP request, SEXP workspace, SEXP settings) {
  return guarded([&] {
    Console console(settings);
    check_defaults(request_in(request), console, *behind<Workspace>(workspace));
    return R_NilValue;
  });
}

SEXP prototype_genes(SEXP request, SEXP workspace, SEXP settings) {
  return guarded([&] {
    Console console(settings);
    return to_r(similarity_for(request_in(request), console, *behind<Workspace>(workspace)).prototypes());
  });
}

// How many relatives each name has; and for all of them in turn, their IDs, names and links.
SEXP relatives(SEXP request, SEXP workspace, SEXP settings, SEXP role, SEXP names) {
  return guarded([&] {
    Console console(settings);
    const Model model = model_for(request_in(request), console, *behind<Workspace>(workspace));
    std::vector<int> counts;
    std::array<Texts, 3> columns;
    Notes notes;
    model.for_each_relatives(OneOf<Role>(texts_in(role).at(0)), texts_in(names), notes,
                             [&](std::vector<Relative> found) {
                               counts.push_back(static_cast<int>(found.size()));
                               for (Relative& one : found) {
                                 columns[0].push_back(std::move(one.id));
                                 columns[1].push_back(std::move(one.name));
                                 columns[2].push_back(listed(one.links, SIZE_MAX));
                               }
                             });
    return cpp11::writable::list({"counts"_nm = counts, "id"_nm = to_r(columns[0]),
                                  "name"_nm = to_r(columns[1]), "links"_nm = to_r(columns[2]),
                                  "warnings"_nm = to_r(warnings_among(notes))});
  });
}

// A handle does not survive serialising, so it is made anew: from the bytes, or of the bundled data set with
// that fingerprint.
SEXP open_workspace(SEXP handle, SEXP bytes, SEXP fingerprint, SEXP settings) {
  return guarded([&] {
    if (behind<Workspace>(handle) != nullptr) return cpp11::sexp(handle);
    if (Rf_isNull(bytes) == 0)
      return handle_of(Workspace(from_bytes({RAW(bytes), RAW(bytes) + Rf_xlength(bytes)})));
    const Texts wanted = texts_in(fingerprint);
    const std::optional<DataSet> data =
        wanted.empty() ? std::nullopt : bundled_data_set(wanted.front(), folders_in(settings));
    if (!data)
      throw InputError(
          "this model was saved with another bundled release. Load it again, and store it with go_save().");
    return handle_of(Workspace(*data));
  });
}

// For "", those of all commands.
SEXP command_options(SEXP command) {
  return guarded([&] {
    const auto name = cpp11::as_cpp<std::string>(command);
    return to_list(name.empty() ? all_options() : options_of(name), [](const OptionHelp& option) {
      return std::pair(
          option.keyword,
          cpp11::sexp(cpp11::writable::list({"type"_nm = name_of(option.type),
                                             "repeats"_nm = option.count == OptionCount::repeated,
                                             "section"_nm = name_of(option.section)})));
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
                                    routine("result_table", result_table),
                                    routine("result_document", result_document),
                                    routine("result_report", result_report),
                                    routine("require_defaults", require_defaults),
                                    routine("prototype_genes", prototype_genes),
                                    routine("relatives", relatives),
                                    routine("open_workspace", open_workspace),
                                    routine("command_options", command_options),
                                    routine("components_of_columns", components_of_columns),
                                    routine("centres_of_columns", centres_of_columns),
                                    R_CallMethodDef{}};
  R_registerRoutines(library, nullptr, kRoutines.data(), nullptr, nullptr);
  LazyBytes::register_class(library);
  R_useDynamicSymbols(library, FALSE);
}
