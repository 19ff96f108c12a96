// One thread of the search that learns lemmas. It runs depth first or as df-pn, looks for a lemma
// before it enters a position, and stores a lemma for each position that it decides. "Lemmas" in
// docs/internals/search.md describes it.
#pragma once

#include "geography/directed/lemmas/label_lemmas.hpp"
#include "geography/directed/lemmas/store.hpp"
#include "search/children.hpp"

namespace whowins::geography::lemmas {

/// How a search chooses among moves.
enum class Order : std::uint8_t {
  DepthFirst,   ///< Stay with a move until it is decided.
  ProofNumbers, ///< Switch to the move that looks cheapest to prove.
};

/// The state that the workers of one search share. They also share proof numbers through the
/// transposition table, but a verdict there is only a hint to look for a lemma.
struct Common {
  Store& store;
  Order order;
  /// Counts the positions that one worker has decided while another was below them.
  alignas(64) std::atomic<std::uint64_t> stale_subtrees = 0;
};

class LemmaWorker final : public search::Worker {
public:
  /// The root's token must have no label.
  LemmaWorker(LabelledPosition root, Common& common, Shared shared);

  bool run(std::uint64_t quota) override;
  void unwind() override;
  Outcome outcome() const override { return search::outcome_of(root_moves()); }
  std::size_t stack_bytes() const override;

  /// Copies the lemmas that the stack refers to, so that the store may forget them.
  void copy_premises();
  /// The root's children. The worker must be at the root.
  std::span<const Child> root_moves() const { return children_; }

private:
  struct Frame {
    Key key;
    ProofNumbers thresholds;
    std::size_t first_child;
    std::size_t parent_entry; ///< The index of this position in `children_`.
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
  /// Whether `push` looks only for lemmas that make a child lost. In depth-first order, knowing
  /// that a move fails is of no use before its turn comes, so that lookup is deferred to `enter`.
  bool seeks_only_losses() const {
    return common_.order == Order::DepthFirst && frames_.size() > 1;
  }
  Choice choose_depth_first();
  Choice choose_by_numbers(ProofNumbers numbers);
  void enter(Choice choice);
  void push(ProofNumbers thresholds, std::size_t parent_entry);
  Child make_child(ArcId arc);
  bool set_premise(std::size_t child, const std::optional<Lemma>& lemma);
  bool look_up(std::size_t child) { return set_premise(child, common_.store.find(position_)); }
  void leave(ProofNumbers numbers);
  void pop();
  Lemma derive(Verdict verdict);
  template <class Use>
  void with_premise(std::size_t child, Use use);
  void announce_path();
  void drop_stale_work();

  LabelledPosition position_;
  Common& common_;
  ArcPriors& priors_;
  LabelLemmas label_lemmas_;
  LemmaDeriver deriver_;
  bool joined_ = false; ///< Whether the path is registered with the virtual loss.
  std::uint64_t stale_subtrees_seen_ = 0;

  std::vector<Frame> frames_;
  std::vector<Child> children_;
  /// For each child that is decided: its lemma, or none if its token has a label.
  std::vector<std::optional<Lemma>> premises_;
  std::vector<std::vector<CountRange>> copied_ranges_;
};

} // namespace whowins::geography::lemmas
