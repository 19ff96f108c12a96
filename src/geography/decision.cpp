#include "geography/decision.hpp"

#include <algorithm>

namespace whowins::geography {

void Decision::rename(std::span<const Vertex> names) {
  if (move)
    move = {names[move->from], names[move->to]};
  for (Vertex& member : kernel)
    member = names[member];
  std::ranges::sort(kernel);
}

Decision decide_by_search(const GraphCursor& root, const Budget& budget) {
  if (budget.max_nodes == 0)
    return {};
  const Outcome outcome = budget.engine.solve(root, budget.max_nodes);
  Decision decision = Decision::of(outcome, [&](std::uint32_t move) { return root.edge(move); });
  if (outcome.verdict == Verdict::Unknown && budget.engine.stop_reason() == StopReason::Memory)
    decision.obstacle = "the game is too long for the memory allowed";
  return decision;
}

} // namespace whowins::geography
