#pragma once

#include "cluster/protocol.hpp"

#include <whowins/limits.hpp>

namespace whowins::cluster {

/// Does the coordinator's jobs with the ordinary search, and one table for them all, until it is
/// sent home. `share` gives the memory and threads where a job names none.
void work(Post& post, const Codec& codec, Limits share);

} // namespace whowins::cluster
