// DevuAndGame: every location has one exit, and the player wins if the walk from location 0 ever
// takes the exit -1. Following the walk until it leaves or repeats solves the game in linear time.
#include "games/game.hpp"

#include "base/successor_walk.hpp"
#include "base/text/error.hpp"
#include "base/text/strings.hpp"
#include "games/devu/random_levels.hpp"
#include "games/devu/rules/levels.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace whowins::games {
namespace {

constexpr std::size_t longest_shown = 60;

/// Formats a walk as "0 -> 3 -> 2", leaving out the middle of a long one.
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

std::vector<std::string> explain(const Walk& walk) {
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

/// The player has no choices: each move is the next step of the walk. The array must be legal.
class Devu final : public Playable {
public:
  explicit Devu(rules::Levels levels) : levels_(std::move(levels)), walk_(walk(levels_)) {}

  std::array<Player, 2> players() const override { return {{{"you", "you"}, {"you", "you"}}}; }
  std::size_t moves_made() const override { return steps_; }

  std::string situation() const override {
    const int at = location_after(steps_);
    return at == rules::way_out ? "You are out." : fmt::format("You are at location {}.", at);
  }

  std::optional<Ending> ending() const override {
    if (steps_ < walk_.locations.size())
      return std::nullopt;
    if (walk_.leaves())
      return Ending{"You are out, and win.", {Verdict::Win}};
    return Ending{"You have been here before, and will go round for ever.", {Verdict::Lose}};
  }

  Picture picture(const Report& grounds) const override {
    const bool solved = grounds.verdict.has_value();
    const std::span<const int> walk = walk_.locations;
    const auto cycle =
        static_cast<std::size_t>(std::ranges::find(walk, walk_.last_exit) - walk.begin());
    GraphPicture picture{true};
    std::map<int, Vertex> places;
    const auto place_of = [&](int location) {
      const auto [entry, is_new] = places.emplace(location, places.size());
      if (is_new)
        picture.nodes.push_back({location == rules::way_out ? "out" : std::to_string(location),
                                 location == location_after(steps_)});
      return entry->second;
    };

    const auto add_link = [&picture](Vertex from, Vertex to) -> GraphPicture::Link& {
      GraphPicture::Link& link = picture.links.emplace_back();
      link.from = from;
      link.to = to;
      return link;
    };

    // Each run of steps is drawn as one node: that of its first location, relabelled if the run is
    // longer than one step.
    const std::vector<std::size_t> runs = runs_shown(cycle);
    for (std::size_t run = 0; run + 1 < runs.size(); ++run) {
      const std::size_t step = runs[run];
      const Vertex from = place_of(walk[step]);
      GraphPicture::Link& link = add_link(from, place_of(location_after(runs[run + 1])));
      link.used = step < steps_;
      link.marked = solved;
      picture.nodes[from].marked = solved && step >= cycle;
      if (const std::size_t length = runs[run + 1] - step; length > 1)
        picture.nodes[from].label = fmt::format("{} more", length);
      if (step == steps_)
        link.move = std::to_string(location_after(step + 1));
    }
    if (levels_.size() > most_shown)
      picture.caption = fmt::format("Only the walk is shown, which has {}.",
                                    text::counted(walk.size(), "location"));
    else
      for (int location = 0; std::cmp_less(location, levels_.size()); ++location)
        if (std::ranges::find(walk, location) == walk.end())
          add_link(place_of(location), place_of(levels_[location]));
    if (solved)
      picture.explain_marks(walk_.leaves() ? "the walk"
                                           : "the walk, and the locations of its cycle");
    return picture;
  }

  std::vector<std::string> legal_moves() const override {
    return {std::to_string(location_after(steps_ + 1))};
  }

  std::string enter(std::string_view typed) override {
    std::string exit = legal_moves().front();
    if (text::trim(typed) != exit)
      throw InputError("the only exit leads to " + exit);
    ++steps_;
    return exit;
  }

  void undo() override { --steps_; }

  Report analyse(const Question& question, search::Engine& /*engine*/) override {
    Report report{{{walk_.leaves() ? Verdict::Win : Verdict::Lose}, "walk", legal_moves().front()}};
    if (question.moves)
      report.moves = {{{report.verdict}, *report.move}};
    if (question.explain) {
      report.explanation = explain(walk_);
      for (std::size_t step = steps_;
           step < std::min(walk_.locations.size(), steps_ + longest_shown); ++step)
        report.line.push_back(std::to_string(location_after(step + 1)));
    }
    return report;
  }

  std::string fingerprint() const override { return rules::fingerprint(levels_); }

  void prove(search::Engine& /*engine*/, proof::Script& script) override {
    const auto steps = static_cast<std::uint32_t>(walk_.locations.size());
    if (walk_.leaves())
      script.step("leaves", std::array{steps});
    else
      script.step("revisits", std::array{steps, static_cast<std::uint32_t>(walk_.last_exit)});
  }

private:
  static constexpr std::size_t most_shown = 12;

  /// Splits the walk into runs for a picture, and returns the first step of each, followed by the
  /// walk's length. The start, the current step and the next, the cycle's entry and the last step
  /// are runs of their own.
  std::vector<std::size_t> runs_shown(std::size_t cycle) const {
    const std::size_t end = walk_.locations.size();
    std::set<std::size_t> starts{0,     1,         steps_,  steps_ + 1, steps_ + 2,
                                 cycle, cycle + 1, end - 1, end};
    for (std::size_t step = 0; end <= most_shown && step < end; ++step)
      starts.insert(step);
    return {starts.begin(), starts.upper_bound(end)};
  }

  /// `steps` must be at most the length of the walk.
  int location_after(std::size_t steps) const {
    return steps < walk_.locations.size() ? walk_.locations[steps] : walk_.last_exit;
  }

  rules::Levels levels_;
  Walk walk_;
  std::size_t steps_ = 0;
};

constexpr std::array devu_examples{Example{"Six locations", "levels.txt"}};

constexpr std::array devu_sizes{
    Option{"size", input::Count, "N", "locations", "50", "", 1, most_generated}};

std::unique_ptr<Playable> open_devu(text::Lines& lines, const Settings& /*settings*/) {
  return std::make_unique<Devu>(rules::read_levels(lines));
}

std::string generate_devu(const Settings& sizes, Random& random) {
  const auto size = static_cast<std::size_t>(*sizes.count("size"));
  const auto visited = random.between<std::size_t>(1, size);
  const bool leaves = random.chance(1, 2);
  return levels_text(random_levels(size, visited, leaves, random));
}

bool could_start_array(std::string_view word) {
  return word.find_first_of("{[(") != std::string::npos ||
         word.find_first_not_of("0123456789+-,; \t\n") == std::string::npos;
}

} // namespace

const Problem& devu_problem();

constinit const Game devu_game{
    .rules = checker::devu_rules,
    .title = "Devu",
    .summary = "does the walk from 0 ever leave?",
    .how_to_play = "Every location has one exit. Start at 0, and win if you ever reach −1.",
    .input = "The exits, as in {1, -1}",
    .command = "whowins devu '{1, -1}' --explain",
    .examples = devu_examples,
    .open = open_devu,
    .sizes = devu_sizes,
    .generate = generate_devu,
    .solitaire = true,
    .proves_start = true,
    .layout = "ring",
    .is_literal = could_start_array,
    .problem = devu_problem,
};

} // namespace whowins::games
