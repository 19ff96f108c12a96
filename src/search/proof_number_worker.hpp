// Depth-first proof-number search (df-pn) with the 1 + ε rule, on an explicit stack. See "Proof
// numbers" in docs/internals/search.md.
#pragma once

#include "search/child_cache.hpp"
#include "search/worker.hpp"

namespace whowins::search {

/// Each frame keeps its children's numbers, and their disproof numbers never fall, so the search
/// terminates even if the table forgets everything.
class ProofNumberWorker final : public Worker {
public:
  ProofNumberWorker(const Cursor& root, Shared shared);

  bool run(std::uint64_t quota) override;
  void synchronise() override;
  void unwind() override;
  Outcome outcome() const override;
  std::size_t stack_bytes() const override;

private:
  struct Frame {
    Key key;
    ProofNumbers thresholds;  ///< The frame is left when either number reaches its threshold.
    std::size_t first_child;  ///< Its children run from here to the next frame's, or to the end.
    std::size_t parent_entry; ///< Its own index in `children_`, among its parent's children.
    std::uint64_t nodes_before;
    bool has_virtual_loss = false;
  };

  /// The top frame's numbers, and the step that it would take next.
  struct Selection {
    ProofNumbers numbers;
    std::size_t best = 0;
    ProofNumbers best_thresholds{};
  };

  std::span<Child> top_children();
  Selection select();
  void push(Key key, ProofNumbers thresholds, std::size_t parent_entry);
  void pop(ProofNumbers numbers);
  void consult_table(bool first_visit);
  void add_virtual_loss(std::size_t depth);

  std::unique_ptr<Cursor> cursor_;
  std::vector<Frame> frames_;
  std::vector<Child> children_;
  ChildCache child_cache_;
};

} // namespace whowins::search
