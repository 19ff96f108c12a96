#include "apps/solve_options.hpp"

namespace whowins::apps {

std::vector<input::Option> solve_options(const games::Game& game) {
  using enum input::Option::Type;
  std::vector<input::Option> options{
      {"moves", Flag, "", "Give each legal move's verdict for the player who makes it"},
      {"explain", Flag, "", "Say what to play, and why"},
      json_option,
      {"proof", Text, "FILE", "Write a certificate for 'whowins check'"},
      {"draw", Text, "FILE", "Write a picture, as .svg or .dot"},
      {"checkpoint", Text, "FILE", "Save the search to this file, and resume from it"},
      {"checkpoint-every", Seconds, "SECONDS", "The time between saves", "60"},
      {"time-limit", Seconds, "SECONDS", "Answer Unknown after this long", "none"},
      memory_option,
      threads_option,
      {"stats", Flag, "", "Print search statistics on standard error"},
      {"quiet", Flag, "", "Show no progress line"},
  };
  if (game.starts == games::Game::Starts::OnRequest)
    options.push_back(
        {"all", Flag, "", "A row for each start: does whoever must begin there win?"});
  if (game.has_cards)
    options.push_back({"strategy", Flag, "", "Print a card from which a person can win"});
  if (game.protocol != nullptr)
    options.push_back(
        {"value", Flag, "", "Print the value of perfect play, in place of the protocol"});
  return options;
}

Options game_options(const games::Game& game, const input::Settings& settings) {
  Options options;
  for (const input::Option& option : game.rules.options)
    for (const std::string& value : settings.list(option.name))
      options.emplace_back(option.name, value);
  return options;
}

Limits limits_of(const input::Settings& settings) {
  Limits limits{std::nullopt, settings.bytes("memory").value_or(0),
                static_cast<unsigned>(settings.count("threads").value_or(0))};
  if (const auto seconds = settings.seconds("time-limit"))
    limits.time.emplace(*seconds);
  return limits;
}

Job job_of(const games::Game& game, const input::Settings& settings, Input input) {
  const OptionSpelling& spell = input.spell_option;
  if (settings.has("checkpoint-every") && !settings.has("checkpoint"))
    throw InputError::about("checkpoint-every", "it needs " + spell("checkpoint", {}));
  const bool lacks_start =
      game.starts == games::Game::Starts::WithoutStart && !settings.has("start");
  const bool every_start = lacks_start || settings.has("all");
  for (const char* option :
       {"proof", "draw", "checkpoint", "strategy", lacks_start ? "played" : ""})
    if (every_start && settings.has(option))
      throw InputError::about(option, "it needs one position: " +
                                          (lacks_start ? "give " + spell("start", {})
                                                       : "leave out " + spell("all", {})));
  Job job{.game = std::string(game.name()),
          .input = std::move(input),
          .options = game_options(game, settings),
          .question = {settings.has("moves"), settings.has("explain"), every_start, false,
                       settings.has("strategy")},
          .proof = settings.text("proof"),
          .checkpoint = settings.text("checkpoint"),
          .picture = settings.text("draw")};
  if (job.checkpoint)
    job.checkpoint_interval = Deadline::Seconds(*settings.seconds("checkpoint-every"));
  if (const char* const folder = job.proof ? std::getenv("TMPDIR") : nullptr)
    job.temporary_folder = folder;
  return job;
}

} // namespace whowins::apps
