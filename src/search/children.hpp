#pragma once

#include "search/types.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace whowins::search {

/// One lost child proves a win, and a loss needs every child won: so the proof number is the least
/// of the children's disproof numbers, and the disproof number the sum of their proof numbers.
inline Numbers numbers_of(std::span<const Child> children) {
  std::uint32_t proof = Numbers::infinite;
  std::uint64_t disproof = 0;
  for (const Child& child : children) {
    proof = std::min(proof, child.numbers.disproof);
    disproof += child.numbers.proof;
  }
  if (proof == 0)
    return Numbers::won();
  if (disproof == 0)
    return Numbers::lost();
  return {proof, static_cast<std::uint32_t>(std::min<std::uint64_t>(disproof, Numbers::largest))};
}

inline Outcome outcome_of(std::span<const Child> children) {
  // A winning move sorts first and the refuted ones last; among equals, the most studied.
  const auto best = std::ranges::min_element(children, {}, [](const Child& child) {
    return std::pair(child.numbers.disproof, UINT32_MAX - child.work);
  });
  const Numbers numbers = numbers_of(children);
  return {numbers.verdict(), best == children.end() ? std::nullopt : std::optional(best->move),
          numbers};
}

/// A child looks a quarter dearer for each searcher that is already below it. That parts the
/// searchers at close choices, and keeps them together where one move is clearly best.
inline std::uint64_t cost_of(const Child& child, std::uint64_t searchers) {
  return child.numbers.disproof + (child.numbers.disproof * searchers + 3) / 4;
}

inline std::uint32_t add_work(std::uint32_t work, std::uint64_t nodes) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(work + nodes, UINT32_MAX));
}

} // namespace whowins::search
