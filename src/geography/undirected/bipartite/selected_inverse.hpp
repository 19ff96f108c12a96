#pragma once

#include "geography/undirected/bipartite/sparse_bits.hpp"
#include "search/engine.hpp"

#include <optional>

namespace whowins::geography {

/// For each row i of a matrix M over GF(2), a column of that row which is 1 in some solution of
/// M x = e_i. Where there is no solution, the entry means nothing. Empty if memory is short.
///
/// It costs a few eliminations in all, since only some entries of the inverse are computed.
std::optional<std::vector<std::uint32_t>> select_from_inverse(std::span<const SparseBits> rows,
                                                              std::uint32_t columns,
                                                              search::Engine& engine);

} // namespace whowins::geography
