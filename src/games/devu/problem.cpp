// DevuAndGame as a contest problem: the built-in test cases, and the shrinking of a failing one.
#include "games/problem.hpp"
#include "games/devu/random_levels.hpp"

#include <fmt/core.h>

namespace whowins::games {
namespace {

using rules::Levels;

/// Removes a run of locations. An exit into the run is redirected to where the walk would leave the
/// run, or to its own location if the walk never would.
Levels without_locations(const Levels& levels, int first, int count) {
  const auto removed = [&](int location) { return location >= first && location < first + count; };
  Levels beyond = levels;
  // Pointer jumping: each pass at least doubles the number of steps that `beyond` skips.
  for (int reach = 1; reach <= count; reach *= 2)
    for (int location = first; location < first + count; ++location)
      if (removed(beyond[location]))
        beyond[location] = beyond[beyond[location]];
  Levels rest;
  for (int location = 0; location < std::ssize(levels); ++location) {
    if (removed(location))
      continue;
    int exit = removed(levels[location]) ? beyond[levels[location]] : levels[location];
    exit = removed(exit) ? location : exit;
    rest.push_back(exit >= first ? exit - count : exit);
  }
  return rest;
}

class DevuProblem final : public Problem {
public:
  Contract contract() const override { return {.class_name = "DevuAndGame"}; }

  std::vector<Case> cases(Random& random, bool with_hard) const override {
    constexpr std::size_t original_limit = 50;
    std::vector<Case> cases;
    const auto add = [&cases](std::string name, const Levels& levels) {
      cases.push_back(
          {std::move(name), levels_text(levels), "", false, levels.size() > original_limit});
    };
    add("out-at-once", {-1});
    add("stays-put", {0});
    add("example", {1, -1});
    add("way-out-unreached", {1, 0, -1});
    add("no-way-out", {0, 1, 2});
    add("backwards", {2, -1, 1});
    add("cycle-misses-start", {3, 1, 1, 2, -1, 4});
    std::vector<std::size_t> sizes{5, 10, 25, original_limit};
    if (with_hard)
      sizes.insert(sizes.end(), {10'000, 1'000'000});
    for (const std::size_t size : sizes) {
      for (const bool leaves : {true, false}) {
        const std::string_view end = leaves ? "out" : "cycle";
        add(fmt::format("half-walk-{}-{}", end, size),
            random_levels(size, size / 2, leaves, random));
        add(fmt::format("full-walk-{}-{}", end, size), random_levels(size, size, leaves, random));
      }
    }
    return cases;
  }

  std::vector<Case> import_cases(const std::string& name, text::Lines& lines) const override {
    return {{name, levels_text(rules::read_levels(lines)), ""}};
  }

  std::vector<std::string> shrink_candidates(const std::string& input) const override {
    text::Lines lines = lines_of_case(input);
    const Levels levels = rules::read_levels(lines);
    std::vector<std::string> inputs;
    for_each_run(levels.size() - 1, levels.size() > 1000 ? 8 : 128,
                 [&](std::size_t first, std::size_t count) {
                   inputs.push_back(levels_text(without_locations(
                       levels, static_cast<int>(first + 1), static_cast<int>(count))));
                 });
    return inputs;
  }
};

} // namespace

const Problem& devu_problem() {
  static const DevuProblem problem;
  return problem;
}

} // namespace whowins::games
