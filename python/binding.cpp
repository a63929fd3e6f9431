// ontosim._core: requests in, arrays and strings out. python/ontosim makes them feel like Python.
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <nanobind/stl/optional.h>
#include <algorithm>

#include "interpreter.hpp"
#include "ontosim/ontosim.hpp"
#include "terminal.hpp"
#include "wording.hpp"

namespace ontosim::python {
namespace {

using Layout = MatrixMemory::Layout;

nb::object to_matrix(const Result::Labels& labels, const nb::object& scores) {
  const nb::list rows = to_list(labels.rows);
  return nb::make_tuple(scores, labels.corner, rows,
                        labels.rows == labels.columns ? rows : to_list(labels.columns));
}

// A loop of small calls has the same record each time, and writing it takes as long as scoring. The
// interpreter's lock guards the last one.
const std::string& json_of(const Provenance& provenance) {
  static Provenance last;
  static std::string json;
  if (json.empty() || provenance != last) {
    json = to_json(provenance);
    last = provenance;
  }
  return json;
}

// What is used at once becomes Python's values. The rest stays behind "parts".
nb::dict to_outcome(Result result, const nb::object& scores) {
  nb::dict outcome;
  outcome["matrix"] = result.matrix ? to_matrix(*result.matrix, scores) : nb::none();
  outcome["table"] = to_columns(std::move(result.main_table));
  outcome["input_rows"] = nb::none();
  if (auto& input = result.input_rows)
    outcome["input_rows"] = nb::make_tuple(to_array(std::move(input->rows)),
                                           nb::make_tuple(input->name_columns[0], input->name_columns[1]));
  outcome["provenance"] = to_str(json_of(result.provenance));
  outcome["warnings"] = to_list(result.is_quiet ? Notes() : warnings_among(result.notes));
  outcome["is_quiet"] = result.is_quiet;
  outcome["workspace"] = result.data ? nb::cast(Workspace(*result.data)) : nb::none();
  outcome["parts"] = nb::cast(std::move(result));
  return outcome;
}

nb::dict run_request(std::string command, const nb::list& options, const Workspace* workspace,
                     Layout layout) {
  Interpreter interpreter(layout);
  const Request request = request_of(std::move(command), options);
  Result result = interpreter.call([&] { return run(request, interpreter, workspace); });
  return to_outcome(std::move(result), interpreter.scores());
}

template <auto kMake>
auto make_from_options(std::string caller, const nb::list& options, const Workspace& workspace) {
  Interpreter interpreter;
  const Request request = request_of(std::move(caller), options);
  return interpreter.call([&] { return kMake(request, interpreter, workspace); });
}

template <class... Arguments>
void raise_as(const char* name, const Error& error, Arguments&&... more) {
  const nb::object type = nb::module_::import_("ontosim.errors").attr(name);
  const nb::object raised = type(to_str(error.message().text(kWording)), std::forward<Arguments>(more)...);
  PyErr_SetObject(type.ptr(), raised.ptr());
}

void translate_errors(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Cancelled&) {
    PyErr_SetNone(PyExc_SystemExit);
  } catch (const NoThreshold& error) {
    const nb::object threshold = nb::module_::import_("ontosim.results").attr("Threshold");
    raise_as("NoThresholdError", error, threshold(to_outcome(*error.result, nb::none())));
  } catch (const UsageError& error) {
    raise_as("UsageError", error);
  } catch (const Error& error) {
    raise_as("InputError", error);
  }
}

void define_data(nb::module_& module) {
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
                                          ? bundled_data_set(state.first, package_folders())
                                          : from_bytes(from_bytes_object(state.second));
        if (!data)
          throw InputError(
              "this model was pickled with another bundled release. Store models with Model.save().");
        new (&workspace) Workspace(std::move(*data));
      });

  nb::class_<Similarity>(module, "Similarity")
      .def("pair", [](const Similarity& similarity, const std::string& a, const std::string& b) {
        const ActiveCall active;
        Notes notes;
        const float score = without_lock([&] { return similarity.pair(a, b, notes); });
        return std::pair(score, to_list(warnings_among(notes)));
      });
  nb::class_<Model>(module, "Model")
      .def("relatives",
           [](const Model& model, const std::string& role, const std::string& name, bool as_names) {
             Notes notes;
             nb::list found;
             model.for_each_relatives(
                 OneOf<Role>(role), {name}, notes, [&](const std::vector<Relative>& relatives) {
                   for (const Relative& one : relatives)
                     found.append(to_str(as_names && !one.name.empty() ? one.name : one.id));
                 });
             return std::pair(found, to_list(warnings_among(notes)));
           });
  const nb::class_<Calibration> calibration(module, "Calibration");
  module.def("calibration", [](const std::string& json) { return parse_calibration(json, "<thresholds>"); });
}

void define_parts(nb::module_& module) {
  nb::class_<Result>(module, "Parts")
      .def("notes", [](const Result& result) { return to_list(result.notes); })
      .def("table_names", &Result::table_names)
      .def("document_names", &Result::document_names)
      .def("table",
           [](const Result& result, const std::string& name) { return to_columns(result.table(name)); })
      .def("document",
           [](const Result& result, const std::string& name) { return to_str(result.document(name)); })
      .def("report", [](const Result& result) {
        const ActiveCall active;
        const Report report = without_lock([&] { return result.report(); });
        const nb::dict figures;
        for (const Figure& figure : report.figures) figures[figure.name.c_str()] = to_str(figure.svg);
        return nb::make_tuple(to_str(report.html), figures);
      });
}

void define(nb::module_& module) {
  nb::register_exception_translator(translate_errors);
  // Results and models that are alive at exit are no leak.
  nb::set_leak_warnings(false);
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(ActiveCall::finish_all));
  nb::module_::import_("os").attr("register_at_fork")(nb::arg("after_in_child") =
                                                          nb::cpp_function(ActiveCall::forget_all));
  module.attr("version") = version();
  define_data(module);
  define_parts(module);
  nb::enum_<Layout>(module, "Layout")
      .value("by_row", Layout::by_row)
      .value("distances", Layout::distances)
      .value("labels_only", Layout::labels_only);
  module.def("run", run_request, nb::arg("command"), nb::arg("options"), nb::arg("workspace").none(),
             nb::arg("layout"));
  module.def("model_for", make_from_options<model_for>);
  module.def("similarity_for", make_from_options<similarity_for>);
  module.def("check_defaults", [](const nb::list& options, const Workspace& workspace) {
    Interpreter interpreter;
    check_defaults(request_of("load", options), interpreter, workspace);
  });
  module.def(
      "options_of",
      [](const std::optional<std::string>& command) {
        nb::list options;
        for (const OptionHelp& option : command ? options_of(*command) : all_options())
          options.append(nb::make_tuple(option.keyword, name_of(option.type),
                                        option.count == OptionCount::repeated, name_of(option.section)));
        return options;
      },
      nb::arg("command").none());
  module.def("main", [](const std::vector<nb::bytes>& arguments) {
    Texts words(arguments.size());
    std::ranges::transform(arguments, words.begin(), from_bytes_object);
    return cli::run_in_terminal(words, download_in_python, package_folders().bundled);
  });
}

}  // namespace
}  // namespace ontosim::python

NB_MODULE(_core, module) { ontosim::python::define(module); }  // NOLINT(performance-unnecessary-value-param)
