// Decides and proves positions of word chain with the solver of directed geography. This adds what
// that solver does not know: the free opening, the letter that loses at once, and detours.
#include "games/words/word_chain_match.hpp"

#include "games/fair_share.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace whowins::games {
namespace {

Network without_one_copy(const Network& game, Edge played) {
  Network after{{game.graph.order, {}, true}, game.aliases};
  for (const EdgeId arc : polled(game.graph.size()))
    if (const Edge ends = game.graph.edges[arc];
        const std::uint32_t left = game.graph.count(arc) - (ends == played ? 1 : 0))
      after.graph.add(ends, left);
  return after;
}

} // namespace

geography::DirectedSolver& WordChainMatch::solver() {
  return solver_ ? *solver_ : solver_.emplace(chain_.remaining());
}

Decision WordChainMatch::solve(const Budget& budget) {
  return chain_.token() ? solve_letter(*chain_.token(), budget) : decide_opening(budget);
}

Decision WordChainMatch::solve_after(Edge move, const Budget& budget) {
  if (move.to == chain_.list().fatal_letter())
    return {Verdict::Win, Method::Rules};
  return *solver().decide_after(move, budget);
}

Decision WordChainMatch::decide_letter(Vertex letter, const Budget& budget) {
  return within_limits([&] { return solve_letter(letter, budget); });
}

Decision WordChainMatch::solve_letter(Vertex letter, const Budget& budget) {
  if (letter == chain_.list().fatal_letter())
    return {Verdict::Win, Method::Rules};
  Decision decision = solver().decide(letter, budget);
  // A move into a detour is not a word. The word to say is the move from the detour's far end.
  if (decision.move && decision.move->to >= chain_.list().letter_count()) {
    const Decision beyond = solver().decide(chain_.list().detours()[letter], budget);
    if (decision.verdict == Verdict::Win && beyond.verdict != Verdict::Win)
      return {}; // A limit was reached, and a win is of no use without its word.
    decision.move = beyond.move;
  }
  return decision;
}

std::vector<std::size_t> WordChainMatch::count_replies() const {
  std::vector<std::size_t> starting(chain_.list().letter_count());
  for (const Network unsaid = chain_.unsaid(); const Edge word : polled(unsaid.graph.edges))
    ++starting[word.from];
  std::vector<std::size_t> replies = starting;
  for (const Vertex letter : polled(chain_.list().letter_count()))
    if (const Vertex alias = chain_.list().aliases()[letter]; alias != no_vertex)
      replies[letter] += starting[alias];
  return replies;
}

Decision WordChainMatch::decide_opening(const Budget& budget) {
  std::vector<Edge> openings = chain_.moves();
  for (const Edge word : openings)
    if (word.to != chain_.list().fatal_letter() &&
        solver().token_value(word.to).verdict == Verdict::Lose)
      return {Verdict::Win, Method::Propagation, word};

  // Openings that leave the fewest replies come first: they win most often.
  const std::vector<std::size_t> replies = count_replies();
  std::ranges::stable_sort(openings, polled_less, [&](Edge word) { return replies[word.to]; });

  Decision decision{Verdict::Unknown, Method::Propagation};
  std::vector<bool> refuted(openings.size());
  std::vector<double> win_chances(openings.size(), 1); // For the player who must answer.
  share_nodes(openings.size(), budget.engine, [&](std::size_t index, search::NodeBudget max_nodes) {
    if (decision.verdict == Verdict::Win)
      return true;
    const Decision after =
        decide_after(openings[index], {budget.engine, std::min(max_nodes, budget.max_nodes)});
    refuted[index] = after.verdict == Verdict::Win;
    win_chances[index] = refuted[index] ? 2 : after.win_chance;
    decision.method = std::max(decision.method, after.method);
    if (!after.obstacle.empty())
      decision.obstacle = after.obstacle;
    if (after.verdict == Verdict::Lose)
      decision = {Verdict::Win, after.method, openings[index]};
    return after.settled() || max_nodes >= budget.max_nodes;
  });
  if (decision.verdict == Verdict::Win)
    return decision;
  if (std::ranges::find(std::as_const(refuted), false) != refuted.end())
    decision.move = openings[std::ranges::min_element(win_chances) - win_chances.begin()];
  else
    decision.verdict = Verdict::Lose;
  return decision;
}

// The proof numbers of a long search depend on its duration and on what was asked. So the moves are
// ranked by short searches of fixed size on one thread, before the long one starts. The best move
// has the lowest win chance: wins come first, then open moves, unsearched moves and losses.
std::vector<double> WordChainMatch::move_priors(search::Engine& engine) {
  constexpr search::NodeBudget root_budget = 50'000;
  constexpr search::NodeBudget move_budget = 2'000;
  constexpr std::size_t most_searched = 12;
  if (decide({engine, chain_.token() ? root_budget : 1}).settled())
    return {};
  const std::vector<Edge> legal = chain_.moves();
  const std::vector<std::size_t> replies = count_replies();
  std::vector<std::size_t> order(legal.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, polled_less,
                           [&](std::size_t move) { return replies[legal[move].to]; });

  std::vector<double> win_chances(legal.size());
  for (std::size_t rank = 0; rank < order.size(); ++rank)
    win_chances[order[rank]] = 2 + static_cast<double>(rank);
  search::Engine fresh({.memory = std::size_t{64} << 20U, .threads = 1});
  forget_solvers();
  for (std::size_t rank = 0, searched = 0; rank < order.size() && searched < most_searched;
       ++rank) {
    const Decision after = decide_after(legal[order[rank]], {fresh, move_budget, Grounds::None});
    searched += after.method == Method::Search ? 1 : 0;
    win_chances[order[rank]] = after.verdict == Verdict::Lose ? 0
                               : after.verdict == Verdict::Win
                                   ? 2 + static_cast<double>(order.size())
                                   : after.win_chance;
  }
  forget_solvers();
  return win_chances;
}

void WordChainMatch::write_proof(search::Engine& engine, proof::Script& script) {
  chain_.require_provable();
  if (chain_.forfeited())
    return;
  if (chain_.token()) {
    solver().prove(*chain_.token(), engine, script);
    return;
  }
  const auto prove_after = [&](std::string_view step, const Network& game, Edge opening) {
    script.step(step, opening.ends());
    geography::DirectedSolver(without_one_copy(game, opening)).prove(opening.to, engine, script);
  };
  const Decision decision = decide({engine});
  if (decision.verdict == Verdict::Unknown)
    throw proof::Unfinished();
  if (decision.verdict == Verdict::Win) {
    prove_after("move", chain_.remaining(), *decision.move);
    return;
  }
  const Network unpaired = geography::WithoutRoundTrips(chain_.remaining(), &script).network;
  for (const Edge opening : unpaired.graph.edges)
    prove_after("if", unpaired, opening);
  script.step("done");
}

} // namespace whowins::games
