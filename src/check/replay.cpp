#include "check/replay.hpp"

#include "base/platform/machine.hpp"
#include "check/ranges.hpp"
#include "check/theorems.hpp"

#include <algorithm>
#include <unordered_map>

namespace whowins::checker {
namespace {

/// A position that a `lemma` step has named, for later `see` steps. If the step lists vertices,
/// each vertex is stored as its index in that list.
struct NamedPosition {
  struct CountedEdge {
    Edge ends;
    std::uint32_t count;
  };

  bool wins;
  bool proven = false;
  std::size_t labels = 0; ///< The length of that list.
  Vertex token = 0;
  std::vector<CountedEdge> edges{};
};

/// A position whose verdict is still to be proven.
struct Goal {
  /// What happens once the goal is proven.
  enum class Then : std::uint8_t {
    Conclude,   ///< The goal follows a `move`, so its parent is proven too.
    NextReply,  ///< The goal follows an `if`, and its parent goes on to the next move.
    DropBridge, ///< The goal is the far side of a losing bridge, which was removed before it.
    DropNearEnd ///< The goal is the far side of a winning bridge, whose near end is cut off.
  };

  bool wins;
  Then then;
  Arena::Mark parent;  ///< The position to restore afterwards.
  Vertex near_end = 0; ///< The vertex that `DropNearEnd` cuts off.
  NamedPosition* lemma = nullptr;
  std::size_t first_reply = 0; ///< The moves answered so far are `replies_` from this index on.
  std::size_t moves = 0;       ///< The number of legal moves, set when the first is answered.
};

class StepChecker {
public:
  StepChecker(Arena& arena, ProofText& proof)
      : arena_(arena), proof_(proof), theorems_(arena, proof), index_of_(arena.order(), no_vertex) {
  }

  void run(bool wins) {
    push(wins, Goal::Then::Conclude);
    while (!goals_.empty()) {
      const std::string_view word = proof_.next();
      if (word == "if" || word == "twin" || word == "done")
        list_move(word);
      else if (replies_.size() > goals_.back().first_reply)
        proof_.fail("expected 'if', 'twin' or 'done'");
      else
        step(word);
    }
  }

private:
  void push(bool wins, Goal::Then then, Vertex near_end = 0) {
    goals_.push_back({wins, then, arena_.mark(), near_end, nullptr, replies_.size()});
  }

  void require_goal(bool wins) const {
    proof_.require(goals_.back().wins == wins, wins ? "the position is claimed to be lost"
                                                    : "the position is claimed to be won");
  }

  void require_legal(Edge move) const {
    proof_.require(arena_.count(move) > 0 && arena_.can_use(arena_.token(), move.from),
                   "the move is not legal");
  }

  /// Pops the top goal, which is now proven, and each parent that is proven with it.
  void conclude() {
    for (bool parent_too = true; parent_too && !goals_.empty(); goals_.pop_back()) {
      const Goal& goal = goals_.back();
      if (goal.lemma != nullptr)
        goal.lemma->proven = true;
      replies_.resize(goal.first_reply);
      arena_.roll_back(goal.parent);
      if (goal.then == Goal::Then::DropNearEnd)
        arena_.remove_edges_into(goal.near_end);
      parent_too = goal.then == Goal::Then::Conclude;
    }
  }

  /// Handles `if`, `twin` and `done`, which list the moves of a lost position. The position does
  /// not change between them, and each listed move is legal, so counting the distinct ones shows
  /// that none is missing.
  void list_move(std::string_view word) {
    require_goal(false);
    const std::span listed = std::span(replies_).subspan(goals_.back().first_reply);
    if (listed.empty())
      goals_.back().moves = arena_.move_count();
    const bool all_listed = listed.size() == goals_.back().moves;
    proof_.require(!all_listed || word == "done", "there are more answers than legal moves");
    if (word == "done") {
      proof_.require_no_arguments();
      std::ranges::sort(listed);
      proof_.require(std::ranges::adjacent_find(listed) == listed.end(),
                     "a move is answered twice");
      proof_.require(all_listed, "a legal move has no answer");
      conclude();
    } else if (word == "twin") {
      const auto [move, twin_move] = theorems_.twin();
      require_legal(move);
      proof_.require(std::ranges::find(listed, twin_move.code()) != listed.end(),
                     "the move to the twin has not been answered");
      replies_.push_back(move.code());
    } else {
      const Edge move = theorems_.read_edge();
      require_legal(move);
      replies_.push_back(move.code());
      push(true, Goal::Then::NextReply);
      arena_.play(move);
    }
  }

