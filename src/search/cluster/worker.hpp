#pragma once

#include "search/cluster/protocol.hpp"

#include <whowins/limits.hpp>

namespace whowins::cluster {

/// The default memory and threads of this rank, when the ranks on its machine share them equally.
Limits share_of_machine(const Transport& transport);

/// Runs the coordinator's tasks with the ordinary search, and one table for them all, until it is
/// shut down. `share` gives the memory and threads if the first task does not set them.
void work(Transport& transport, const Codec& codec, Limits share);

} // namespace whowins::cluster
