#include "apps/cli/graphviz.hpp"
#include "apps/cli/inputs.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/render.hpp"
#include "apps/solve_options.hpp"
#include "base/text/strings.hpp"
#include "contests/process/signals.hpp"

#include <fmt/core.h>

#include <unistd.h>

namespace whowins::cli {
namespace {

void say(const std::string& sentence) {
  remark("whowins: " + sentence);
}

void say_why_open(const Report& report, const games::Game& game) {
  say(report.stop_reason == StopReason::Time        ? "undecided at the time limit"
      : report.stop_reason == StopReason::Interrupt ? "undecided when interrupted"
                                                    : "undecided: " + report.obstacle);
  std::ranges::for_each(report.progress, say);
  if (report.open() && report.move)
    say(fmt::format("the most promising {} is {} (a guess, not proven)", game.move_noun,
                    *report.move));
}

/// Explains the rows of `--moves` on standard error, for a person at a terminal.
void describe_rows(const Position& position, const Report& report, const games::Game& game) {
  const std::string_view judged = position.player(report.verdict_for).name;
  if (!report.verdict)
    return remark(fmt::format("Each number is what best play gives {}.", judged));
  remark(fmt::format(
      "The first line is the verdict for {}. Each row is the verdict for {} after playing that {}.",
      judged, position.player(report.to_move).name, game.move_noun));
  for (const MoveRow& row : *report.moves)
    if (row.value)
      remark(fmt::format("With {}, the game lasts {}.", text::printable(row.name),
                         text::counted(*row.value, "move")));
}

class SolveCommand {
public:
  explicit SolveCommand(const Invocation& invocation) : invocation_(invocation) {
    process::stop_on_signals();
    set_output_deadline(deadline_);
  }

  Exit run() {
    Job job = apps::job_of(game_, options_, input_of(invocation_));
    if (game_.protocol != nullptr && !options_.has("value"))
      return play_protocol(std::move(job));
    if (job.picture)
      require_drawable(*job.picture);
    job.on_note = say;
    if (job.question.explain || (isatty(STDERR_FILENO) != 0 && !options_.has("quiet")))
      job.on_read = [](const std::string& read) { say("read " + read); };
    job.on_each_graph = [this](const Report& report) { print_graph(report); };
    if (!options_.has("quiet"))
      limits_.on_progress = [this](const Statistics& cost) { show(cost); };
    Session session(limits_);
    if (invocation_.attach_cluster)
      invocation_.attach_cluster(invocation_, session);
    Solved solved = session.solve(std::move(job));
    return solved.report ? finish_position(solved) : finish_census(solved);
  }

private:
  /// Plays the contestant's side of an interactive problem on the input and standard output.
  Exit play_protocol(Job job) const {
    if (options_.has("json") || job.question.moves || job.proof || job.picture || job.checkpoint)
      throw InputError("whowins " + job.game, {},
                       "--json, --moves, --proof, --draw and --checkpoint need --value");
    const Session clock; // Only measures the time, for --stats.
    const auto reply = [](const std::string& word) {
      print(word + '\n');
      flush();
    };
    converse(job.game, std::move(job.input), job.options, limits_, reply,
             job.question.explain ? remark : nullptr);
    if (options_.has("stats"))
      remark("stats: " + describe(clock.statistics()));
    return Exit::Answered;
  }

  void show(const Statistics& cost) const {
    if (cost.seconds >= 1)
      show_progress(graphs_ == 0 ? "searching: " + describe(cost)
                                 : fmt::format("census: {:.1f} s, {}", cost.seconds,
                                               text::counted(graphs_, "graph")));
  }

  void print_graph(const Report& report) {
    if (graphs_++ == 0) // In a stream of graphs, the time limit applies to each one, not the whole.
      set_output_deadline(Deadline(limits_.stop));
    undecided_ += report.complete() ? 0 : 1;
    print(render(report, invocation_));
    flush();
  }

  /// Ends a census, which is a run over a stream of graphs. Their reports are already printed.
  Exit finish_census(const Solved& solved) const {
    const std::string graphs = text::counted(graphs_, "graph");
    if (options_.has("stats"))
      remark(fmt::format("stats: {}, {}", graphs, describe(solved.statistics)));
    if (deadline_.stopped())
      say("interrupted after " + graphs);
    else if (undecided_ > 0)
      say(fmt::format("{} of {} not fully decided", undecided_, graphs));
    return deadline_.stopped() || undecided_ > 0 ? Exit::Undecided : Exit::Answered;
  }

  /// Prints the report even if a file such as the proof or the picture could not be written. That
  /// error is raised afterwards.
  Exit finish_position(Solved& solved) const {
    const Report& report = *solved.report;
    try {
      if (solved.dot)
        write_picture(*options_.text("draw"), *solved.dot, deadline_);
    } catch (const Interrupted& cause) {
      solved.unwritten.push_back(std::string("no picture was written: ") + cause.what());
    } catch (const std::exception&) {
      solved.failure = std::current_exception();
    }
    print(render(report, invocation_));
    flush();
    if (solved.failure)
      std::rethrow_exception(solved.failure);

    if (report.moves && !options_.has("json") && isatty(STDOUT_FILENO) != 0)
      describe_rows(*solved.position, report, game_);
    if (report.starts && !options_.has("json"))
      if (const auto row = std::ranges::find_if(
              *report.starts, [](const StartRow& start) { return !start.grundy_missing.empty(); });
          row != report.starts->end())
        say(fmt::format("{} is the first start without a Grundy value: {}", text::quote(row->name),
                        row->grundy_missing));
    if (!report.complete())
      say_why_open(report, game_);
    if (options_.has("stats"))
      remark(
          "stats: " + describe(solved.statistics) +
          (solved.position ? fmt::format("; {:.4f} s of it reading", solved.reading_seconds) : ""));
    std::ranges::for_each(solved.unwritten, say);
    return report.complete() && solved.unwritten.empty() ? Exit::Answered : Exit::Undecided;
  }

  const Invocation& invocation_;
  const input::Settings& options_ = invocation_.options;
  const games::Game& game_ = invocation_.game();
  Limits limits_ = limits_of(invocation_);
  Deadline deadline_ = Deadline::after(limits_.time, limits_.stop);
  std::uint64_t graphs_ = 0;
  std::uint64_t undecided_ = 0;
};

} // namespace

Exit run_solve(const Invocation& invocation) {
  return SolveCommand(invocation).run();
}

} // namespace whowins::cli
