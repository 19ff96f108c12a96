// Finds the letters that a pairing strategy decides without search. They are settled in the order
// of how many words their winner must learn, as in Dijkstra's algorithm. "Cards" in
// docs/internals/theory.md proves the rules.
#pragma once

#include "games/words/rules/word_chain.hpp"

#include <queue>

namespace whowins::games {

/// A letter is *closed* if whoever must start with it loses, provided that an even number of its
/// loops is left. Each word from a closed letter, a *way out*, either has an *answer* that leads
/// straight back, or leads to a letter with a word *ready*. A ready word ends on a letter that was
/// closed earlier. A closed letter with an odd number of loops has one of them as its ready word.
class LetterPlan {
public:
  explicit LetterPlan(const rules::WordChain& chain);

  /// Whether whoever must go on from this letter loses.
  bool is_lost(Vertex letter) const {
    return letters_[letter].is_closed && !letters_[letter].ready;
  }
  /// The ends of the word that wins from the letter, if it has one ready.
  std::optional<Edge> ready(Vertex letter) const { return letters_[letter].ready; }
  /// An estimate of how many words the winner must learn to win from the letter.
  double cost(Vertex letter) const { return letters_[letter].cost; }
  /// The number of unsaid words with these ends.
  std::uint32_t count(Edge ends) const;
  std::size_t arcs() const { return unsaid_.size(); }

  struct AnsweredArc {
    Edge way_out;
    std::uint32_t count; ///< How many words with the reverse ends must be known.
  };
  struct Subplan {
    std::vector<Vertex> closed{};
    std::vector<Vertex> won{};
    std::vector<AnsweredArc> answers{};
    std::uint64_t words = 0; ///< How many words must be learnt.
  };
  /// Returns the part of the plan that play can reach once the opponent must start with one of
  /// these lost letters.
  Subplan subplan_from(std::vector<Vertex> lost) const;

private:
  struct State {
    /// The letter closes when this is 0. It counts the followers that are not yet lost, and the
    /// arcs with a surplus whose targets have no word ready yet.
    std::uint32_t pending = 0;
    bool is_closed = false;
    std::optional<Edge> ready{};
    double cost = 0;
  };
  /// A cost, a letter, and either the `Edge::code` of a word that is ready there or `closing`.
  using Event = std::tuple<double, Vertex, std::uint64_t>;
  static constexpr std::uint64_t closing = UINT64_MAX;

  /// Whether the arc has more words than its reverse, so that not all of them have an answer.
  bool has_surplus(EdgeId arc) const {
    return unsaid_.count(arc) > count(unsaid_.edges[arc].reversed());
  }
  /// Chooses for each way out between answers and its target's ready word, given the letters that
  /// are settled so far. Returns the cost of closing the letter.
  double plan_ways_out(Vertex letter);
  /// Decrements the letter's `pending`, and queues the letter to be closed if that reaches 0.
  void release(Vertex letter);
  void close(Vertex letter);
  void win(Vertex letter, Edge word, double cost);

  const rules::WordChain& chain_;
  Graph unsaid_; ///< Its arcs are sorted by `Edge::code`.
  Adjacency outgoing_;
  Adjacency incoming_;
  Adjacency users_; ///< The reverse of `WordChain::followers`.
  std::vector<State> letters_;
  std::vector<bool> is_answered_; ///< By arc.
  std::priority_queue<Event, std::vector<Event>, std::greater<>> events_;
};

} // namespace whowins::games
