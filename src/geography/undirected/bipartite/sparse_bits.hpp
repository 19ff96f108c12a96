#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace whowins::geography {

/// Sixty-four places of a vector over GF(2).
struct BitBlock {
  std::uint32_t index;
  std::uint64_t bits;

  static BitBlock of(std::uint32_t place) { return {place / 64, std::uint64_t{1} << place % 64}; }
  std::uint32_t lowest() const { return index * 64 + std::countr_zero(bits); }
  std::uint32_t highest() const { return index * 64 + 63 - std::countl_zero(bits); }
};

/// A vector's non-zero blocks, in rising order. Grids and trees stay sparse, and dense systems
/// still work a word at a time.
using SparseBits = std::vector<BitBlock>;

/// Adds a block at the end, where it may meet one with the same index.
inline void append(SparseBits& row, BitBlock block) {
  if (!row.empty() && row.back().index == block.index)
    row.back().bits ^= block.bits;
  else
    row.push_back(block);
  if (row.back().bits == 0)
    row.pop_back();
}

/// A place listed twice cancels.
inline SparseBits sparse_bits(std::vector<std::uint32_t> places) {
  std::ranges::sort(places);
  SparseBits row;
  for (const std::uint32_t place : places)
    append(row, BitBlock::of(place));
  return row;
}

/// Adds a pivot that has the same highest place. `sum` is scratch space.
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
