// The core's own time for a matrix of genes in fresh memory, which the packages are measured against.
// Arguments: a file of genes, float or double, and how many calls to make. It prints the median seconds.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>

#include "ontosim/ontosim.hpp"

namespace {

class Memory final : public ontosim::FrontEnd {
 public:
  explicit Memory(bool doubles) : doubles_(doubles) {}

  ontosim::Folders folders() const override { return {ONTOSIM_BUNDLED_FOLDER}; }
  ontosim::Reply download(const ontosim::Download& /*download*/) override { return {}; }
  std::optional<ontosim::MatrixMemory::Layout> layout() const override {
    return ontosim::MatrixMemory::Layout::by_row;
  }

  ontosim::MatrixMemory allocate(std::size_t scores) override {
    values_.reset(std::malloc(scores * (doubles_ ? sizeof(double) : sizeof(float))));
    if (doubles_) return {static_cast<double*>(values_.get())};
    return {static_cast<float*>(values_.get())};
  }

 private:
  bool doubles_;
  std::unique_ptr<void, void (*)(void*)> values_{nullptr, std::free};
};

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  const ontosim::Workspace workspace(ontosim::load({.data = "human-2022"}));
  std::vector<double> seconds(std::stoul(arguments.at(2)));
  for (double& taken : seconds) {
    Memory memory(arguments[1] == "double");
    const auto started = std::chrono::steady_clock::now();
    run({"genes", {{"input", arguments[0]}}}, memory, &workspace);
    taken = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
  }
  std::ranges::sort(seconds);
  std::cout << seconds.at((seconds.size() - 1) / 2) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
