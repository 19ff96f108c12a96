#pragma once

#include "cli/invocation.hpp"
#include "proof/script.hpp"

namespace whowins::cli {

/// Writes what a checker needs to read the same position from the input, and the claim.
void write_heading(const Invocation& invocation, const games::Report& report,
                   const std::string& fingerprint, proof::Script& script);

} // namespace whowins::cli
