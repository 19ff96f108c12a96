#pragma once

#include "api/position_reader.hpp"

#include <whowins/session.hpp>

namespace whowins::detail {

/// Asks the job's question of each graph of a stream: a graph a thread, in constant memory. Returns
/// the cost of them all.
Statistics take_census(PositionReader& reader, const Job& job, const Limits& limits);

} // namespace whowins::detail
