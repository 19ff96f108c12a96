#pragma once

#include "cli/invocation.hpp"

namespace whowins::cli {

/// Refuses, before any long work, a `--draw` that could not be done.
void require_drawable(const Invocation& invocation);

/// Writes the picture of a position on which `report` has been made.
void write_drawing(const Invocation& invocation, games::Playable& position, games::Report report,
                   search::Session& session);

} // namespace whowins::cli
