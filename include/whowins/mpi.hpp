#pragma once

#include <whowins/detail/mpi_transport.hpp>
#include <whowins/solve.hpp>
#include <whowins/solver.hpp>

namespace whowins {

namespace detail {

std::optional<Solution<std::uint32_t>> solve_on_cluster(Transport& transport, AnyPosition& position,
                                                        const Limits& limits, const Setup& setup);

} // namespace detail

/// Decides `game` across the ranks, which all call it with the same arguments. Rank 0 coordinates,
/// and alone gets the solution. The limits on memory and threads are for each rank, and by default
/// the ranks of a machine share it out. Throws `std::runtime_error` unless MPI provides
/// `MPI_THREAD_FUNNELED`, or `MPI_THREAD_SERIALIZED` if another thread than the caller started it.
template <Game G>
std::optional<Solution<typename G::Move>>
solve_across(MPI_Comm ranks, const G& game, const Limits& limits = {}, const Setup& setup = {}) {
  detail::MpiTransport transport(ranks);
  detail::TypedPosition<G> position(game);
  const auto found = detail::solve_on_cluster(transport, position, limits, setup);
  return found ? std::optional(detail::typed(*found, position)) : std::nullopt;
}

} // namespace whowins
