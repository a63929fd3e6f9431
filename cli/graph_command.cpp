// `ontosim graph`.
#include "ontosim/io/results.hpp"
#include "ontosim/report/drawings.hpp"
#include "shared_options.hpp"

namespace ontosim::cli {
namespace {

class GraphCommand final : public Command {
 public:
  Help help() const override {
    return {"graph",
            "The ancestors of terms or genes, with their subsumers marked",
            {"GO:0007166 GO:0007267 -o graph.svg", "STC2 --distance 1",
             "STC2 STC1 --relations all -o graph.graphml"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "terms or gene");
    output_.declare(options, {Format::dot, Format::graphml, Format::json, Format::svg});
    options.value("--distance", distance_, "N", "Keep only the ancestors within N edges of a given term");
    modelling_.declare(options);
  }

  void run(Console& console) override {
    if (!items_.given()) throw UsageError("name some terms or genes, or give -i FILE.");
    const Format format = output_.format();
    const Model model = modelling_.load_model(console, modelling_.run.start(console));
    output_.protect(modelling_.inputs(), {items_.path()});
    const AncestorGraph graph = ancestor_graph(model, items_.names(model.data(), std::nullopt, console),
                                               {distance_, modelling_.run.strict});
    console.note(graph.notes);
    std::string text;
    if (format == Format::json)
      text = to_json(graph,
                     modelling_.provenance("graph", model, console, {{"distance", Setting::of(distance_)}}));
    if (format == Format::dot) text = to_dot(graph);
    if (format == Format::graphml) text = to_graphml(graph);
    if (format == Format::svg) text = to_svg(graph);
    output_.open(console, Writing::at_the_end).write(text);
    output_.commit();
  }

 private:
  ItemOptions items_;
  std::optional<std::uint64_t> distance_;
  OutputOptions output_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> graph_command() { return std::make_unique<GraphCommand>(); }

}  // namespace ontosim::cli
