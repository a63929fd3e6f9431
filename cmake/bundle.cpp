// Makes the data set that is compiled into the library: bundle ONTOLOGY ANNOTATIONS NAMES OUTPUT.
#include <iostream>

#include "ontosim/io/load.hpp"

int main(int argc, char** argv) try {
  const std::vector<std::string> paths(argv + 1, argv + argc);
  ontosim::Output output(paths.at(3));
  save(ontosim::load({.ontology = paths.at(0), .annotations = {paths.at(1)}, .names = {paths.at(2)}}),
       output);
  output.commit();
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
