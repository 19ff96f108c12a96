// Which letters are lost with no search, and by the fewest words. docs/internals/theory.md has the
// proof.
#pragma once

#include "games/words/rules/word_chain.hpp"

#include <queue>

namespace whowins::games {

/// A letter is *closed* if whoever must start with it loses, once any odd word from it to itself
/// has been said. Each word from a closed letter leads to a letter with a word *ready*, which ends
/// on a letter that was closed before, or else has an *answer* that leads straight back.
class LetterPlan {
public:
  explicit LetterPlan(const rules::WordChain& chain);

  /// Whether whoever must go on from this letter loses.
  bool is_lost(Vertex letter) const {
    return letters_[letter].is_closed && !letters_[letter].ready;
  }
  /// The ends of the word that wins from it.
  std::optional<Edge> ready(Vertex letter) const { return letters_[letter].ready; }
  /// About how many words its winner must know.
  double cost(Vertex letter) const { return letters_[letter].cost; }
  /// Of the unsaid words with these ends.
  std::uint32_t count(Edge ends) const;
  std::size_t arcs() const { return unsaid_.size(); }

  struct Answer {
    Edge way_out;
    std::uint32_t count; ///< How many words with the reverse ends must be known.
  };
  /// All that is needed once the other player must start with one of some lost letters.
  struct Part {
    std::vector<Vertex> closed{};
    std::vector<Vertex> won{};
    std::vector<Answer> answers{};
    std::uint64_t words = 0;
  };
  Part subgraph_from(std::vector<Vertex> lost) const;

private:
  struct State {
    std::uint32_t awaited = 0; ///< The letters that must be settled before it can be closed.
    bool is_closed = false;
    std::optional<Edge> ready{};
    double cost = 0;
  };
  /// Its cost, its letter, and the code of a ready word, or `closing`.
  using Event = std::tuple<double, Vertex, std::uint64_t>;
  static constexpr std::uint64_t closing = UINT64_MAX;

  bool has_surplus(EdgeId arc) const {
    return unsaid_.count(arc) > count(unsaid_.edges[arc].reversed());
  }
  /// Chooses between answers and ready words, as things stand.
  double plan_ways_out(Vertex letter);
  void release(Vertex letter);
  void close(Vertex letter);
  void win(Vertex letter, Edge word, double cost);

  const rules::WordChain& chain_;
  Graph unsaid_; ///< In the order of the arcs' codes.
  Adjacency outgoing_;
  Adjacency incoming_;
  Adjacency users_; ///< From a letter to those after which a word may start with it.
  std::vector<State> letters_;
  std::vector<bool> is_answered_; ///< By arc.
  std::priority_queue<Event, std::vector<Event>, std::greater<>> events_;
};

} // namespace whowins::games
