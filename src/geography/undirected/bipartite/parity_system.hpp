// Incremental Gaussian elimination over GF(2), on sparse rows. "Bipartite graphs" in
// docs/internals/theory.md explains what it is used for.
#pragma once

#include "base/platform/limit_scope.hpp"
#include "geography/undirected/bipartite/sparse_bits.hpp"

#include <cstdint>
#include <vector>

namespace whowins::geography {

/// Homogeneous equations in echelon form. A solution *sets* the unknowns that are 1 in it.
class ParitySystem {
public:
  explicit ParitySystem(std::size_t unknowns) : rows_(unknowns) {}

  /// Adds the equation that these unknowns sum to zero. An unknown listed twice cancels.
  void add(std::vector<std::uint32_t> unknowns);
  /// The memory taken by fill-in, which is what the rows hold beyond the equations as given.
  std::size_t fill_bytes() const {
    return stored_blocks_ > given_blocks_ ? (stored_blocks_ - given_blocks_) * sizeof(BitBlock) : 0;
  }

  /// For each unknown, whether some solution sets it.
  std::vector<bool> settable() const;

  /// Finds a solution that sets `unknown`, which must be settable, and lists all that it sets.
  std::vector<std::uint32_t> solution_with(std::uint32_t unknown) const;

private:
  std::vector<SparseBits> rows_; ///< Indexed by highest unknown, and empty for a free unknown.
  std::size_t stored_blocks_ = 0;
  std::size_t given_blocks_ = 0;
};

} // namespace whowins::geography
