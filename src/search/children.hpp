// The arithmetic of depth-first proof-number search (df-pn): backing up the children's numbers, and
// selecting the most-proving child. See "Proof numbers" in docs/internals/search.md.
#pragma once

#include "search/virtual_loss.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

namespace whowins::search {

/// One lost child proves a win, and a loss needs every child won: so the proof number is the least
/// of the children's disproof numbers, and the disproof number the sum of their proof numbers.
inline ProofNumbers numbers_of(std::span<const Child> children) {
  std::uint32_t proof = ProofNumbers::infinite;
  std::uint64_t disproof = 0;
  for (const Child& child : children) {
    proof = std::min(proof, child.numbers.disproof);
    disproof += child.numbers.proof;
  }
  if (proof == 0)
    return ProofNumbers::won();
  if (disproof == 0)
    return ProofNumbers::lost();
  return {proof,
          static_cast<std::uint32_t>(std::min<std::uint64_t>(disproof, ProofNumbers::largest))};
}

inline Outcome outcome_of(std::span<const Child> children) {
  // A winning move sorts first and the refuted ones last; among equals, the most studied.
  const auto best = std::ranges::min_element(children, {}, [](const Child& child) {
    return std::pair(child.numbers.disproof, UINT32_MAX - child.work);
  });
  const ProofNumbers numbers = numbers_of(children);
  return {numbers.verdict(), best == children.end() ? std::nullopt : std::optional(best->move),
          numbers};
}

/// A child looks a quarter more costly for each searcher that is already below it. That separates
/// the searchers at close choices, and keeps them together where one move is clearly best.
inline std::uint64_t cost_of(const Child& child, std::uint64_t searchers) {
  return child.numbers.disproof + (child.numbers.disproof * searchers + 3) / 4;
}

/// The child that proof numbers search next, and the thresholds at which it is to be left again.
/// The parent is open, with the numbers (pn, dn) and the thresholds (Tp, Td). The child c is the
/// one of least disproof number, and dn2 is the second least. Its thresholds are those of df-pn:
///
///     Tp(c) = Td - dn + pn(c)               the parent's dn, a sum, has then reached Td
///     Td(c) = min(Tp, with_margin(dn2))     the parent's pn has reached Tp, or c is not the best
///
/// Plain df-pn has dn2 + 1 as its margin. A wider one makes the search switch less often.
template <class Margin>
std::pair<std::size_t, ProofNumbers>
most_proving(std::span<const Child> children, ProofNumbers numbers, ProofNumbers thresholds,
             const VirtualLoss* virtual_loss, Margin with_margin) {
  std::size_t best = 0;
  std::uint64_t best_cost = UINT64_MAX;
  std::uint64_t rival_cost = UINT64_MAX;
  for (std::size_t index = 0; index < children.size(); ++index) {
    const Child& child = children[index];
    if (child.numbers.decided())
      continue;
    const std::uint64_t cost =
        cost_of(child, virtual_loss != nullptr ? virtual_loss->below(child.key) : 0);
    if (cost < best_cost)
      best = index;
    rival_cost = std::min(rival_cost, std::max(cost, best_cost));
    best_cost = std::min(best_cost, cost);
  }
  assert(best_cost != UINT64_MAX && "an open position has an open child");

  // A threshold past the largest number can only be met by a verdict.
  const auto threshold_past = [&](std::uint64_t cost) {
    const std::uint64_t threshold = with_margin(cost);
    return threshold > ProofNumbers::largest ? ProofNumbers::infinite
                                             : static_cast<std::uint32_t>(threshold);
  };
  const ProofNumbers own = children[best].numbers;
  ProofNumbers own_thresholds{ProofNumbers::infinite, thresholds.proof};
  if (thresholds.disproof != ProofNumbers::infinite)
    own_thresholds.proof = thresholds.disproof - numbers.disproof + own.proof;
  if (own.disproof > numbers.proof) // Chosen by virtual loss: Tp may be passed already.
    own_thresholds.disproof = std::max(own_thresholds.disproof, threshold_past(own.disproof));
  if (rival_cost != UINT64_MAX)
    own_thresholds.disproof = std::min(own_thresholds.disproof, threshold_past(rival_cost));
  return {best, own_thresholds};
}

inline std::uint32_t add_work(std::uint32_t work, std::uint64_t nodes) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(work + nodes, UINT32_MAX));
}

} // namespace whowins::search
