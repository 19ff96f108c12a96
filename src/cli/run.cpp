#include "cli/run.hpp"

#include "cli/drawing.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/render.hpp"
#include "cli/signals.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <system_error>

namespace whowins::cli {

std::string describe(const Statistics& cost) {
  return fmt::format("{:.{}f} s, {} nodes, {:.0f} nodes/s, table {:.1f} MB, {} thread{}",
                     cost.seconds, cost.seconds < 1 ? 4 : 2, cost.nodes,
                     static_cast<double>(cost.nodes) / cost.seconds,
                     static_cast<double>(cost.table_bytes) / (1U << 20U), cost.threads,
                     cost.threads == 1 ? "" : "s");
}

Limits limits_of(const Invocation& invocation) {
  Limits limits{std::nullopt, invocation.memory, invocation.threads, &stop_flag()};
  if (invocation.time_limit)
    limits.time.emplace(*invocation.time_limit);
  if (!invocation.quiet)
    limits.on_progress = [](const Statistics& cost) {
      if (cost.seconds >= 1)
        show_progress("searching: " + describe(cost));
    };
  return limits;
}

text::Lines open_input(const Invocation& invocation) {
  std::string array = invocation.file;
  // `check` learns the game only from the proof.
  const bool takes_array = invocation.setup.game == "devu" || invocation.setup.game == "check";
  const bool looks_like_array = array.find_first_of("{[(") != std::string::npos ||
                                array.find_first_not_of("0123456789+-,; \t\n") == std::string::npos;
  if (invocation.more_words.empty() &&
      (!takes_array || array == "-" || !looks_like_array || access(array.c_str(), F_OK) == 0))
    return text::Lines(text::Source::open(invocation.file, &stop_flag()), remark);
  for (const std::string& word : invocation.more_words)
    array += ' ' + word;
  return text::Lines(text::Source::from_string("<argument>", array), remark);
}

Run::Run(const Invocation& invocation)
    : invocation_(invocation), session_(limits_of(invocation)),
      proof_missing_(invocation.proof.has_value()) {
  stop_on_signals();
  if (invocation.proof)
    require_writable(*invocation.proof, invocation.file);
  if (invocation.draw)
    require_drawable(invocation);
  if (invocation.checkpoint)
    require_writable(*invocation.checkpoint, invocation.file);
  require_distinct({invocation.proof, invocation.draw, invocation.checkpoint});
  if (invocation.spread)
    invocation.spread(invocation, session_);
}

void Run::enforce_time_limit() {
  if (invocation_.time_limit)
    stop_after(*invocation_.time_limit - session_.statistics().seconds);
}

search::Session& Run::session() {
  reading_seconds_ = session_.statistics().seconds;
  return session_;
}

Exit Run::answer(const std::function<games::Report()>& solve) {
  games::Report report{invocation_.setup.game, {}, {}, {{Verdict::Unknown}}};
  enforce_time_limit();
  try {
    report = solve();
  } catch (const text::Interrupted&) {
    remark("whowins: the input" + std::string(invocation_.checkpoint ? " or the checkpoint" : "") +
           " was not read to its end");
  }

  print_and_save(report);
  if (!report.complete())
    say_why_open(report);
  print_statistics();
  if (proof_missing_)
    remark("whowins: no proof was written" +
           std::string(report.answer.result.open() ? "" : ": the run was cut short"));
  return report.complete() && !proof_missing_ ? Exit::Answered : Exit::Undecided;
}

// No output that fails may cost another.
void Run::print_and_save(const games::Report& report) {
  try {
    print(render(report, invocation_));
    flush();
  } catch (const std::system_error&) {
    failure_ = std::current_exception();
  }
  if (checkpoint_)
    checkpoint_->save();
  if (failure_)
    std::rethrow_exception(failure_);
}

games::Report Run::study(games::Playable& position) {
  if (invocation_.checkpoint)
    checkpoint_.emplace(invocation_, position, session_);
  games::Report report = position.analyse(invocation_.request, session());
  try {
    if (invocation_.proof && !report.answer.result.open())
      write_proof(position, report.answer.result);
    if (invocation_.draw)
      write_drawing(invocation_, position, report, session_);
  } catch (const text::InputError&) {
    throw;
  } catch (const std::exception&) {
    failure_ = std::current_exception();
  }
  return report;
}

void Run::write_proof(games::Playable& position, const games::Result& result) {
  try {
    const proof::Script script = games::certify(invocation_.setup, position, result, session_);
    replace_file(*invocation_.proof, [&script](const Sink& sink) { script.write(sink); });
    proof_missing_ = false;
  } catch (const proof::Unfinished&) {
    proof_missing_ = true;
  }
}

void Run::say_why_open(const games::Report& report) {
  if (!session_.expired())
    remark("whowins: undecided: " + report.obstacle);
  else if (session_.halt() == search::Halt::Time)
    remark("whowins: undecided at the time limit");
  else
    remark("whowins: undecided when interrupted");
  for (const std::string& sentence : report.progress)
    remark("whowins: " + sentence);
  if (report.answer.result.open() && report.answer.move)
    remark(fmt::format("whowins: the most promising move is {} (a guess, not proven)",
                       *report.answer.move));
}

void Run::print_statistics() const {
  if (invocation_.stats)
    remark("stats: " + describe(session_.statistics()) +
           (reading_seconds_ > 0 ? fmt::format("; {:.4f} s of it reading", reading_seconds_) : ""));
}

} // namespace whowins::cli
