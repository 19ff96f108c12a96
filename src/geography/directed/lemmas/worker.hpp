#pragma once

#include "geography/directed/lemmas/label_lemmas.hpp"
#include "geography/directed/lemmas/store.hpp"
#include "search/children.hpp"

namespace whowins::geography::lemmas {

/// How a search chooses among moves (docs/internals/search.md).
enum class Order : std::uint8_t {
  DepthFirst,   ///< It stays with a move until that is decided.
  ProofNumbers, ///< It turns to the move that looks cheapest to prove.
};

/// What the workers of one search have in common. The table holds their proof numbers, and a
/// verdict in it only says to look for a lemma.
struct Common {
  Store& store;
  Order order;
  /// Counts the positions that one worker has decided while another was below them.
  alignas(64) std::atomic<std::uint64_t> stale_subtrees = 0;
};

/// One thread's search, which turns each position that it decides into a lemma.
class Worker final : public search::Worker {
public:
  /// The root's token must have no label.
  Worker(Position root, Common& common, Shared shared);

  bool run(std::uint64_t quota) override;
  void unwind() override;
  Outcome outcome() const override { return search::outcome_of(root_moves()); }
  std::size_t stack_bytes() const override;

  /// Makes it independent of the lemmas that it has found in the store.
  void copy_premises();
  /// Needs a worker that is at the root.
  std::span<const Child> root_moves() const { return children_; }

private:
  struct Frame {
    Key key;
    ProofNumbers thresholds;
    std::size_t first_child;
    std::size_t parent_entry;
    std::uint64_t nodes_before;
    bool has_refuted = false; ///< Whether a search has shown one of its moves to lose.
  };

  struct Choice {
    std::size_t child;
    ProofNumbers thresholds;
  };

  std::span<Child> top_children() {
    return std::span(children_).subspan(frames_.back().first_child);
  }
  /// Depth first, a move that is known to lose changes nothing until its turn has come.
  bool seeks_only_losses() const {
    return common_.order == Order::DepthFirst && frames_.size() > 1;
  }
  Choice choose_depth_first();
  Choice choose_by_numbers(ProofNumbers numbers);
  void enter(Choice choice);
  void push(ProofNumbers thresholds, std::size_t parent_entry);
  Child describe(ArcId arc);
  bool take(std::size_t child, const std::optional<Lemma>& lemma);
  bool look_up(std::size_t child) { return take(child, common_.store.find(position_)); }
  void leave(ProofNumbers numbers);
  void pop();
  Lemma derive(Verdict verdict);
  template <class Use>
  void with_premise(std::size_t child, Use use);
  void announce_path();
  void drop_stale_work();

  Position position_;
  Common& common_;
  Guide& guide_;
  LabelLemmas label_lemmas_;
  Rule rule_;
  bool joined_ = false;
  std::uint64_t stale_subtrees_seen_ = 0;

  std::vector<Frame> frames_;
  std::vector<Child> children_;
  /// For each child that is decided: its lemma, or none if its token has a label.
  std::vector<std::optional<Lemma>> premises_;
  std::vector<std::vector<Bound>> copied_bounds_;
};

} // namespace whowins::geography::lemmas
