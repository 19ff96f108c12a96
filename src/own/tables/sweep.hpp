// A *sweep* gives every position below a root its exact score, its Grundy value and a best move. It
// expands each position once, depth first, and solves each strongly connected component when
// Tarjan's algorithm finds it. "The sweep" in docs/internals/theory.md proves it.
#pragma once

#include "own/tables/component.hpp"
#include "search/engine.hpp"

#include <whowins/analysis.hpp>

namespace whowins::own {

// Why a position has no Grundy value.
inline constexpr std::string_view grundy_at_limit = "a limit was reached";
inline constexpr std::string_view grundy_with_cycle = "play from here can repeat";
/// The rule that leaves this game without Grundy values, or empty if it has no such rule.
std::string_view grundy_objection(const AnyPosition::Traits& game, bool misere);

/// A move that lies on a cycle has a gain, so a sweep cannot give the game a value.
struct EndlessGain : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

/// Whatever it has settled is true, wherever it is stopped. If its expander splits, it finds only
/// Grundy values and verdicts, and throws `Repetition` at a cycle.
class Sweep {
public:
  using Index = Expander::Index;

  struct Plan {
    Scale scale = Scale::Lengths;
    bool misere = false;
    bool keeps_positions = false;
  };

  Sweep(search::Engine& engine, std::unique_ptr<Expander> expander, Plan plan);
  Sweep(const Sweep&) = delete;
  Sweep& operator=(const Sweep&) = delete;

  Expander& expander() const { return *expander_; }
  std::size_t bytes() const;
  /// The most entries that the moves of one position have taken on the stack.
  std::size_t longest_list() const { return longest_list_; }

  /// Returns whether the root is settled. If not, a call for the same root goes on from there.
  /// Throws `EndlessGain`.
  bool run(Index root, search::NodeBudget max_nodes);
  /// Settles all that the expander has met. Returns false at a limit.
  bool run_all();

  // These take any index, and also `none`.
  std::optional<Score> score(Index index) const {
    return is_settled(index) ? std::optional(nodes_[index].score) : std::nullopt;
  }
  std::optional<std::uint32_t> grundy(Index index) const {
    return is_settled(index) && nodes_[index].grundy != no_grundy
               ? std::optional(nodes_[index].grundy)
               : std::nullopt;
  }
  /// Making these moves in turn never leads round a cycle, unless the score is 0.
  std::optional<std::uint32_t> best_move(Index index) const {
    return is_settled(index) && choices_[index].move != Choice::no_move
               ? std::optional(choices_[index].move)
               : std::nullopt;
  }

  /// What the best move of a position that has one leaves: one position, or else the parts.
  std::span<const Index> best_option(Index index) const;
  /// The same as a move of this very position, which may list its moves unlike the one that was
  /// expanded. A sum of settled parts may have the index `none`. It leaves the moves listed.
  std::optional<std::uint32_t> best_move(Index index, AnyPosition& position) const;
  /// The Grundy value of a sum, if all its parts are settled.
  std::optional<std::uint32_t> grundy(std::span<const AnyPosition::Pointer> parts) const;

private:
  /// No value has its top bit, so the OR of several is this exactly if one of them is.
  static constexpr std::uint32_t no_grundy = UINT32_MAX;
  /// It is below every score, so the search for the least child finds any that is unsettled.
  static constexpr Score unsettled = -unbounded;

  /// What is read for each move. It is kept small, so that more nodes fit in the cache.
  struct Node {
    Score score = unsettled;
    std::uint32_t grundy = no_grundy;
    /// Until it is settled: 0 if it has not been entered, and otherwise the least preorder number
    /// that it is known to reach among the unsettled nodes.
    std::uint32_t lowlink = 0;
  };

  /// A node on the path. The moves of the last one are the top `size` entries of `moves_`.
  struct Frame {
    Index node;
    std::uint32_t preorder;
    std::uint32_t size;
    std::uint32_t scanned = 0;
  };

  bool is_settled(Index index) const {
    return index < nodes_.size() && nodes_[index].score != unsettled;
  }
  void check_limits();
  void set_budget(search::NodeBudget max_nodes);
  bool add_new_nodes();
  void abandon_path();
  bool descend_from(Index root);
  Index next_new_child(Frame& frame) const;
  void enter(Index index);
  void leave();
  bool settle_if_ready(Index index, std::size_t first);
  bool settle_part_if_ready(Index index, std::size_t first);
  std::span<std::uint8_t> start_mex(std::uint32_t most);
  std::uint32_t mex() const;
  void join_component(const Frame& frame, std::size_t first);
  void settle_component(std::uint32_t preorder);
  void settle(Index index, Score score, std::uint32_t grundy, Choice choice);

  search::Engine& engine_;
  std::unique_ptr<Expander> expander_;
  Plan plan_;

  // The results.
  GrowingArray<Node> nodes_;
  GrowingArray<Choice> choices_;
  /// If it splits, a choice's `child` is a place here, where the parts stand up to `end_of_move`.
  GrowingArray<Index> best_parts_;

  // The search.
  GrowingArray<Frame> frames_;
  detail::MoveStack moves_;
  std::size_t longest_list_ = 0;
  std::uint32_t entered_ = 0; ///< The last preorder number.
  /// Tarjan's stack, without the nodes that are on the path, and the moves among its nodes.
  GrowingArray<Member> members_;
  GrowingArray<InnerMove> inner_moves_;
  GrowingArray<std::uint8_t> reached_; ///< For each Grundy value, whether a move leads to it.

  search::NodeBudget nodes_left_ = 0;
  std::uint64_t uncounted_nodes_ = 0; ///< The engine's count is atomic, so it is updated rarely.
};

} // namespace whowins::own
