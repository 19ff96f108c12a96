#include "check/replay.hpp"

#include "base/platform/machine.hpp"
#include "check/ranges.hpp"
#include "check/theorems.hpp"

#include <algorithm>
#include <unordered_map>

namespace whowins::checker {
namespace {

/// A position whose proof has been read, or is being read. Its vertices are replaced by their
/// places in the list on its line, if it has one.
struct Lemma {
  struct Entry {
    Edge ends;
    std::uint32_t count;
  };

  bool wins;
  bool proven = false;
  std::size_t labels = 0;
  Vertex token = 0;
  std::vector<Entry> edges{};
};

/// A position whose verdict is still owed.
struct Goal {
  enum class Then : std::uint8_t {
    Conclude,   ///< It follows a `move`: its parent is proven with it.
    NextReply,  ///< It follows an `if`.
    DropBridge, ///< It is the far side of a bridge that loses.
    DropNearEnd ///< It is the far side of a bridge that wins.
  };

  bool wins;
  Then then;
  Arena::Mark parent;  ///< The position to go back to.
  Vertex near_end = 0; ///< Of a bridge.
  Lemma* lemma = nullptr;
  std::size_t first_reply = 0; ///< Its replies so far run from here to the end of `replies_`.
  std::size_t moves = 0;       ///< The replies that it needs, once the first is read.
};

class Replay {
public:
  Replay(Arena& arena, ProofText& proof)
      : arena_(arena), proof_(proof), theorems_(arena, proof), place_(arena.order(), no_vertex) {}

  void run(bool wins) {
    push(wins, Goal::Then::Conclude);
    while (!goals_.empty()) {
      const std::string_view word = proof_.next();
      if (word == "if" || word == "twin" || word == "done")
        refute(word);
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

  /// The top goal is proven.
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

  /// The steps that go through the moves of a lost position. The position does not change between
  /// them, and each listed move is legal, so counting the distinct ones shows that none is missing.
  void refute(std::string_view word) {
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
      const auto [move, model] = theorems_.twin();
      require_legal(move);
      proof_.require(std::ranges::find(listed, model.code()) != listed.end(),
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
      proof_.require(!crossing_wins || bridge.from != arena_.token(), "the token can cross now");
      push(!crossing_wins, crossing_wins ? Goal::Then::DropNearEnd : Goal::Then::DropBridge,
           bridge.from);
      arena_.set_token(bridge.to);
    } else {
      proof_.fail(word == "end" ? "the proof ends with a position unproven" : "unknown step");
    }
  }

  /// Reads a lemma's number and its list of distinct vertices, and calls `use` with `place_` set.
  template <class Use>
  void with_labels(Use use) {
    const auto& numbers = proof_.numbers(UINT32_MAX);
    proof_.require(!numbers.empty(), "expected a lemma's number");
    proof_.require(arena_.token() != no_vertex, "this step cannot come before the opening move");
    const std::span labels = std::span(numbers).subspan(1);
    proof_.require(labels.empty() || !arena_.directed(), "only undirected graphs are relabelled");
    for (Vertex place = 0; place < labels.size(); ++place) {
      proof_.require(labels[place] < arena_.order() && place_[labels[place]] == no_vertex,
                     "the list must be of distinct vertices");
      place_[labels[place]] = place;
    }
    use(numbers.front(), labels);
    for (const Vertex vertex : labels)
      place_[vertex] = no_vertex;
  }

  void state_lemma() {
    with_labels([this](std::uint32_t number, std::span<const Vertex> labels) {
      const auto place_of = [&](Vertex vertex) {
        proof_.require(labels.empty() || place_[vertex] != no_vertex, "the list lacks a vertex");
        return labels.empty() ? vertex : place_[vertex];
      };
      Lemma lemma{goals_.back().wins, false, labels.size(), place_of(arena_.token())};
      const std::vector<EdgeId>& edges = arena_.edges_in_reach();
      lemma_room_ -= static_cast<std::int64_t>(sizeof(Lemma) + edges.size() * sizeof(Lemma::Entry));
      if (lemma_room_ < 0) // That says nothing against the proof.
        throw std::bad_alloc();
      lemma.edges.reserve(edges.size());
      for (const EdgeId edge : edges)
        lemma.edges.push_back({{place_of(arena_.ends(edge).from), place_of(arena_.ends(edge).to)},
                               arena_.count(edge)});
      const auto [entry, is_new] = lemmas_.emplace(number, std::move(lemma));
      proof_.require(is_new && goals_.back().lemma == nullptr, "the lemma is stated twice");
      goals_.back().lemma = &entry->second;
    });
  }

  // The lemma's edges are all present, and all in reach as they were then. If they are as many as
  // the edges in reach, they are those edges.
  void see() {
    with_labels([this](std::uint32_t number, std::span<const Vertex> labels) {
      const auto found = lemmas_.find(number);
      proof_.require(found != lemmas_.end() && found->second.proven, "the lemma is not proven yet");
      const Lemma& lemma = found->second;
      proof_.require(lemma.wins == goals_.back().wins, "the lemma has the other verdict");
      proof_.require(lemma.labels == labels.size(), "the two lists differ in length");
      const auto image = [&](Vertex place) { return labels.empty() ? place : labels[place]; };
      const auto is_here = [&](const Lemma::Entry& edge) {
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
  std::unordered_map<std::uint32_t, Lemma> lemmas_;
  std::int64_t lemma_room_ = static_cast<std::int64_t>(platform::physical_memory() / 4);
  std::vector<Vertex> place_; ///< All `no_vertex` between steps.
};

} // namespace

void replay(Arena& arena, bool wins, ProofText& proof) {
  Replay(arena, proof).run(wins);
}

} // namespace whowins::checker
