#pragma once

#include "own/driver.hpp"

namespace whowins::own {

/// An analysis whose moves are indices into the lists of `moves()`.
using AnyAnalysis = Analysis<std::uint32_t>;

/// Finds the verdict and all else that is wanted. It fills in each answer as soon as it has it,
/// since a limit may end the work with an exception at any point.
void analyse(Driver& driver, AnyPosition& root, Wanted wanted, AnyAnalysis& analysis);

/// Says why a Grundy value that was wanted is missing, however `analyse` ended. A rule that forbids
/// one comes first, then a cycle, and then a limit.
void explain_missing_grundy(const AnyPosition& root, bool misere, AnyAnalysis& analysis);

} // namespace whowins::own
