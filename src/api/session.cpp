#include "api/position_state.hpp"

#include "check/check.hpp"
#include "platform/output_file.hpp"

namespace whowins {
namespace {

proof::Script prove_present(Position& position, Session& session, std::size_t memory,
                            const std::string& temporary_folder) {
  const detail::PositionState& state = position.state();
  const Report report = session.ask(position);
  if (report.open())
    throw proof::Unfinished();

  const LimitScope scope = session.engine().scope();
  rules::Settings heading = state.settings;
  state.playable->complete_heading(heading);
  if (heading.find("played") != nullptr)
    for (const std::string& move : state.history)
      heading.set("played", move);
  proof::Script script(proof::first_line, session.engine().deadline(), memory, temporary_folder);
  detail::write_heading(state, heading, script);
  script.field("claim", report.text());
  state.playable->prove(session.engine(), script);
  script.step("end");
  return script;
}

/// Where a game's proofs are of its start, the moves are taken back meanwhile.
proof::Script prove_result(Position& position, Session& session, std::size_t memory,
                           const std::string& temporary_folder) {
  std::vector<std::string> moves;
  if (position.state().game.proves_start)
    moves = position.history();
  const auto play_again = [&] {
    for (const std::string& move : moves)
      position.play(move);
  };
  for (std::size_t left = moves.size(); left > 0; --left)
    position.undo();
  std::optional<proof::Script> script;
  try {
    script.emplace(prove_present(position, session, memory, temporary_folder));
  } catch (...) {
    play_again();
    throw;
  }
  play_again();
  return std::move(*script);
}

} // namespace

void detail::write_heading(const PositionState& state, const rules::Settings& settings,
                           proof::Script& script) {
  script.field("game", state.game.name());
  for (const rules::Option& option : settings.table())
    for (const std::string& value : settings.list(option.name))
      script.field(option.name, value);
  script.field("input", state.playable->fingerprint());
}

Session::Session(Limits limits) : engine_(std::make_unique<search::Session>(std::move(limits))) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

void Session::set_time_limit(std::optional<std::chrono::duration<double>> time) {
  engine_->set_time(time);
}

Report Session::ask(Position& position, const Question& question) {
  const detail::PositionState& state = position.state();
  games::Playable& playable = *state.playable;
  engine_->restart();
  const LimitScope scope = engine_->scope();
  Report report;
  try {
    report = question.every_start ? playable.analyse_starts(question, *engine_)
                                  : playable.analyse(question, *engine_);
  } catch (const Interrupted&) { // There was no time even to list the rows.
    report.verdict = Verdict::Unknown;
  }
  report.game = state.game.name();
  report.verdict_for = playable.verdict_for().id;
  report.to_move = playable.to_move().id;
  report.graph = state.graph_line;
  report.statistics = engine_->statistics();
  if (!report.complete()) {
    engine_->expired();
    report.stop_reason =
        engine_->stop_reason() == StopReason::None ? StopReason::Size : engine_->stop_reason();
  }
  return report;
}

Proof Session::prove(Position& position) {
  return {prove_result(position, *this, SIZE_MAX, {}).text(),
          position.state().playable->restated_input()};
}

std::optional<std::string> Session::write_proof(Position& position, const std::string& path,
                                                const std::string& temporary_folder) {
  const proof::Script script =
      prove_result(position, *this, engine_->working_memory() / 2, temporary_folder);
  platform::write_file(path, engine_->deadline(),
                       [&script](const auto& sink) { script.write(sink); });
  return position.state().playable->restated_input();
}

Statistics Session::statistics() const {
  Statistics total = engine_->statistics();
  total.nodes = engine_->nodes();
  total.seconds = Deadline::Seconds(Deadline::Clock::now() - made_).count();
  return total;
}

Checked check(Input position, Input proof) {
  return detail::check(std::move(position), std::move(proof), {});
}

Checked detail::check(Input position, Input proof, const Deadline& deadline) {
  const LimitScope scope(deadline, "the proof was not checked to its end");
  text::Lines position_lines = open(std::move(position), deadline);
  text::Lines proof_lines = open(std::move(proof), deadline);
  try {
    const auto [result, claim] = checker::verify(position_lines, proof_lines);
    return {true, result, claim};
  } catch (const InputError& fault) {
    return {.message = fault.what()};
  }
}

} // namespace whowins
