#include "geography/undirected/bipartite/parity_system.hpp"

#include "search/cursor.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace whowins::geography {

void ParitySystem::add(std::vector<std::uint32_t> unknowns) {
  SparseBits row = sparse_bits(std::move(unknowns));
  given_blocks_ += row.size();
  for (SparseBits sum; !row.empty();) {
    poll_deadline(1 + row.size());
    SparseBits& pivot = rows_[row.back().highest()];
    if (row.size() < pivot.size() || pivot.empty()) { // The shorter pivot causes less fill.
      stored_blocks_ += row.size() - pivot.size();
      row = std::exchange(pivot, SparseBits(row)); // A copy has no spare capacity.
    }
    if (!row.empty())
      reduce(row, pivot, sum);
  }
}

// Each free unknown takes a 128-bit hash, which makes 128 solutions at once. An unknown that some
// solution sets is zero in all of them only if hashes collide (docs/internals/theory.md).
std::vector<bool> ParitySystem::settable() const {
  std::vector<Key> values(rows_.size());
  std::vector<bool> result(rows_.size());
  for (std::size_t unknown = 0; unknown < rows_.size(); ++unknown) {
    poll_deadline(1 + 16 * rows_[unknown].size());
    Key value;
    if (rows_[unknown].empty())
      value = hash(std::as_bytes(std::span(&unknown, 1)));
    for (const BitBlock block : rows_[unknown])
      for (std::uint64_t bits = block.bits; bits != 0; bits &= bits - 1)
        value = value ^ values[std::size_t{block.index} * 64 + std::countr_zero(bits)];
    values[unknown] = value;
    result[unknown] = value != Key{};
  }
  return result;
}

// Substituting rows from the top down writes the unknown as a sum of free unknowns. A solution that
// sets exactly one of those therefore sets it too.
std::vector<std::uint32_t> ParitySystem::solution_with(std::uint32_t unknown) const {
  std::vector<std::uint64_t> set(rows_.size() / 64 + 1);
  const auto flip = [&set](std::uint32_t which) {
    set[which / 64] ^= std::uint64_t{1} << which % 64;
  };
  flip(unknown);
  std::optional<std::uint32_t> free;
  for (std::uint32_t term = unknown + 1; term-- > 0;) {
    poll_deadline(1 + rows_[term].size());
    if ((set[term / 64] >> term % 64 & 1U) == 0)
      continue;
    if (rows_[term].empty())
      free = term;
    for (const BitBlock block : rows_[term])
      set[block.index] ^= block.bits;
  }
  assert(free);

  std::ranges::fill(set, 0);
  std::vector<std::uint32_t> solution;
  for (std::uint32_t other = *free; other < rows_.size(); ++other) {
    poll_deadline(1 + rows_[other].size());
    int ones = other == *free ? 1 : 0;
    for (const BitBlock block : rows_[other])
      ones += std::popcount(set[block.index] & block.bits);
    if (ones % 2 == 1)
      flip(solution.emplace_back(other));
  }
  return solution;
}

} // namespace whowins::geography
