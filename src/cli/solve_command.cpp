#include "api/solve_options.hpp"
#include "cli/census.hpp"
#include "cli/output.hpp"
#include "cli/program.hpp"
#include "cli/run.hpp"
#include "platform/signals.hpp"
#include "rules/graph_game.hpp"

namespace whowins::cli {
namespace {

bool given(const Invocation& invocation, std::initializer_list<const char*> names) {
  return std::ranges::any_of(names, [&](const char* name) { return invocation.options.has(name); });
}

Exit play_protocol(const Invocation& invocation) {
  if (given(invocation, {"json", "moves", "proof", "draw", "checkpoint"}))
    throw InputError("whowins " + invocation.command.name, {},
                     "--json, --moves, --proof, --draw and --checkpoint need --value");
  const Run run(invocation);
  text::Lines lines =
      detail::open(input_of(invocation), run.deadline(), invocation.options.text("encoding"));
  const auto reply = [](const std::string& word) {
    print(word + '\n');
    flush();
  };
  run.within_limit([&] {
    invocation.game().protocol(
        {lines, reply, invocation.options.has("explain") ? remark : nullptr});
  });
  run.print_statistics();
  return Exit::Answered;
}

/// Only its first line tells one graph from a stream of them.
Exit solve_graphs(const Invocation& invocation, const Question& question, Run& run) {
  const rules::Settings settings = detail::settings_of(invocation.game(), game_options(invocation));
  text::Lines lines =
      detail::open(input_of(invocation), run.deadline(), invocation.options.text("encoding"));
  std::optional<graph::Reader> reader;
  try {
    reader.emplace(lines, rules::read_options(settings));
  } catch (const Interrupted& cause) {
    return run.answer([&]() -> Position { throw cause; }, question);
  }
  const auto position_on = [&](graph::NamedGraph graph) {
    return detail::position_on(std::move(graph), invocation.game(), settings);
  };
  if (!reader->is_stream() || given(invocation, {"proof", "draw", "checkpoint"}))
    return run.answer([&] { return position_on(reader->read()); }, question);
  lines.set_deadline(Deadline(&platform::stop_flag())); // The time limit is for each graph.
  set_output_deadline(lines.deadline());
  return run_census(invocation, lines, *reader, [&](graph::NamedGraph graph, Session& session) {
    Position position = position_on(std::move(graph));
    return session.ask(position, question);
  });
}

} // namespace

Exit run_solve(const Invocation& invocation) {
  const games::Game& game = invocation.game();
  const Question question = detail::question_of(game, invocation.options);
  if (game.protocol != nullptr && !invocation.options.has("value"))
    return play_protocol(invocation);

  Run run(invocation);
  if (game.open_graph != nullptr)
    return solve_graphs(invocation, question, run);
  const auto read = [&] {
    return Position(game.name(), input_of(invocation), game_options(invocation),
                    {.time = run.deadline().time_left(), .stop = &platform::stop_flag()});
  };
  return run.answer(read, question);
}

} // namespace whowins::cli
