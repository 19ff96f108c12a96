// Selected inversion over GF(2): an LU factorisation, then Takahashi's equations for only the
// needed entries of the inverse. "A winning move for every start" in docs/internals/theory.md
// derives it.
#pragma once

#include "geography/undirected/bipartite/sparse_bits.hpp"
#include "search/engine.hpp"

#include <optional>

namespace whowins::geography {

/// For each row i of a matrix M, returns a column that is 1 both in that row and in some solution
/// of M x = e_i. The entry is meaningless if there is no solution. Returns nothing if memory is
/// short. The whole costs about as much as a few eliminations.
std::optional<std::vector<std::uint32_t>> select_from_inverse(std::span<const SparseBits> rows,
                                                              std::uint32_t columns,
                                                              search::Engine& engine);

} // namespace whowins::geography
