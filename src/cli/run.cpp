#include "cli/run.hpp"

#include "cli/output.hpp"
#include "cli/print_report.hpp"
#include "cli/signals.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {
namespace {

std::string describe(const Statistics& cost) {
  return fmt::format("{:.{}f} s, {} nodes, {:.0f} nodes/s, table {:.1f} MB, {} thread{}",
                     cost.seconds, cost.seconds < 1 ? 4 : 1, cost.nodes,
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
      if (cost.seconds >= 1 && isatty(STDERR_FILENO) != 0)
        show_progress("searching: " + describe(cost));
    };
  return limits;
}

} // namespace

Run::Run(const Invocation& invocation, std::string game)
    : invocation_(invocation), game_(std::move(game)), session_(limits_of(invocation)) {
  stop_on_signals(invocation.time_limit);
}

text::Lines Run::open(const std::string& path) const {
  return text::Lines(text::Source::open(path, &stop_flag()), remark);
}

Exit Run::answer(const std::function<games::Report()>& solve) {
  games::Report report{game_, {Verdict::Unknown}};
  try {
    report = solve();
  } catch (const text::Interrupted&) {
    remark("whowins: the input was not read to its end");
  }
  cancel_alarm();
  if (invocation_.json)
    print_json(report, invocation_.request);
  else
    print_text(report);
  flush();
  if (!report.complete())
    say_why_open(report);
  print_statistics();
  return report.complete() ? Exit::Answered : Exit::Undecided;
}

void Run::say_why_open(const games::Report& report) {
  if (!session_.expired())
    remark("whowins: undecided: " + report.obstacle);
  else if (session_.halt() == search::Halt::Time)
    remark("whowins: undecided at the time limit");
  else
    remark("whowins: undecided when interrupted");
  if (report.result.open() && report.move)
    remark(
        fmt::format("whowins: the most promising move is {} (a guess, not proven)", *report.move));
}

void Run::print_statistics() const {
  if (invocation_.stats)
    remark("stats: " + describe(session_.statistics()));
}

} // namespace whowins::cli
