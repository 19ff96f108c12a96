#include "apps/cli/inputs.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/program.hpp"
#include "apps/cli/render.hpp"
#include "apps/solve_options.hpp"
#include "base/text/strings.hpp"
#include "contests/bundle/files.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {
namespace {

Position open_position(const Invocation& invocation) {
  const games::Game& game = invocation.game();
  Options options = apps::game_options(game, invocation.options);
  if (invocation.options.has("FILE"))
    return {game.name(), input_of(invocation), options};
  const games::Example& example = game.examples.front();
  if (!invocation.options.has("start") && !example.start.empty())
    options.emplace_back("start", example.start);
  return {game.name(), Input::text(bundle::file(example.file), std::string(example.file)), options};
}

/// The source of the person's moves: standard input, or the terminal if the position was piped in.
/// If that cannot be opened, the source is empty and the game ends at the first prompt.
text::Source open_keyboard(const Invocation& invocation) {
  const bool taken = invocation.options.text("FILE") == "-" && isatty(STDIN_FILENO) == 0;
  try {
    return text::Source::open(taken ? "/dev/tty" : "-");
  } catch (const InputError&) {
    return text::Source::from_string({}, {});
  }
}

/// One game between a person and the solver.
class TerminalGame {
public:
  /// `limits.time` is the thinking time for each move.
  TerminalGame(const games::Game& game, Position& position, Player human, const Limits& limits,
               text::Lines keyboard)
      : game_(game), position_(position), human_(human), thinking_time_(limits.time),
        session_(limits), keyboard_(std::move(keyboard)) {}

  void play() {
    say(human_.name == "you" ? "You play against the solver."
                             : fmt::format("You take the part of {}.", human_.name));
    say(fmt::format("Type a {}, or hint, why, undo, help or quit.", noun_));
    do {
      while (!position_.ending() && !humans_turn())
        play_solver_move();
    } while (prompt());
  }

private:
  bool humans_turn() const { return position_.to_move() == human_.id; }

  void show_position() {
    print("\n" + as_text(position_.picture()));
    if (const std::optional<Ending> ending = position_.ending()) {
      say(ending->sentence);
      if (const auto verdict = ending->result.verdict; verdict && verdict != Verdict::Draw)
        say((verdict == Verdict::Win) == humans_turn() ? "You win." : "You lose.", Tone::Bold);
      return;
    }
    say(position_.situation());
    const std::vector<std::string> moves = position_.moves();
    say(fmt::format("{}s: {}", noun_,
                    text::listed(std::span(moves).first(std::min<std::size_t>(moves.size(), 24)),
                                 moves.size())));
  }

  void help() const {
    say(game_.how_to_play);
    say(fmt::format("Type a {0} to play it. 'hint' names the best {0}, and 'why' explains who "
                    "wins. 'undo' takes back your last {0}, even after the game has ended, and "
                    "'quit' leaves.",
                    noun_));
  }

  void explain() {
    session_.set_time_limit(thinking_time_);
    const Report report = session_.ask(position_, {.explain = true});
    for (const std::string& sentence : *report.explanation)
      say(sentence);
  }

  static void say(std::string_view sentence, Tone tone = Tone::Plain) {
    print(toned(text::printable(text::capitalised(sentence)), tone) + '\n');
    flush();
  }

  Answer think(bool to_the_end) {
    session_.set_time_limit(to_the_end ? std::nullopt : thinking_time_);
    const Report report = session_.ask(position_, {.resist = true});
    return {report.for_mover(), report.method, report.move};
  }

  /// Makes the solver's move. After it has proven a win it ignores the thinking time, so that it
  /// never throws the win away.
  void play_solver_move() {
    const Answer reply = think(solver_wins_);
    solver_wins_ = reply.verdict == Verdict::Win;
    position_.play(*reply.move);
    humans_moves_.push_back(false);
    say(fmt::format("The solver plays {}{}.", *reply.move,
                    reply.open() ? " (a guess: nothing was proven in its thinking time)" : ""),
        Tone::Solver);
  }