  void step(std::string_view word) {
    if (word == "move") {
      require_goal(true);
      const Edge move = theorems_.read_edge();
      require_legal(move);
      push(false, Goal::Then::Conclude);
      arena_.play(move);
    } else if (word == "kernel" || word == "matching") {
      require_goal(false);
      word == "kernel" ? theorems_.kernel() : theorems_.matching();
      conclude();
    } else if (word == "ranges") {
      verify_ranges(arena_, goals_.back().wins, proof_);
      conclude();
    } else if (word == "see") {
      see();
    } else if (word == "lemma") {
      state_lemma();
    } else if (word == "wins") {
      theorems_.wins();
    } else if (word == "round-trip") {
      theorems_.round_trip();
    } else if (word == "cancel") {
      theorems_.cancel();
    } else if (word == "bridge-wins" || word == "bridge-loses") {
      const bool crossing_wins = word == "bridge-wins";
      const Edge bridge = theorems_.take_bridge();
      proof_.require(!crossing_wins || bridge.from != arena_.token(),
                     "the token is on the near end of this bridge, so use 'move'");
      push(!crossing_wins, crossing_wins ? Goal::Then::DropNearEnd : Goal::Then::DropBridge,
           bridge.from);
      arena_.set_token(bridge.to);
    } else {
      proof_.fail(word == "end" ? "the proof ends with a position unproven" : "unknown step");
    }
  }

  /// Reads a lemma's number and its list of distinct vertices, and calls `use` with both. During
  /// the call, `index_of_` holds each vertex's index in the list.
  template <class Use>
  void with_labels(Use use) {
    const auto& numbers = proof_.numbers(UINT32_MAX);
    proof_.require(!numbers.empty(), "expected a lemma's number");
    proof_.require(arena_.token() != no_vertex, "this step cannot come before the opening move");
    const std::span labels = std::span(numbers).subspan(1);
    proof_.require(labels.empty() || !arena_.directed(), "only undirected graphs are relabelled");
    for (Vertex index = 0; index < labels.size(); ++index) {
      proof_.require(labels[index] < arena_.order() && index_of_[labels[index]] == no_vertex,
                     "the list must be of distinct vertices");
      index_of_[labels[index]] = index;
    }
    use(numbers.front(), labels);
    for (const Vertex vertex : labels)
      index_of_[vertex] = no_vertex;
  }

  void state_lemma() {
    with_labels([this](std::uint32_t number, std::span<const Vertex> labels) {
      const auto index_of = [&](Vertex vertex) {
        proof_.require(labels.empty() || index_of_[vertex] != no_vertex,
                       "the list lacks a vertex that the token can reach");
        return labels.empty() ? vertex : index_of_[vertex];
      };
      NamedPosition lemma{goals_.back().wins, false, labels.size(), index_of(arena_.token())};
      const std::vector<EdgeId>& edges = arena_.edges_in_reach();
      lemma_bytes_left_ -= static_cast<std::int64_t>(
          sizeof(NamedPosition) + edges.size() * sizeof(NamedPosition::CountedEdge));
      if (lemma_bytes_left_ < 0) // Report a lack of memory, not a faulty proof.
        throw std::bad_alloc();
      lemma.edges.reserve(edges.size());
      for (const EdgeId edge : edges)
        lemma.edges.push_back({{index_of(arena_.ends(edge).from), index_of(arena_.ends(edge).to)},
                               arena_.count(edge)});
      const auto [entry, is_new] = lemmas_.emplace(number, std::move(lemma));
      proof_.require(is_new, "the lemma is stated twice");
      proof_.require(goals_.back().lemma == nullptr, "this position has a lemma already");
      goals_.back().lemma = &entry->second;
    });
  }

  // If the token and all of the lemma's edges are found here, those edges are in reach, as they
  // were when the lemma was stated. So if just as many edges are in reach, there are no others.
  void see() {
    with_labels([this](std::uint32_t number, std::span<const Vertex> labels) {
      const auto found = lemmas_.find(number);
      proof_.require(found != lemmas_.end() && found->second.proven, "the lemma is not proven yet");
      const NamedPosition& lemma = found->second;
      proof_.require(lemma.wins == goals_.back().wins, "the lemma has the other verdict");
      proof_.require(lemma.labels == labels.size(), "this list and the lemma's differ in length");
      const auto image = [&](Vertex index) { return labels.empty() ? index : labels[index]; };
      const auto is_here = [&](const NamedPosition::CountedEdge& edge) {
        return arena_.count(Edge{image(edge.ends.from), image(edge.ends.to)}) == edge.count;
      };
      proof_.require(image(lemma.token) == arena_.token() &&
                         std::ranges::all_of(lemma.edges, is_here) &&
                         lemma.edges.size() == arena_.edges_in_reach().size(),
                     "the lemma is about another position");
    });
    conclude();
  }

  Arena& arena_;
  ProofText& proof_;
  Theorems theorems_;
  std::vector<Goal> goals_;
  std::vector<std::uint64_t> replies_;
  std::unordered_map<std::uint32_t, NamedPosition> lemmas_;
  std::int64_t lemma_bytes_left_ = static_cast<std::int64_t>(platform::physical_memory() / 4);
  std::vector<Vertex> index_of_; ///< All `no_vertex` between steps.
};

} // namespace

void replay(Arena& arena, bool wins, ProofText& proof) {
  StepChecker(arena, proof).run(wins);
}

} // namespace whowins::checker
