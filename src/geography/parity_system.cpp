#include "geography/parity_system.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace whowins::geography {

bool ParitySystem::add(std::vector<std::uint32_t> unknowns) {
  Row row;
  const auto append = [](Row& to, Block block) {
    if (!to.empty() && to.back().index == block.index)
      to.back().bits ^= block.bits;
    else
      to.push_back(block);
    if (to.back().bits == 0)
      to.pop_back();
  };
  std::ranges::sort(unknowns);
  for (const std::uint32_t unknown : unknowns)
    append(row, {unknown / 64, std::uint64_t{1} << unknown % 64});

  for (Row sum; !row.empty(); row.swap(sum)) {
    Row& pivot = rows_[std::size_t{row.back().index} * 64 + std::bit_width(row.back().bits) - 1];
    if (row.size() < pivot.size() || pivot.empty()) { // The shorter pivot causes less fill.
      blocks_ += row.size() - pivot.size();
      row.swap(pivot);
    }
    if (row.empty())
      break;
    sum.clear();
    auto other = pivot.begin();
    for (const Block block : row) {
      for (; other != pivot.end() && other->index <= block.index; ++other)
        sum.push_back(*other);
      append(sum, block);
    }
  }
  return blocks_ * sizeof(Block) <= most_bytes;
}

bool ParitySystem::next_solutions(std::size_t& next_free,
                                  std::vector<std::uint64_t>& values) const {
  values.assign(rows_.size(), 0);
  std::uint64_t lane = 1;
  for (std::size_t unknown = next_free; unknown < rows_.size(); ++unknown) {
    if (rows_[unknown].empty() && lane != 0) {
      values[unknown] = std::exchange(lane, lane << 1U);
      next_free = unknown + 1;
    }
    if (lane == 1) // All is zero below the first free unknown.
      continue;
    std::uint64_t sum = 0;
    for (const Block block : rows_[unknown])
      for (std::uint64_t bits = block.bits; bits != 0; bits &= bits - 1)
        sum ^= values[std::size_t{block.index} * 64 + std::countr_zero(bits)];
    values[unknown] ^= sum;
  }
  return lane != 1;
}

std::optional<std::vector<bool>> ParitySystem::settable(search::Session& session) const {
  std::vector<bool> result(rows_.size());
  std::vector<std::uint64_t> values;
  for (std::size_t next_free = 0; next_solutions(next_free, values);) {
    if (session.expired())
      return std::nullopt;
    for (std::size_t unknown = 0; unknown < values.size(); ++unknown)
      if (values[unknown] != 0)
        result[unknown] = true;
  }
  return result;
}

std::vector<std::uint32_t> ParitySystem::solution_with(std::uint32_t unknown) const {
  std::vector<std::uint64_t> values;
  for (std::size_t next_free = 0; next_solutions(next_free, values) && values[unknown] == 0;) {
  }
  const std::uint64_t lane = values[unknown] & -values[unknown];
  std::vector<std::uint32_t> solution;
  for (std::uint32_t other = 0; other < values.size(); ++other)
    if ((values[other] & lane) != 0)
      solution.push_back(other);
  return solution;
}

} // namespace whowins::geography
