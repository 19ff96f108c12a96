#pragma once

#include "own/query.hpp"

#include <whowins/canonical_form.hpp>

namespace whowins::own {

/// Chooses the method for each position of a query, by what the game has been seen to do.
///
///     a verdict         alpha-beta (search/)
///       of a sum        a short sweep (tables/), and then a search for Grundy values (sums/)
///       partisan        a search over canonical forms (partisan/), if the game has parts
///       with a cycle    retrograde analysis (search/position_graph.hpp)
///     an exact score    a series of probes (search/score_search.hpp), beside a sweep (tables/)
///       with a cycle    the sweep alone
///
/// Each function that gives no answer has recorded the reason in the query.
class Driver {
public:
  explicit Driver(Query& query) : query_(query) {}

  enum class Goal : std::uint8_t {
    Verdict,
    DrawOrBetter, ///< `Draw` may then stand for a win too.
    NextQuestion, ///< The verdict of a position that the user has asked about.
  };

  /// The verdict in a game without gains. It leaves the moves listed, unless the game's own
  /// `verdict` answers.
  Outcome decide(AnyPosition& position, Goal goal = Goal::Verdict);
  /// The score on the `exact_scale`, which must lie within the bounds, and a move that gets it.
  /// There is no score if that takes more than `max_nodes`, which does not stop the query.
  ProbeResult exact_score(AnyPosition& position, Bounds bounds,
                          search::NodeBudget max_nodes = search::unlimited_nodes);
  /// Also empty if play can repeat.
  std::optional<std::uint32_t> grundy(const AnyPosition& position);

  /// Of a partisan game. Throws `std::invalid_argument` if play can repeat.
  std::optional<CanonicalForm> canonical_form(const AnyPosition& position);

  /// After this, the winning moves that are found from `position` on cannot lead round a cycle.
  void prevent_cycles(AnyPosition& position);
  /// In a game with gains: a move that gets that many points, which the position must be worth.
  std::optional<std::uint32_t> move_that_gets(AnyPosition& position, Score need);
  /// The same without a sweep, and such that making these moves in turn ends the game. It takes far
  /// more memory, and finds none unless the points can be had in a bounded number of moves.
  std::optional<std::uint32_t> move_that_gets_and_ends(AnyPosition& position, Score need);

  Query& query() const { return query_; }
  bool is_sweep_too_large() const { return is_sweep_too_large_; }

private:
  std::optional<Outcome> search_whole(const AnyPosition& position, std::uint32_t moves, Goal goal);
  std::optional<Outcome> search_sum(AnyPosition& position);
  std::optional<std::uint32_t> sweep_parts(std::span<const AnyPosition::Pointer> parts);
  Outcome retrograde(AnyPosition& position, Score need = 0);
  std::optional<ProbeResult> known_to_sweep(AnyPosition& position) const;
  std::optional<ProbeResult> sweep(AnyPosition& position, search::NodeBudget max_nodes);
  std::optional<ProbeResult> try_sweep(AnyPosition& position, search::NodeBudget max_nodes);
  std::optional<ProbeResult> sweep_to_the_end(AnyPosition& position);
  template <class Root>
  std::optional<Outcome> run(Root&& root, search::NodeBudget max_nodes = search::unlimited_nodes);

  Query& query_;
  Knowledge& knowledge_ = query_.knowledge();
  search::Engine& engine_ = query_.engine();
  bool is_sweep_too_large_ = false;
  bool has_met_endless_gain_ = false;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
