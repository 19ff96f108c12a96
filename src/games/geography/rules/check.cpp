// Checks a proof for geography. "Geography, word chain and Dance Battle" in
// docs/internals/proof-format.md defines its steps.
#include "check/replay.hpp"
#include "games/geography/rules/trail.hpp"
#include "games/rules/all_rules.hpp"
#include "games/rules/fingerprint.hpp"
#include <fmt/core.h>

namespace whowins::checker {
namespace {

constexpr auto variant_options = std::to_array<input::Option>({
    input::Option{"directed", input::Flag, "", "Edges lead from their first vertex to their second",
                  "", "Directed"}
        .usual(),
    input::Option{"vertex", input::Flag, "",
                  "Each vertex can be visited once, rather than each edge used once", "",
                  "Use up vertices"}
        .usual(),
});
constexpr input::Option played_option{"played", input::List, "W",
                                      "A vertex already moved to; give it once for each move"};
constexpr auto geography_options =
    joined(variant_options, rules::graph_options, std::array{played_option});

std::string check_geography(Claim& claim) {
  claim.proof.require(claim.settings.has("start"), "the heading names no start");
  const auto trail =
      rules::Trail::of(rules::read_graph_for_proof(claim.input, claim.settings), claim.settings);
  claim.read = rules::describe(trail.named_graph());
  const Network game{trail.remaining(), std::vector(trail.graph().order, no_vertex), trail.uses()};
  claim.require_input(rules::fingerprint(game.graph));
  Arena arena(game, trail.token());
  replay(arena, claim.wins(), claim.proof);
  return fmt::format(
      "in {} {} geography{}, the player to move {}", arena.directed() ? "directed" : "undirected",
      arena.uses() == Uses::Edges ? "edge" : "vertex", claim.history(), claim.outcome());
}

} // namespace

constinit const Rules geography_rules{"geography", geography_options, check_geography};

} // namespace whowins::checker