  void hint() {
    const Answer advice = think(false);
    const std::string_view form = !advice.verdict ? "Hint: {} is best, and leads to {}."
                                  : advice.verdict == Verdict::Win  ? "Hint: {} wins."
                                  : advice.verdict == Verdict::Draw ? "Hint: {} keeps the draw."
                                  : advice.open()
                                      ? "Hint: {} looks best, but that is a guess."
                                      : "Hint: everything loses against best play; try {}.";
    say(fmt::format(fmt::runtime(form), *advice.move,
                    text::counted(advice.value.value_or(0), game_.unit)));
  }

  bool undo() {
    if (std::ranges::count(humans_moves_, true) == 0) {
      say("You have nothing to take back.", Tone::Warning);
      return false;
    }
    for (bool done = false; !done; humans_moves_.pop_back()) {
      done = humans_moves_.back();
      position_.undo();
    }
    solver_wins_ = false;
    return true;
  }

  bool try_move(std::string_view typed) {
    if (typed.size() > 2 && typed.front() == '"' && typed.back() == '"')
      typed = typed.substr(1, typed.size() - 2);
    try {
      position_.play(typed);
    } catch (const InputError& error) {
      say(fmt::format("Not a legal {}: {}.", noun_, error.what()), Tone::Warning);
      return false;
    }
    humans_moves_.push_back(true);
    return true;
  }

  /// Reads the next line, and returns false if there is none. Once the game is over it waits only
  /// for a terminal, since a script with no more to send expects the program to exit.
  bool next_line() try {
    const bool waits = !position_.ending() || isatty(STDIN_FILENO) != 0;
    keyboard_.set_deadline(waits ? Deadline()
                                 : Deadline::after(std::chrono::milliseconds(10), nullptr));
    return keyboard_.next();
  } catch (const Interrupted&) {
    return false;
  }

  /// Prompts until the position has changed. Returns false if the person has quit.
  bool prompt() {
    show_position();
    for (;;) {
      if (position_.ending() && isatty(STDIN_FILENO) != 0)
        say("Type undo to try something else, or quit.");
      if (!position_.ending() || isatty(STDIN_FILENO) != 0)
        print(toned("> ", Tone::Bold));
      flush();
      const bool more = next_line();
      if (isatty(STDIN_FILENO) == 0 ? !position_.ending() : !more)
        print("\n");
      const std::string_view typed = more ? text::trim(keyboard_.text()) : "quit";
      const std::string word = text::ascii_lower(typed);
      if (word == "quit" ||
          (position_.ending() && word != "undo" && word != "why" && word != "help"))
        return false;
      if (word == "help")
        help();
      else if (word == "why")
        explain();
      else if (word == "hint")
        hint();
      else if (word == "undo" ? undo() : !word.empty() && try_move(typed))
        return true;
    }
  }

  const games::Game& game_;
  Position& position_;
  Player human_;
  std::string_view noun_ = game_.move_noun;
  std::optional<Deadline::Seconds> thinking_time_;
  Session session_;
  bool solver_wins_ = false;
  text::Lines keyboard_;
  std::vector<bool> humans_moves_; ///< For each move made, whether the person made it.
};

} // namespace

Exit run_play(const Invocation& invocation) {
  Position position = open_position(invocation);
  const auto [first, second] = position.players();
  const Player mover = position.player(position.to_move());
  const Player waiting = mover.id == first.id ? second : first;
  // Some contest problems call one side "you", which the person then plays by default.
  const bool moves_first =
      invocation.options.text("side").value_or(waiting.id == "you" ? "second" : "first") == "first";
  Limits limits = limits_of(invocation);
  limits.on_progress = [](const Statistics& cost) {
    if (cost.seconds >= 1)
      show_progress("searching: " + describe(cost));
  };
  TerminalGame(invocation.game(), position, moves_first ? mover : waiting, limits,
               text::Lines(open_keyboard(invocation)))
      .play();
  return Exit::Answered;
}

} // namespace whowins::cli
