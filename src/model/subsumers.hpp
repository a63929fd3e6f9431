// The common ancestors that matter: the minimum subsumer, and GraSM's disjunctive ones (Couto et al. 2005).
#pragma once

#include <span>
#include <vector>

#include "model/branch.hpp"

namespace ontosim {

/// For some terms: their ancestors, and for each the later ones that it is not disjunctive from.
struct Dominance {
  Lists<Node> ancestors;
  /// One ascending list per entry of ancestors.values: the ancestors of higher rank that lie on every path
  /// from the term to this one, or the other way round.
  Lists<Node> rivals;
};

class Subsumers {
 public:
  explicit Subsumers(const Branch& branch);

  /// Terms are ranked by IC, then by number of ancestors, then by ID, so that no tie depends on the input's
  /// order. A term without IC outranks all that have one, as it is rarer than any of them.
  std::span<const Index> ranks() const { return ranks_; }

  /// The common ancestor of highest rank, or kNone if only a virtual root joins the terms. Both lists are
  /// a term's ancestors, ascending.
  Node minimum(std::span<const Node> a, std::span<const Node> b) const;

  Dominance dominance(std::span<const Node> terms) const;
  /// The common ancestors that have no rival for both terms, highest first. `a` and `b` are positions in
  /// `of`.
  std::vector<Node> disjunctive(const Dominance& of, std::size_t a, std::size_t b) const;

 private:
  const Graph& graph_;
  std::vector<Index> ranks_;
};

}  // namespace ontosim
