#include "bundle/examples.hpp"
#include "bundle/files.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/render.hpp"
#include "cli/run.hpp"
#include "games/opponent.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {
namespace {

constexpr double default_thinking_seconds = 3;

std::unique_ptr<games::Playable> open_position(const Invocation& invocation) {
  games::Setup setup = invocation.setup;
  if (!invocation.file.empty()) {
    text::Lines lines = open_input(invocation);
    return games::open_game(setup, lines);
  }
  const bundle::Example& example =
      *std::ranges::find(bundle::examples(), setup.game, &bundle::Example::game);
  if (!setup.start && !example.start.empty())
    setup.start = example.start;
  text::Lines lines(
      text::Source::from_string(std::string(example.file), bundle::file(example.file)));
  return games::open_game(setup, lines);
}

/// Where standard input has held the position, the moves come from the terminal.
text::Source open_keyboard(const Invocation& invocation) {
  const bool taken = invocation.file == "-" && isatty(STDIN_FILENO) == 0;
  try {
    return text::Source::open(taken ? "/dev/tty" : "-");
  } catch (const text::InputError&) {
    return text::Source::from_string({}, {});
  }
}

/// One game between a person and the solver.
class Sitting {
public:
  Sitting(games::Playable& game, games::Player human, const Limits& limits, text::Lines keyboard)
      : game_(game), human_(human), solver_(limits), keyboard_(std::move(keyboard)) {}

  void play() {
    if (game_.to_move().id != game_.waiting().id)
      say(human_.name == "you" ? "You play against the solver."
                               : fmt::format("You take the part of {}.", human_.name));
    say("Type a move, or hint, undo or quit.");
    while (!game_.ending()) {
      if (!humans_turn())
        answer();
      else if (!ask())
        return;
    }
    print("\n" + as_text(game_.picture({})));
    const auto [sentence, result] = *game_.ending();
    say(sentence);
    if (result.verdict && result.verdict != Verdict::Draw)
      say((result.verdict == Verdict::Win) == humans_turn() ? "You win." : "You lose.", Tone::Bold);
  }

private:
  bool humans_turn() const { return game_.to_move().id == human_.id; }

  static void say(std::string_view sentence, Tone tone = Tone::Plain) {
    print(toned(text::printable(text::capitalised(sentence)), tone) + '\n');
    flush();
  }

  void answer() {
    const games::Answer reply = solver_.reply(game_);
    game_.enter(*reply.move);
    humans_moves_.push_back(false);
    say(fmt::format("The solver plays {}{}.", *reply.move,
                    reply.result.open() ? " (a guess: nothing was proven in its thinking time)"
                                        : ""),
        Tone::Solver);
  }

  void hint() {
    const games::Answer advice = solver_.hint(game_);
    const std::string_view form =
        !advice.result.verdict                   ? "Hint: {} is best, and leads to {} coins."
        : advice.result.verdict == Verdict::Win  ? "Hint: {} wins."
        : advice.result.verdict == Verdict::Draw ? "Hint: {} keeps the draw."
        : advice.result.open()                   ? "Hint: {} looks best, but that is a guess."
                               : "Hint: every move loses against best play; try {}.";
    say(fmt::format(fmt::runtime(form), *advice.move, advice.result.value.value_or(0)));
  }

  bool undo() {
    if (std::ranges::count(humans_moves_, true) == 0) {
      say("You have no move to take back.", Tone::Warning);
      return false;
    }
    for (bool done = false; !done; humans_moves_.pop_back()) {
      done = humans_moves_.back();
      game_.undo();
    }
    solver_.forget_win();
    return true;
  }

  bool try_move(std::string_view typed) {
    if (typed.size() > 2 && typed.front() == '"' && typed.back() == '"')
      typed = typed.substr(1, typed.size() - 2);
    try {
      game_.enter(typed);
    } catch (const text::InputError& error) {
      say(fmt::format("Not a legal move: {}.", error.what()), Tone::Warning);
      return false;
    }
    humans_moves_.push_back(true);
    return true;
  }

  /// Asks until the position has changed. Returns false if the person has left.
  bool ask() {
    print("\n" + as_text(game_.picture({})));
    say(game_.situation());
    const std::vector<std::string> moves = game_.legal_moves();
    say("Moves: " + text::listed(std::span(moves).first(std::min<std::size_t>(moves.size(), 24)),
                                 moves.size()));
    for (;;) {
      print(toned("> ", Tone::Bold));
      flush();
      const bool more = keyboard_.next();
      if (!more || isatty(STDIN_FILENO) == 0)
        print("\n");
      const std::string_view typed = more ? text::trim(keyboard_.text()) : "quit";
      const std::string word = text::ascii_lower(typed);
      if (word == "quit")
        return false;
      if (word == "hint")
        hint();
      else if (word == "undo" ? undo() : !word.empty() && try_move(typed))
        return true;
    }
  }

  games::Playable& game_;
  games::Player human_;
  games::Opponent solver_;
  text::Lines keyboard_;
  std::vector<bool> humans_moves_; ///< For each move made, whether the person made it.
};

} // namespace

Exit run_play(const Invocation& invocation) {
  const auto game = open_position(invocation);
  // In the contest problems, one side is "you" already.
  const bool moves_first = invocation.moves_first.value_or(game->waiting().id != "you");
  Limits limits = limits_of(invocation);
  limits.time.emplace(invocation.time_limit.value_or(default_thinking_seconds));
  Sitting(*game, moves_first ? game->to_move() : game->waiting(), limits,
          text::Lines(open_keyboard(invocation)))
      .play();
  return Exit::Answered;
}

} // namespace whowins::cli
