// Keys and move generation for undirected edge geography on 17 to 64 vertices. "Representations" in
// docs/internals/search.md compares this with the other sizes.
#pragma once

#include "geography/undirected/bit_sets/bit_graph.hpp"
#include "geography/undirected/linear_prior.hpp"

namespace whowins::geography {

/// A position whose rows are one machine word each.
using MediumGraph = BitGraph<64>;

inline constexpr unsigned medium_kernel_steps = 256;

/// Whether the position is relabelled to make its key. Relabelling costs more than the rest of a
/// node, and only in dense positions does it find many transpositions.
bool is_dense(const MediumGraph& position);
Key medium_key(const MediumGraph& position);

/// `Cursor::expand` for a medium graph. There are too many independent sets to list, as
/// `expand_small` does, so each child gets a short backtracking search for a kernel.
void expand_medium(const MediumGraph& position, const LinearPrior::Weights& weights,
                   std::vector<Child>& children);

} // namespace whowins::geography
