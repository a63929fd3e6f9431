// Makes the bundled data sets from the files of data/: bundle SOURCE_FOLDER OUTPUT_FOLDER.
#include <iostream>

#include "model/contents.hpp"
#include "ontosim/io/load.hpp"

namespace {

// human-2022 is the fixed release that published figures rest on. If a former symbol beat another gene's
// alias there, a list such as the paper's families would gain a gene, and its figures would move.
ontosim::DataSet with_former_symbols_as_aliases(const ontosim::DataSet& data) {
  ontosim::DataSet::Contents contents = data.contents();
  auto& stored = contents.genes.lookup.targets;
  std::vector<ontosim::NameIndex::Target> targets(stored.begin(), stored.end());
  for (auto& target : targets) {
    if (target.rank == ontosim::NameRank::former_symbol) target.rank = ontosim::NameRank::alias;
  }
  stored = std::move(targets);
  return ontosim::DataSet(std::make_shared<const ontosim::DataSet::Contents>(std::move(contents)));
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> folders(argv + 1, argv + argc);
  const auto source = [&](const char* name) { return folders.at(0) + "/" + name; };
  const auto write = [&](const char* name, const ontosim::DataSet& data) {
    ontosim::Output output(folders.at(1) + "/" + name + ".ontosim");
    save(data, output);
    output.commit();
  };
  write("human-2022", with_former_symbols_as_aliases(
                          ontosim::load({.ontology = source("go.obo.gz"),
                                         .annotations = {source("human.gaf.gz")},
                                         .names = {source("human.gene_info.gz"), source("hgnc.tsv.gz")}})));
  write("go-2026", ontosim::load({.ontology = source("go-basic.obo.gz")}));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
