// A *sweep* gives every position below a root its exact score and its Grundy value. It plays each
// move once, depth first, and solves each strongly connected component when Tarjan's algorithm
// finds it. "The sweep" in docs/internals/theory.md proves it.
#pragma once

#include "own/key_index.hpp"
#include "own/position.hpp"
#include "search/engine.hpp"

#include <whowins/analysis.hpp>
#include <whowins/detail/size_sampler.hpp>

#include <deque>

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

/// Whatever it has settled is true, wherever it is stopped.
class Sweep {
public:
  using Index = KeyIndex::Index;

  /// With `splits`, it follows the parts of a sum, finds only Grundy values, and throws
  /// `Repetition`.
  struct Plan {
    Scale scale = Scale::Lengths;
    bool misere = false;
    bool splits = false;
    bool keeps_positions = false;
  };

  Sweep(search::Engine& engine, Plan plan) : engine_(engine), plan_(plan) {}

  /// Returns whether the root is settled. If not, a call for the same root goes on from there.
  /// Throws `EndlessGain`.
  bool run(const AnyPosition& root, search::NodeBudget max_nodes = search::unlimited_nodes);

  std::size_t size() const { return nodes_.size(); }
  std::size_t bytes() const;
  /// `none` if it has not been met.
  Index find(const AnyPosition& position) const;
  std::optional<Score> score(Index index) const;
  // These two need `keeps_positions`.
  Row<std::uint32_t> row(Index index) const;
  const AnyPosition& position(Index index) const { return *positions_[index]; }
  /// The best move of a settled position, whose moves it lists. Among equal moves it takes the one
  /// that was settled first, so making such moves in turn never leads round a cycle in a won game.
  std::optional<std::uint32_t> best_move(AnyPosition& position) const;

private:
  static constexpr std::uint32_t no_grundy = UINT32_MAX;
  enum class State : std::uint8_t { New, Open, Settled };

  struct Node {
    Key key;
    Score score = -unbounded; ///< While it is open: the best of the moves that leave its component.
    std::uint32_t order = 0;  ///< Its place among the open nodes, or among the settled.
    std::uint32_t grundy = no_grundy;
    State state = State::New;
  };

  struct Frame {
    AnyPosition::Pointer position{};
    Index node = 0;
    std::uint32_t lowlink = 0; ///< The least order of an open node that it reaches.
    std::uint32_t move = 0;
    std::uint32_t moves = 0;
    std::size_t first_arc = 0;
    std::size_t first_grundy = 0;
    MoveEffect effect{};                       ///< Of the move that is being followed.
    std::vector<AnyPosition::Pointer> parts{}; ///< Those after that move, or else the one position.
    std::size_t part = 0;
    std::size_t part_count = 0;
    std::uint32_t sum = 0;      ///< The Grundy value of the parts so far.
    std::size_t path_bytes = 0; ///< Of this frame and those above it.
  };

  /// A move within a component.
  struct Arc {
    Index parent;
    Index child;
    bool keeps_turn;
  };

  Key key_of(const AnyPosition& position) const;
  Index find(Key key) const {
    return index_.find(key, [this](Index node) { return nodes_[node].key; });
  }
  Index find_or_add(const AnyPosition& position);
  void enter(Index index, AnyPosition::Pointer& position);
  void require_memory();
  void advance(Frame& frame);
  void back_up(Frame& frame, Index child, std::uint32_t lowlink);
  void leave();
  void settle(Node& node);
  void settle_cycles(std::size_t first_member, std::size_t first_arc);
  std::uint32_t grundy_after(const AnyPosition& position, std::uint32_t move) const;

  search::Engine& engine_;
  Plan plan_;
  std::deque<Node> nodes_;
  KeyIndex index_;
  std::deque<AnyPosition::Pointer> positions_;
  std::uint32_t settled_ = 0;
  std::deque<Frame> frames_; ///< Those from `depth_` on are kept for their memory.
  std::size_t depth_ = 0;
  detail::SizeSampler sizes_;
  std::size_t kept_bytes_ = 0;      ///< Of `positions_`.
  std::size_t most_path_bytes_ = 0; ///< A frame keeps its memory after it is left.
  std::vector<Index> open_;         ///< Tarjan's stack.
  std::vector<Arc> arcs_;
  std::vector<std::uint32_t> grundies_; ///< Of the options of each frame.
  std::vector<bool> reached_;
  mutable Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
