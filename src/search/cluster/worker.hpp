#pragma once

#include "search/cluster/protocol.hpp"

#include <whowins/limits.hpp>

namespace whowins::cluster {

Limits share_of_machine(const Transport& transport);

/// Does the coordinator's tasks with the ordinary search, and one table for them all, until it is
/// shut down. `share` gives the memory and threads where a task names none.
void work(Transport& transport, const Codec& codec, Limits share);

} // namespace whowins::cluster
