#include "api/dot.hpp"
#include "api/position_reader.hpp"
#include "base/platform/output_file.hpp"
#include "base/text/strings.hpp"
#include "check/check.hpp"

#include <whowins/session.hpp>

#include <fmt/core.h>

namespace whowins {
namespace {

/// If the game's proofs are about its starting position, this guard takes back all moves, and
/// replays them when it is destroyed.
class RewindForProof {
public:
  RewindForProof(Position& position, const games::Game& game) : position_(position) {
    if (game.proves_start)
      moves_ = position.history();
    for (std::size_t left = moves_.size(); left > 0; --left)
      position.undo();
  }
  // NOLINTNEXTLINE(bugprone-exception-escape): the moves were legal before, so they do not throw.
  ~RewindForProof() {
    for (const std::string& move : moves_)
      position_.play(move);
  }
  RewindForProof(const RewindForProof&) = delete;
  RewindForProof& operator=(const RewindForProof&) = delete;

private:
  Position& position_;
  std::vector<std::string> moves_;
};

proof::Script build_proof(const detail::PositionState& state, const Report& report,
                          search::Engine& engine, std::size_t memory,
                          const std::string& temporary_folder) {
  if (report.open())
    throw proof::Unfinished();

  const LimitScope scope = engine.scope();
  input::Settings heading = state.settings;
  state.playable->complete_heading(heading);
  if (heading.find("played") != nullptr)
    for (const std::string& move : state.history)
      heading.set("played", move);
  proof::Script script(proof::first_line, engine.deadline(), memory, temporary_folder);
  state.write_heading(heading, script);
  script.field("claim", report.text());
  state.playable->prove(engine, script);
  script.step("end");
  return script;
}

} // namespace

Session::Session(Limits limits) : engine_(std::make_unique<search::Engine>(std::move(limits))) {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

void Session::set_time_limit(std::optional<std::chrono::duration<double>> time) {
  engine_->set_time(time);
}

void Session::set_threads(unsigned threads) {
  engine_->set_threads(threads);
}

void Session::trim(std::size_t kept_bytes) {
  engine_->trim(kept_bytes);
}

Report Session::ask(Position& position, const Question& question) {
  const detail::PositionState& state = *position.state_;
  games::Playable& playable = *state.playable;
  engine_->restart();
  const LimitScope scope = engine_->scope();
  Report report;
  try {
    report = question.every_start ? playable.analyse_starts(question, *engine_)
                                  : playable.analyse(question, *engine_);
  } catch (const Interrupted&) { // Time ran out before the rows were even listed.
    report.verdict = Verdict::Unknown;
  }
  report.game = state.game.name();
  report.verdict_for = playable.verdict_for().id;
  report.to_move = playable.to_move().id;
  report.input = playable.reading();
  report.graph = state.graph_line;
  report.statistics = engine_->statistics();
  if (!report.complete()) {
    engine_->expired(); // Updates the stop reason.
    report.stop_reason =
        engine_->stop_reason() == StopReason::None ? StopReason::Size : engine_->stop_reason();
  }
  return report;
}

Proof Session::prove(Position& position) {
  const RewindForProof rewind(position, position.state_->game);
  return {build_proof(*position.state_, ask(position), *engine_, SIZE_MAX, {}).text(),
          position.restated_input()};
}

std::optional<std::string> Session::write_proof(Position& position, const std::string& path,
                                                const std::string& temporary_folder) {
  position.state_->files.protect_from(path);
  const RewindForProof rewind(position, position.state_->game);
  const proof::Script script = build_proof(*position.state_, ask(position), *engine_,
                                           engine_->working_memory() / 2, temporary_folder);
  platform::write_file(path, engine_->deadline(),
                       [&script](const auto& sink) { script.write(sink); });
  return position.restated_input();
}

std::string Session::draw(Position& position, Report report) {
  if (!report.moves) { // Judging every move can cost far more than the verdict did.
    const auto limit = engine_->limits().time;
    const Deadline::Seconds allowed(report.statistics.seconds + 2);
    set_time_limit(std::min(allowed, limit.value_or(allowed)));
    report.moves = ask(position, {.moves = true}).moves.value_or(std::vector<MoveRow>());
    set_time_limit(limit);
    const Verdict known = report.for_mover().verdict.value_or(Verdict::Unknown);
    for (MoveRow& row : *report.moves)
      if (known != Verdict::Unknown && (known == Verdict::Lose || row.name == report.move))
        row.verdict = known;
  }
  const std::string title =
      report.verdict
          ? fmt::format("{} for {}.", report.text(), position.player(report.verdict_for).name)
          : fmt::format("Best play secures {}.",
                        text::counted(*report.value, position.state_->game.unit));
  return detail::as_dot(position.picture(report), title, *report.moves);
}

Statistics Session::statistics() const {
  Statistics total = engine_->statistics();
  total.nodes = engine_->nodes();
  total.seconds = Deadline::Seconds(Deadline::Clock::now() - made_).count();
  return total;
}

Checked check(Input position, Input proof, const Limits& limits) {
  const Deadline deadline = Deadline::after(limits.time, limits.stop);
  const LimitScope scope(deadline, "the proof was not checked to its end");
  text::Lines position_lines = detail::lines_of(std::move(position), deadline);
  text::Lines proof_lines = detail::lines_of(std::move(proof), deadline);
  try {
    const auto [result, claim] = checker::verify(position_lines, proof_lines, checker::all_rules);
    return {true, result, claim};
  } catch (const InputError& fault) {
    return {.message = fault.what()};
  }
}

void converse(std::string_view game, Input judge, const Options& options, const Limits& limits,
              const text::Notes& on_reply, const text::Notes& on_reason) {
  const games::Game& played = games::game_named(game);
  if (played.protocol == nullptr)
    throw InputError(std::string(game) + " is not interactive");
  const Deadline deadline = Deadline::after(limits.time, limits.stop);
  const LimitScope scope(deadline, text::unread_message);
  text::Lines lines = detail::lines_of(
      std::move(judge), deadline, input::Settings(played.rules.options, options).text("encoding"));
  played.protocol({lines, on_reply, on_reason});
}

} // namespace whowins
