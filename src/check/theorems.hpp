// Checks the proof steps that rest on a theorem, such as the kernel rule or the Tutte-Berge bound.
// docs/internals/proof-format.md gives each step's conditions, and docs/internals/theory.md proves
// that they suffice.
#pragma once

#include "check/arena.hpp"
#include "check/proof_text.hpp"

namespace whowins::checker {

/// Each step reads its arguments from the proof's current line, and fails unless the theorem's
/// conditions hold.
class Theorems {
public:
  Theorems(Arena& arena, ProofText& proof)
      : arena_(arena), proof_(proof), member_(arena.order()), seen_(arena.order()),
        odd_(arena.order()) {}

  // The rewrites `cancel`, `round-trip` and `wins` change the position and keep its verdict.
  void cancel();
  void round_trip();
  void wins();
  /// Removes a bridge, and returns it directed away from the token.
  Edge take_bridge();

  // These show that the position is lost.
  void kernel();
  void matching();

  /// Returns two moves that a symmetry of the position maps onto each other.
  std::pair<Edge, Edge> twin();

  /// Reads an edge, of which a copy must be left.
  Edge read_edge();

private:
  void require_variant(bool directed, std::optional<Uses> uses, bool needs_token = true) const;
  void require_safe_return(Vertex vertex, Vertex source);

  Arena& arena_;
  ProofText& proof_;
  // Scratch space for `kernel`. The flags are all false between steps.
  std::vector<bool> member_;
  std::vector<bool> seen_;
  std::vector<bool> odd_;
  std::vector<Vertex> touched_;
};

} // namespace whowins::checker
