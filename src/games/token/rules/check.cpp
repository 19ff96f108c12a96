// Checks a proof for the token game, which lists the length of best play from each decided vertex.
// "The other games" in docs/internals/proof-format.md defines it.
#include "base/text/strings.hpp"
#include "games/rules/all_rules.hpp"
#include "games/rules/fingerprint.hpp"
#include "games/rules/graph_game.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::checker {
namespace {

constexpr auto token_options = joined(
    rules::graph_options,
    std::to_array<input::Option>({
        input::Option{"misere", input::Flag, "", "Whoever has no move wins", "", "Misère"}.usual(),
        {"grundy", input::Flag, "", "Also give the Grundy value, where play cannot repeat"},
    }));

// Returns the length of the game from `start`, or nothing if it is a draw.
//
// An odd length is a win and an even one a loss, or in misère play the reverse. If each vertex in
// reach has the length that its successors give it, induction on the length proves the wins and the
// losses. A drawn vertex then has no move to a lost one, and has one to a drawn one, so neither
// player can be beaten there.
std::optional<std::uint32_t> check_lengths(const Graph& graph, Vertex start, bool misere,
                                           ProofText& proof) {
  constexpr std::uint32_t draw = UINT32_MAX;
  std::vector<std::uint32_t> lengths(graph.order, draw);
  while (proof.next() == "length") {
    const auto& numbers = proof.numbers(graph.order, 2);
    proof.require(lengths[numbers[0]] == draw, "the vertex has a length already");
    lengths[numbers[0]] = numbers[1];
  }
  proof.put_back();

  const Adjacency adjacency(graph);
  std::vector<bool> seen(graph.order);
  seen[start] = true;
  for (std::vector<Vertex> unchecked{start}; !unchecked.empty();) {
    const Vertex vertex = unchecked.back();
    unchecked.pop_back();
    std::uint32_t quickest_win = draw;
    std::uint32_t slowest_loss = 0;
    for (const auto [next, edge] : adjacency[vertex]) {
      if (lengths[next] == draw)
        slowest_loss = draw;
      else if ((lengths[next] % 2 == 0) != misere)
        quickest_win = std::min(quickest_win, lengths[next] + 1);
      else
        slowest_loss = std::max(slowest_loss, lengths[next] + 1);
      if (!seen[next])
        unchecked.push_back(next);
      seen[next] = true;
    }
    if (lengths[vertex] != (quickest_win != draw ? quickest_win : slowest_loss))
      proof.fail(fmt::format("the length of vertex {} does not follow from its moves", vertex));
  }
  return lengths[start] == draw ? std::nullopt : std::optional(lengths[start]);
}

std::string check_token(Claim& claim) {
  claim.proof.require(claim.settings.has("start"), "the heading names no start");
  const auto named = rules::read_graph_for_proof(claim.input, claim.settings);
  claim.read = rules::describe(named);
  const Vertex start = rules::start_vertex(named.names, claim.settings);
  claim.require_input(rules::fingerprint(named.graph));
  const bool misere = claim.settings.has("misere");
  const std::string_view game = misere ? "misere token game" : "token game";
  const auto length = check_lengths(named.graph, start, misere, claim.proof);
  claim.proof.require(claim.result == (!length                        ? "Draw"
                                       : (*length % 2 == 1) != misere ? "Win"
                                                                      : "Lose"),
                      "the lengths do not give the verdict that is claimed");
  if (!length)
    return fmt::format("in the {}{}, the player to move draws", game, claim.history());
  return fmt::format("in the {}{}, the player to move {} in {}", game, claim.history(),
                     claim.outcome(), text::counted(*length, "move"));
}

} // namespace

constinit const Rules token_rules{"token", token_options, check_token};

} // namespace whowins::checker
