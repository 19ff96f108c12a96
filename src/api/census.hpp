// A census solves every graph of a stream. Each thread takes one graph at a time, and a bounded
// reorder buffer delivers the reports in the order of the input.
#pragma once

#include "api/position_reader.hpp"

#include <whowins/session.hpp>

namespace whowins::detail {

/// Asks the job's question about each graph, in memory that does not grow with the stream. Returns
/// the total cost.
Statistics take_census(PositionReader& reader, const Job& job, const Limits& limits);

} // namespace whowins::detail
