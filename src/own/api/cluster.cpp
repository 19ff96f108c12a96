// What <whowins/mpi.hpp> calls.
#include "own/api/solver_state.hpp"
#include "own/search/game_cursor.hpp"
#include "search/cluster/coordinator.hpp"
#include "search/cluster/worker.hpp"

namespace whowins::detail {
namespace {

/// A root is sent as its need and its key. The key shows if a rank was given another position.
cluster::Codec codec_for(const AnyPosition& position, bool misere) {
  const auto encode = [](const search::PortableCursor& cursor) {
    std::string text;
    cursor.write_position([&text](std::string_view, std::span<const std::uint32_t> need) {
      text += static_cast<char>(need.front());
    });
    const Key key = cursor.clone()->key();
    return text.append(std::to_string(key.low)).append(" ").append(std::to_string(key.high));
  };
  return {encode, [&position, misere, encode](const std::string& text) {
            auto cursor =
                std::make_unique<own::GameCursor>(position, misere, text.front() != 0 ? 1 : 0);
            if (encode(*cursor) != text)
              throw std::invalid_argument("whowins: the ranks were given different positions");
            return cursor;
          }};
}

Solution<std::uint32_t> lead(cluster::Coordinator& coordinator, AnyPosition& position,
                             const Limits& limits, const Setup& setup) {
  AnySolver solver(limits, setup);
  const AnyPosition::Traits game = position.traits();
  // Only a plain search for a verdict can be shared out. Rank 0 solves any other game alone.
  if ((setup.misere || !game.has_parts) && !game.has_gain && !game.has_player)
    coordinator.serve(solver.state().knowledge.engine, limits.memory, limits.threads);
  const Analysis<std::uint32_t> found = solver.solve(position, {});
  return {found.verdict, found.move, found.statistics, found.value, found.checkpoint_error};
}

} // namespace

std::optional<Solution<std::uint32_t>> solve_on_cluster(Transport& transport, AnyPosition& position,
                                                        const Limits& limits, const Setup& setup) {
  const cluster::Codec codec = codec_for(position, setup.misere);
  if (!transport.placement().is_coordinator) {
    cluster::work(transport, codec, cluster::share_of_machine(transport));
    return std::nullopt;
  }
  cluster::Coordinator coordinator(transport, codec);
  try {
    Solution<std::uint32_t> solution = lead(coordinator, position, limits, setup);
    coordinator.shut_down();
    return solution;
  } catch (...) {
    coordinator.shut_down();
    throw;
  }
}

} // namespace whowins::detail
