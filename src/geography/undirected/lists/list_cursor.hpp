// The cursor for undirected edge geography on adjacency lists, for graphs of any size. It prunes by
// dead ends, kernels and twins, as the cursor on bit sets does. See "Representations" in
// docs/internals/search.md.
#pragma once

#include "geography/snapshot.hpp"
#include "geography/undirected/linear_prior.hpp"
#include "geography/undirected/lists/list_kernel.hpp"

namespace whowins::geography {

/// The graph must have no parallel edges. A move is the vertex that it goes to. The work on a child
/// is bounded, apart from the edges that it removes.
class ListCursor final : public GraphCursor {
public:
  ListCursor(const Graph& graph, Vertex token, const LinearPrior::Weights& weights = list_weights);

  std::unique_ptr<PortableCursor> copy() const override {
    return std::make_unique<ListCursor>(*this);
  }
  Key key() override { return summarise().key; }
  void expand(std::vector<Child>& children) override;
  void play(std::uint32_t move) override { step(move, nullptr); }
  void undo() override;
  std::size_t bytes() const override { return path_.size() * sizeof(Step) + graph_.bytes(); }

  void legal_moves(std::vector<std::uint32_t>& moves) const override;
  Edge edge(std::uint32_t move) const override { return {token(), move}; }
  bool write_symmetry(std::uint32_t move, proof::Script& script) const override;
  void play_and_write(std::uint32_t move, proof::Script& script) override { step(move, &script); }
  bool conclude(Verdict verdict, proof::Script& script) override;

  Snapshot snapshot() const override;

private:
  struct Step {
    Vertex token;
    std::size_t removals_before;
  };

  /// A position's key, and the size of the token's component, which is capped if it is large.
  struct Summary {
    Key key;
    std::size_t vertices;
    std::size_t edges;
  };

  Vertex token() const { return path_.back().token; }
  void step(Vertex target, proof::Script* script);
  Summary summarise();
  ProofNumbers evaluate(const Summary& summary);
  bool are_twins(Vertex a, Vertex b) const;

  ListGraph graph_;
  const LinearPrior::Weights* weights_;
  std::vector<Step> path_;
  ListKernelSearch kernel_search_;
  std::vector<Vertex> moves_;
  std::vector<Vertex> pending_;
  mutable std::vector<std::uint64_t> visits_; ///< For each vertex, the last traversal to visit it.
  mutable std::uint64_t visit_ = 0;
};

} // namespace whowins::geography
