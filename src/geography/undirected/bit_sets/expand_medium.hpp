#pragma once

#include "geography/undirected/bit_sets/bit_graph.hpp"
#include "geography/undirected/outlook.hpp"

namespace whowins::geography {

/// A position whose rows are one machine word each.
using MediumGraph = BitGraph<64>;

inline constexpr unsigned medium_kernel_steps = 256;

/// Relabelling costs more than the rest of a node, and only dense positions often meet by it.
bool is_dense(const MediumGraph& position);
Key medium_key(const MediumGraph& position);

/// Too many sets are independent to list them, so each child gets a short search for a kernel.
void expand_medium(const MediumGraph& position, const Outlook::Weights& weights,
                   std::vector<Child>& children);

} // namespace whowins::geography
