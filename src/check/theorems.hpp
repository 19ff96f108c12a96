#pragma once

#include "check/arena.hpp"
#include "check/proof_text.hpp"

namespace whowins::checker {

/// The steps that rest on a theorem. Each reads its arguments from the proof's current line, and
/// fails unless the theorem's conditions hold.
class Theorems {
public:
  Theorems(Arena& arena, ProofText& proof)
      : arena_(arena), proof_(proof), member_(arena.order()), seen_(arena.order()),
        odd_(arena.order()) {}

  // These change the position and keep its verdict.
  void cancel();
  void round_trip();
  void wins();
  /// Removes a bridge, and returns it from its near end.
  Edge take_bridge();

  // These show that the position is lost.
  void kernel();
  void matching();

  /// Returns a move, and another that is as good.
  std::pair<Edge, Edge> twin();

  /// Reads two vertices, with an edge left between them.
  Edge read_edge();

private:
  void require_variant(bool directed, std::optional<Uses> uses, bool needs_token = true) const;
  void require_safe_return(Vertex vertex, Vertex head);

  Arena& arena_;
  ProofText& proof_;
  // All false between steps.
  std::vector<bool> member_;
  std::vector<bool> seen_;
  std::vector<bool> odd_;
  std::vector<Vertex> touched_;
};

} // namespace whowins::checker
