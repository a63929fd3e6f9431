#include "ontosim/numeric/tree.hpp"

#include <fmt/format.h>

#include "base/arrays.hpp"

namespace ontosim {
namespace {

std::string newick_label(const std::string& label) {
  if (label.find_first_of("()[]':;,_ \t\r\n") == std::string::npos) return label;
  std::string quoted = "'";
  for (const char c : label) quoted.append(c == '\'' ? 2 : 1, c == '\n' || c == '\r' ? ' ' : c);
  return quoted + "'";
}

}  // namespace

std::vector<Index> leaf_order(std::span<const Merge> merges) {
  std::vector<Index> next(merges.size() + 1, kNone);
  std::vector<Index> last = indices(next.size());
  // Each cluster is a linked list of its leaves, and a merge appends b's list to a's.
  for (const Merge& merge : merges) {
    next[last[merge.a]] = merge.b;
    last[merge.a] = last[merge.b];
  }
  std::vector<Index> order;
  for (Index leaf = 0; leaf != kNone; leaf = next[leaf]) order.push_back(leaf);
  return order;
}

// A cluster's text opens before its first leaf and closes after its last, so no recursion is needed.
std::string to_newick(std::span<const Merge> merges, std::span<const std::string> labels) {
  std::vector<std::size_t> opened(labels.size());
  std::vector<std::string> closed(labels.size());
  std::vector<double> height(labels.size());
  std::vector<Index> last = indices(labels.size());
  for (const Merge& merge : merges) {
    ++opened[merge.a];
    closed[last[merge.a]] += fmt::format(":{:.6f},", std::max(0.0, merge.height - height[merge.a]) / 2);
    closed[last[merge.b]] += fmt::format(":{:.6f})", std::max(0.0, merge.height - height[merge.b]) / 2);
    last[merge.a] = last[merge.b];
    height[merge.a] = merge.height;
  }
  std::string text;
  for (const Index leaf : leaf_order(merges))
    text += std::string(opened[leaf], '(') + newick_label(labels[leaf]) + closed[leaf];
  return text + ";\n";
}

const Choices& choices_of(Linkage) {
  using enum Linkage;
  static const Choices kChoices{"linkage",
                                {choice(average, "average"), choice(complete, "complete"),
                                 choice(single, "single"), choice(ward, "ward")},
                                {choice(ward, "ward.D2")}};
  return kChoices;
}

}  // namespace ontosim
