#pragma once

#include "base/platform/limit_scope.hpp"
#include "geography/undirected/bipartite/sparse_bits.hpp"

#include <cstdint>
#include <vector>

namespace whowins::geography {

/// Equations over GF(2), each saying that some unknowns sum to zero, kept in echelon form.
class ParitySystem {
public:
  explicit ParitySystem(std::size_t unknowns) : rows_(unknowns) {}

  /// An unknown listed twice cancels.
  void add(std::vector<std::uint32_t> unknowns);
  /// What elimination has filled in, beyond the size of the equations themselves.
  std::size_t fill_bytes() const {
    return blocks_ > given_ ? (blocks_ - given_) * sizeof(BitBlock) : 0;
  }

  /// For each unknown, whether some solution sets it.
  std::vector<bool> settable() const;

  /// The unknowns that are set in some solution that sets the given one, which must be settable.
  std::vector<std::uint32_t> solution_with(std::uint32_t unknown) const;

private:
  std::vector<SparseBits> rows_; ///< By highest unknown; empty for a free one.
  std::size_t blocks_ = 0;
  std::size_t given_ = 0;
};

} // namespace whowins::geography
