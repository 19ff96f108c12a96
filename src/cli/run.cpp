#include "cli/run.hpp"

#include "api/solve_options.hpp"
#include "cli/output.hpp"
#include "cli/render.hpp"
#include "draw/drawing.hpp"
#include "platform/signals.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {
namespace {

void say_why_open(const Report& report) {
  remark(report.stop_reason == StopReason::Time        ? "whowins: undecided at the time limit"
         : report.stop_reason == StopReason::Interrupt ? "whowins: undecided when interrupted"
                                                       : "whowins: undecided: " + report.obstacle);
  for (const std::string& sentence : report.progress)
    remark("whowins: " + sentence);
  if (report.open() && report.move)
    remark(fmt::format("whowins: the most promising {} is {} (a guess, not proven)",
                       games::game_named(report.game).move_noun, *report.move));
}

/// What a person needs beside the rows of `--moves`, whose form scripts rely on.
std::string describe_rows(const Position& position, const Report& report) {
  const detail::PositionState& state = position.state();
  std::string note = fmt::format(
      "The first line is the verdict for {}. Each row is the verdict for {} after playing that {}.",
      state.playable->verdict_for().name, state.playable->to_move().name, state.game.move_noun);
  if (!report.verdict)
    return fmt::format("Each number is what best play gives {}.",
                       state.playable->verdict_for().name);
  for (const MoveRow& row : *report.moves)
    if (row.value)
      note += fmt::format("\nWith {}, the game lasts {}.", text::printable(row.name),
                          text::counted(*row.value, "move"));
  return note;
}

} // namespace

Run::Run(const Invocation& invocation) : invocation_(invocation) {
  platform::stop_on_signals();
  set_output_deadline(deadline_);
  if (options_.has("draw"))
    draw::require_drawable(*options_.text("draw"));
  detail::require_writable_outputs(options_, invocation.file());
  if (options_.has("checkpoint"))
    checkpoint_.emplace(*options_.text("checkpoint"),
                        Deadline::Seconds(*options_.seconds("checkpoint-every")), session_,
                        [](const std::string& failure) { remark("whowins: " + failure); });
  if (invocation.spread)
    invocation.spread(invocation, session_);
}

Session& Run::session() {
  auto left = deadline_.time_left();
  if (left && checkpoint_) // The last save must fall within the limit.
    *left -= std::min(*limits_.time / 20, Deadline::Seconds(3));
  session_.set_time_limit(left);
  return session_;
}

Exit Run::answer(const std::function<Position()>& read, const Question& question) {
  Report report;
  try {
    report = solve(within_limit(read), question);
  } catch (const Interrupted& cause) {
    remark(std::string("whowins: ") + cause.what());
    report.game = invocation_.game().name();
    report.verdict = Verdict::Unknown;
    report.stop_reason = deadline_.stopped() ? StopReason::Interrupt : StopReason::Time;
    report.statistics = session_.statistics();
    if (question.explain)
      report.explanation.emplace();
  }

  print_and_save(report);
  if (!rows_note_.empty())
    remark(rows_note_);
  if (!report.complete())
    say_why_open(report);
  print_statistics();
  if (options_.has("proof") && report.open())
    remark("whowins: no proof was written");
  for (const std::string& sentence : unwritten_)
    remark("whowins: " + sentence);
  return report.complete() && unwritten_.empty() ? Exit::Answered : Exit::Undecided;
}

// No output that fails may cost another.
void Run::print_and_save(const Report& report) {
  try {
    print(render(report, invocation_));
    flush();
  } catch (const std::runtime_error&) {
    failure_ = std::current_exception();
  }
  if (checkpoint_)
    checkpoint_->save(deadline_);
  if (failure_)
    std::rethrow_exception(failure_);
}

Report Run::solve(Position position, const Question& question) {
  if (checkpoint_) {
    session();
    checkpoint_->resume(position);
  }
  reading_seconds_ = session_.statistics().seconds;
  Report report = session().ask(position, question);
  if (report.moves && !options_.has("json") && isatty(STDOUT_FILENO) != 0)
    rows_note_ = describe_rows(position, report);
  if (options_.has("proof") && !report.open())
    attempt("proof", [&] {
      const char* const folder = std::getenv("TMPDIR");
      session().write_proof(position, *options_.text("proof"), folder != nullptr ? folder : "/tmp");
    });
  if (options_.has("draw"))
    attempt("picture", [&] {
      draw::write_drawing(*options_.text("draw"), position, report, session(), deadline_);
    });
  return report;
}

void Run::attempt(std::string_view output, const std::function<void()>& write) {
  try {
    write();
  } catch (const Interrupted& cause) {
    unwritten_.push_back(fmt::format("no {} was written: {}", output, cause.what()));
  } catch (const InputError&) {
    throw;
  } catch (const std::exception&) {
    failure_ = std::current_exception();
  }
}

void Run::print_statistics() const {
  if (options_.has("stats"))
    remark("stats: " + describe(session_.statistics()) +
           (reading_seconds_ > 0 ? fmt::format("; {:.4f} s of it reading", reading_seconds_) : ""));
}

} // namespace whowins::cli
