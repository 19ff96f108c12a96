// Runs a `Job` under one time limit: reads the input, resumes from the checkpoint, answers the
// question and writes the outputs.
#include "api/census.hpp"
#include "search/checkpoint/archive.hpp"

namespace whowins {

class Session::Run {
public:
  Run(Session& session, Job job)
      : session_(session), engine_(*session.engine_), job_(std::move(job)) {}
  ~Run() { engine_.set_time(time_limit_); }
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  Solved run() && {
    std::ranges::for_each(outputs(), platform::require_writable);
    platform::require_distinct(outputs());
    if (job_.checkpoint)
      checkpoint_.emplace(*job_.checkpoint, job_.checkpoint_interval, engine_, job_.on_note);
    try {
      open();
    } catch (const Interrupted& cause) {
      give_up(cause);
    }
    if (solved_.position)
      answer(*solved_.position);
    if (solved_.report) {
      solved_.statistics = session_.statistics();
      solved_.statistics.nodes -= nodes_before_;
    }
    solved_.statistics.seconds = seconds();
    return std::move(solved_);
  }

private:
  double seconds() const { return Deadline::Seconds(Deadline::Clock::now() - begun_).count(); }

  std::vector<std::string> outputs() const {
    std::vector<std::string> names;
    for (const auto& output : {job_.proof, job_.picture, job_.checkpoint})
      if (output)
        names.push_back(*output);
    return names;
  }

  /// Limits the session's next call to the job's remaining time, less a reserve for saving the
  /// final checkpoint.
  Session& session_with_time_left() {
    auto left = deadline_.time_left();
    if (left && checkpoint_)
      *left -= std::min(*time_limit_ / 20, Deadline::Seconds(3));
    engine_.set_time(left);
    return session_;
  }

  /// Reads the position and its checkpoint. For a stream of graphs, solves them all instead.
  void open() {
    const LimitScope scope(deadline_, text::unread_message);
    std::optional<Position> position;
    if (job_.graph != nullptr) {
      position.emplace(job_.game, *job_.graph, job_.options);
    } else {
      detail::PositionReader reader(game_, std::move(job_.input), job_.options, deadline_);
      if (reader.is_stream() && job_.on_each_graph && outputs().empty()) {
        solved_.statistics = detail::take_census(reader, job_, engine_.limits());
        return;
      }
      position = reader.read();
      if (const auto read = job_.on_read ? position->describe_input() : std::nullopt)
        job_.on_read(*read);
    }
    const detail::PositionState& state = *position->state_;
    for (const std::string& output : outputs())
      state.files.protect_from(output);
    if (checkpoint_) {
      proof::Script heading(checkpoint::first_line);
      state.write_heading(state.settings, heading);
      session_with_time_left();
      checkpoint_->resume(
          std::make_unique<checkpoint::Archive>(heading.text(), game_.read_part, engine_));
    }
    solved_.position = std::move(position);
    solved_.reading_seconds = seconds();
  }

  void give_up(const Interrupted& cause) {
    if (job_.on_note)
      job_.on_note(cause.what());
    Report& report = solved_.report.emplace();
    report.game = game_.name();
    report.verdict = Verdict::Unknown;
    report.stop_reason = deadline_.stopped() ? StopReason::Interrupt : StopReason::Time;
    report.statistics.seconds = seconds();
    if (job_.question.explain)
      report.explanation.emplace();
    if (job_.proof)
      solved_.unwritten.emplace_back("no proof was written: the verdict is unknown");
  }

  void answer(Position& position) {
    const Report& report =
        solved_.report.emplace(session_with_time_left().ask(position, job_.question));
    if (job_.proof)
      attempt("proof", [&] {
        if (report.open())
          throw Interrupted("the verdict is unknown");
        session_with_time_left().write_proof(position, *job_.proof, job_.temporary_folder);
      });
    if (job_.picture)
      attempt("picture", [&] { solved_.dot = session_with_time_left().draw(position, report); });
    if (checkpoint_)
      attempt("checkpoint", [&] {
        engine_.set_time(deadline_.time_left());
        checkpoint_->save();
      });
  }

  /// Writes one output. A failure is recorded and not thrown, so that the verdict is not lost.
  void attempt(const std::string& output, const std::function<void()>& write) {
    try {
      write();
    } catch (const Interrupted& cause) {
      solved_.unwritten.push_back("no " + output + " was written: " + cause.what());
    } catch (const std::exception&) {
      solved_.failure = std::current_exception();
    }
  }

  Session& session_;
  search::Engine& engine_;
  Job job_;
  const games::Game& game_ = games::game_named(job_.game);
  std::optional<Deadline::Seconds> time_limit_ = engine_.limits().time;
  Deadline::Clock::time_point begun_ = Deadline::Clock::now();
  Deadline deadline_ = Deadline::after(time_limit_, engine_.limits().stop);
  std::uint64_t nodes_before_ = engine_.nodes();
  std::optional<search::CheckpointFile> checkpoint_;
  Solved solved_;
};

Solved Session::solve(Job job) {
  return Run(*this, std::move(job)).run();
}

} // namespace whowins
