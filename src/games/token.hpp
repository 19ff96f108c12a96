#pragma once

#include "games/report.hpp"
#include "graph/reader.hpp"
#include "proof/script.hpp"

namespace whowins::games {

/// The token game from `start`, or from every vertex, in linear time.
Report analyse_token(const graph::NamedGraph& graph, std::optional<Vertex> start, Request request);

void prove_token(const Graph& graph, Vertex start, proof::Script& script);

} // namespace whowins::games
