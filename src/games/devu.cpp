#include "games/devu.hpp"

#include "rules/walk.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::games {
namespace {

constexpr std::size_t longest_shown = 60;

/// "0 -> 3 -> 2", without the middle of a long walk.
std::string arrows(std::span<const int> locations) {
  constexpr std::size_t half = longest_shown / 2;
  if (locations.size() > longest_shown)
    return fmt::format("{} -> ({} more) -> {}", arrows(locations.first(half)),
                       locations.size() - longest_shown, arrows(locations.last(half)));
  std::string text;
  for (const int location : locations)
    text += fmt::format("{}{}", text.empty() ? "" : " -> ", location);
  return text;
}

std::vector<std::string> explain(const rules::Walk& walk) {
  std::vector<std::string> sentences{
      "You start at location 0. Each location has one exit, so there is nothing to choose.",
      fmt::format("The walk: {} -> {}.", arrows(walk.locations),
                  walk.leaves() ? "out" : std::to_string(walk.last_exit))};
  if (walk.leaves()) {
    sentences.push_back(fmt::format("Location {} has the exit -1, so you leave after {} and win.",
                                    walk.locations.back(),
                                    text::counted(walk.locations.size(), "step")));
    return sentences;
  }
  const std::span cycle(std::ranges::find(walk.locations, walk.last_exit), walk.locations.end());
  sentences.push_back(
      fmt::format("It comes back to location {0}, so you go round the cycle {1} -> {0}, of {2}, "
                  "for ever and never leave.",
                  walk.last_exit, arrows(cycle), text::counted(cycle.size(), "location")));
  return sentences;
}

} // namespace

Report analyse_devu(const rules::Levels& levels, Request request) {
  const rules::Walk walk = rules::walk(levels);
  Report report{"devu", "you", "you"};
  report.answer = {
      {walk.leaves() ? Verdict::Win : Verdict::Lose}, "walk", std::to_string(levels.front())};
  if (request.moves)
    report.moves = {{*report.answer.move, report.answer.result}};
  if (request.explain) {
    report.explanation = explain(walk);
    for (std::size_t step = 0; step < std::min(walk.locations.size(), longest_shown); ++step)
      report.line.push_back(std::to_string(levels[static_cast<std::size_t>(walk.locations[step])]));
  }
  return report;
}

void prove_devu(const rules::Levels& levels, proof::Script& script) {
  const rules::Walk walk = rules::walk(levels);
  const auto steps = static_cast<std::uint32_t>(walk.locations.size());
  if (walk.leaves())
    script.step("leaves", std::array{steps});
  else
    script.step("revisits", std::array{steps, static_cast<std::uint32_t>(walk.last_exit)});
}

} // namespace whowins::games
