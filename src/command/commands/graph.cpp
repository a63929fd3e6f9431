// `ontosim graph`.
#include "command/shared_options.hpp"
#include "ontosim/io/json.hpp"
#include "ontosim/report/drawings.hpp"

namespace ontosim::command {
namespace {

class GraphCommand final : public Command {
 public:
  CommandHelp help() const override {
    return {"graph",
            "The ancestors of terms or genes, with their subsumers marked",
            {"GO:0007166 GO:0007267 -o graph.svg", "STC2 --distance 1",
             "STC2 STC1 --relations all -o graph.graphml"}};
  }

  void declare(Options& options) override {
    items_.declare(options, "terms or genes");
    options.outputs({Format::dot, Format::graphml, Format::json, Format::svg});
    options.value("distance", distance_).help("Keep only the ancestors within so many edges of a given term");
    modelling_.declare(options);
  }

  void check() const override {
    if (!items_.given()) throw UsageError(message("name some terms or genes, or give {}.", option("input")));
  }

  void run(Run& run) override {
    const Model model = modelling_.load_model(run);
    const AncestorGraph& graph = run.results.own(
        ancestor_graph(model, items_.names(model.data(), std::nullopt, run), {distance_, run.strict}));
    run.note(graph.notes);
    run.record(model, {{"distance", Setting::of(distance_)}});
    Results& results = run.results;
    results.auxiliary_table("nodes", [&graph] { return term_table(graph); });
    results.auxiliary_table("edges", [&graph] { return edge_table(graph); });
    results.document(Format::json,
                     [&graph](const Provenance& provenance) { return to_json(graph, provenance); });
    results.document(Format::dot, [&graph](const Provenance&) { return to_dot(graph); });
    results.document(Format::graphml, [&graph](const Provenance&) { return to_graphml(graph); });
    results.document(Format::svg, [&graph](const Provenance&) { return to_svg(graph); });
  }

 private:
  ItemOptions items_;
  std::optional<std::uint64_t> distance_;
  ModellingOptions modelling_;
};

}  // namespace

std::unique_ptr<Command> graph_command() { return std::make_unique<GraphCommand>(); }

}  // namespace ontosim::command
