#include <iostream>
#include <ontosim/ontosim.hpp>

int main() {
  const ontosim::Model model(ontosim::load());
  const ontosim::Similarity lin(model, {.measure = "lin"});
  const ontosim::Items genes = lin.find(ontosim::ItemKind::gene, {"STC2", "GPER1"});
  std::cout << lin.matrix(genes, genes)(0, 1) << '\n';
  std::cout << ontosim::find_threshold(lin, ontosim::example_groups()).best.threshold << '\n';
}
