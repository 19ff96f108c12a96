#pragma once

#include "games/report.hpp"
#include "graph/reader.hpp"

namespace whowins::games {

/// The token game from `start`, or from every vertex, in linear time.
Report analyse_token(const graph::NamedGraph& graph, std::optional<Vertex> start, Request request);

} // namespace whowins::games
