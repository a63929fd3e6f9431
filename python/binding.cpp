// ontosim._core: requests in, arrays and strings out. python/ontosim makes them feel like Python.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <utility>

#include "ontosim/ontosim.hpp"
#include "terminal.hpp"

namespace ontosim::python {
namespace {

namespace nb = nanobind;

using Texts = std::vector<std::string>;

// A label from a file need not be UTF-8.
nb::object to_str(std::string_view text) {
  return nb::steal(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

nb::list to_list(const Texts& texts) {
  nb::list list;
  for (const std::string& text : texts) list.append(to_str(text));
  return list;
}

nb::list to_messages(Texts notes) {
  std::ranges::transform(notes, notes.begin(), with_keywords);
  return to_list(notes);
}

std::string from_bytes_object(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

template <class T>
nb::object to_array(std::vector<T> values) {
  auto* owned = new std::vector<T>(std::move(values));
  const nb::capsule owner(owned, [](void* held) noexcept { delete static_cast<std::vector<T>*>(held); });
  return nb::cast(nb::ndarray<nb::numpy, T>(owned->data(), {owned->size()}, owner));
}

nb::list to_columns(KeptTable table) {
  nb::list columns;
  for (KeptColumn& column : table) {
    const bool is_text = column.kind == ColumnKind::text;
    columns.append(
        nb::make_tuple(to_str(column.name), column.kind == ColumnKind::count,
                       is_text ? to_array(std::move(column.codes)) : to_array(std::move(column.numbers)),
                       is_text ? nb::object(to_list(column.levels)) : nb::none()));
  }
  return columns;
}

std::string bundled_folder() {
  return from_bytes_object(nb::cast<nb::bytes>(nb::module_::import_("ontosim._bundle").attr("FOLDER")));
}

Reply download_with(const nb::callable& client, const Download& download) {
  const nb::gil_scoped_acquire interpreter;
  const auto [status, failure, retry_after] = nb::cast<std::tuple<long, std::string, long>>(
      client(download.url, download.user_agent, download.path, Download::kTimeoutSeconds,
             nb::cpp_function([&](double done) { return download.progress(done); })));
  return {status, failure, retry_after};
}

// The core runs without the interpreter's lock, which each call back into Python takes.
class Interpreter final : public FrontEnd {
 public:
  Interpreter(bool condensed, const nb::callable& show, const nb::callable& client)
      : condensed_(condensed), client_(client), bar_([&show](const std::string& text) { show(text); }) {}

  bool progress(std::string_view stage, double done) override {
    if (!bar_.is_due()) return true;
    const nb::gil_scoped_acquire interpreter;
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    bar_.draw(stage, done);
    return true;
  }

  void be_quiet() override { bar_.turn_off(); }
  Reply download(const Download& download) override { return download_with(client_, download); }
  std::string fetch_call(const std::string& organism) const override {
    return "ontosim.fetch('" + organism + "', default=True)";
  }

  std::optional<MatrixMemory::Layout> layout() const override {
    return condensed_ ? MatrixMemory::Layout::distances : MatrixMemory::Layout::by_row;
  }

  // SciPy would copy distances that were not doubles.
  std::size_t bytes_per_score() const override { return condensed_ ? sizeof(double) : sizeof(float); }

  MatrixMemory allocate(std::size_t scores) override {
    const nb::gil_scoped_acquire interpreter;
    scores_ = nb::module_::import_("numpy").attr("empty")(scores, condensed_ ? "float64" : "float32");
    void* values = nb::cast<nb::ndarray<>>(scores_).data();
    if (condensed_) return {static_cast<double*>(values)};
    return {static_cast<float*>(values)};
  }

  Outcome run(const Request& request, const Workspace* workspace) {
    try {
      const std::string folder = bundled_folder();
      Outcome outcome = [&] {
        const nb::gil_scoped_release unlocked;
        return ontosim::run(request, *this, workspace, folder);
      }();
      bar_.clear();
      return outcome;
    } catch (...) {
      bar_.clear();
      throw;
    }
  }

  const nb::object& scores() const { return scores_; }

 private:
  bool condensed_;
  const nb::callable& client_;
  ProgressBar bar_;
  nb::object scores_ = nb::none();
};

using Option = std::tuple<std::string, nb::bytes, bool>;
using Numbers = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
using Held = std::tuple<std::string, Texts, std::vector<std::variant<Numbers, Texts>>>;

nb::dict run_request(const std::string& command, const std::vector<Option>& options, std::vector<Held> held,
                     Texts parts, const Workspace* workspace, bool condensed, const nb::callable& show,
                     const nb::callable& client) {
  Request request{.command = command, .parts = std::move(parts)};
  for (const auto& [keyword, value, is_default] : options)
    request.options.push_back({keyword, from_bytes_object(value), is_default});
  // The request views these arrays.
  std::vector<Held> given = std::move(held);
  for (auto& [name, header, columns] : given) {
    MemoryTable table{std::move(name), std::move(header), {}};
    for (auto& column : columns) {
      if (const auto* numbers = std::get_if<Numbers>(&column)) {
        table.columns.emplace_back(MemoryTable::Numbers(numbers->data(), numbers->size()));
      } else {
        table.columns.emplace_back(std::get<Texts>(std::move(column)));
      }
    }
    request.memory_tables.push_back(std::make_shared<const MemoryTable>(std::move(table)));
  }
  Interpreter interpreter(condensed, show, client);
  Outcome outcome = interpreter.run(request, workspace);

  nb::dict result;
  result["matrix"] = nb::none();
  if (const auto& labels = outcome.matrix) {
    const nb::list rows = to_list(labels->rows);
    result["matrix"] = nb::make_tuple(interpreter.scores(), labels->corner, rows,
                                      labels->rows == labels->columns ? rows : to_list(labels->columns));
  }
  const nb::dict tables;
  for (auto& [name, table] : outcome.tables) tables[name.c_str()] = to_columns(std::move(table));
  const nb::dict documents;
  for (const auto& [name, text] : outcome.documents) documents[name.c_str()] = to_str(text);
  const nb::dict figures;
  if (outcome.report) {
    documents["report"] = to_str(outcome.report->html);
    for (const Figure& figure : outcome.report->figures) figures[figure.name.c_str()] = to_str(figure.svg);
  }
  result["tables"] = tables;
  result["documents"] = documents;
  result["figures"] = figures;
  result["notes"] = to_messages(outcome.notes);
  result["warnings"] = to_messages(outcome.warnings);
  result["advice"] = to_str(outcome.advice);
  result["workspace"] = outcome.data ? nb::cast(Workspace(*outcome.data)) : nb::none();
  result["similarity"] = outcome.similarity ? nb::cast(*outcome.similarity) : nb::none();
  return result;
}

void raise_as(const char* name, const Error& error) {
  PyErr_SetObject(nb::module_::import_("ontosim.errors").attr(name).ptr(),
                  to_str(with_keywords(error.what())).ptr());
}

void translate_errors(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const UsageError& error) {
    raise_as("UsageError", error);
  } catch (const Error& error) {
    raise_as("InputError", error);
  }
}

void define(nb::module_& module) {
  nb::register_exception_translator(translate_errors);
  // Results and models that are alive at exit are no leak.
  nb::set_leak_warnings(false);
  module.attr("version") = version();

  nb::class_<Workspace>(module, "Workspace")
      .def("__getstate__",
           [](const Workspace& workspace) {
             // Other installations have a bundled data set too, which its fingerprint stands for.
             const Release release = workspace.data().release();
             const std::string bytes = release.bundled ? "" : to_bytes(workspace.data());
             return std::pair(release.fingerprint, nb::bytes(bytes.data(), bytes.size()));
           })
      .def("__setstate__", [](Workspace& workspace, const std::pair<std::string, nb::bytes>& state) {
        std::optional<DataSet> data = state.second.size() == 0
                                          ? bundled_data_set(state.first, bundled_folder())
                                          : from_bytes(from_bytes_object(state.second));
        if (!data)
          throw InputError(
              "this model was pickled with another bundled release. Store models with Model.save().");
        new (&workspace) Workspace(std::move(*data));
      });

  nb::class_<Similarity>(module, "Similarity")
      .def("pair", [](const Similarity& similarity, const std::string& a, const std::string& b) {
        Notes notes;
        const float score = [&] {
          const nb::gil_scoped_release unlocked;
          return similarity.pair(a, b, notes);
        }();
        return std::pair(score, to_messages(notes));
      });

  module.def("run", run_request, nb::arg("command"), nb::arg("options"), nb::arg("held"), nb::arg("parts"),
             nb::arg("workspace").none(), nb::arg("condensed"), nb::arg("show"), nb::arg("client"));

  module.def("options_of", [](const std::string& command) {
    std::vector<std::tuple<std::string, bool, bool, std::string>> options;
    for (const OptionHelp& option : options_of(command))
      options.emplace_back(option.keyword(), option.is_input, option.kind == OptionHelp::Kind::repeated,
                           option.section);
    return options;
  });

  module.def("main", [](const std::vector<nb::bytes>& arguments, const nb::callable& client) {
    Texts words(arguments.size());
    std::ranges::transform(arguments, words.begin(), from_bytes_object);
    return cli::run_in_terminal(
        words, [&](const Download& download) { return download_with(client, download); }, bundled_folder());
  });
}

}  // namespace
}  // namespace ontosim::python

NB_MODULE(_core, module) { ontosim::python::define(module); }  // NOLINT(performance-unnecessary-value-param)
