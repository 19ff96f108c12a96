// Sparse vectors over GF(2), stored as their non-zero 64-bit words.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace whowins::geography {

/// The 64 entries of a vector that start at `64 * index`.
struct BitBlock {
  std::uint32_t index;
  std::uint64_t bits;

  static BitBlock of(std::uint32_t column) {
    return {column / 64, std::uint64_t{1} << column % 64};
  }
  std::uint32_t lowest() const { return index * 64 + std::countr_zero(bits); }
  std::uint32_t highest() const { return index * 64 + 63 - std::countl_zero(bits); }
};

/// A vector's non-zero blocks, in rising order. The rows of grids and trees stay short, and dense
/// rows are still added a word at a time.
using SparseBits = std::vector<BitBlock>;

/// Appends a block, or adds it to the last one if they have the same index.
inline void append(SparseBits& row, BitBlock block) {
  if (!row.empty() && row.back().index == block.index)
    row.back().bits ^= block.bits;
  else
    row.push_back(block);
  if (row.back().bits == 0)
    row.pop_back();
}

/// The vector with ones in these columns. A column listed twice cancels.
inline SparseBits sparse_bits(std::vector<std::uint32_t> columns) {
  std::ranges::sort(columns);
  SparseBits row;
  for (const std::uint32_t column : columns)
    append(row, BitBlock::of(column));
  return row;
}

/// Adds to `row` a pivot that has the same highest column. `sum` is scratch space.
inline void reduce(SparseBits& row, const SparseBits& pivot, SparseBits& sum) {
  // The blocks below the pivot's first stay where they are, so a short pivot costs little.
  const auto shared = std::ranges::lower_bound(row, pivot.front().index, {}, &BitBlock::index);
  sum.clear();
  auto other = pivot.begin();
  for (const BitBlock block : std::span(shared, row.end())) {
    for (; other != pivot.end() && other->index <= block.index; ++other)
      sum.push_back(*other);
    append(sum, block);
  }
  row.erase(shared, row.end());
  row.insert(row.end(), sum.begin(), sum.end());
}

} // namespace whowins::geography
