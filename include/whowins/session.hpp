#pragma once

#include <whowins/job.hpp>

#include <chrono>

namespace whowins {

namespace search {
class Engine;
}
namespace detail {
class Cluster;
}

struct Proof {
  std::string text;
  /// The input to `check` the proof against, if the position's original input will not do. That is
  /// the case for an `EdgeList`, which is given as text, and for a battle in which moves have been
  /// played since it was read.
  std::optional<std::string> input{};
};

/// Answers questions about any positions, and keeps what it has found from one call to the next.
/// Only one thread may use a session at a time. Each call gets the whole of `Limits::time`.
class Session {
public:
  explicit Session(Limits limits = {});
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  void set_time_limit(std::optional<std::chrono::duration<double>> time);
  /// May be called from `on_progress`, to add threads to the running search.
  void set_threads(unsigned threads);
  /// Frees what the session has found, except a transposition table of at most `kept_bytes`.
  void trim(std::size_t kept_bytes);

  /// Reads the job's input, answers its question and writes its outputs, as the command line does.
  Solved solve(Job job);

  /// Answers the question, and leaves the position unchanged. If a limit is reached, whatever has
  /// not been proven is `Unknown`.
  Report ask(Position& position, const Question& question = {});

  /// Solves the position, and proves its result. In "devu" and "zcut" that is the result before any
  /// move. Throws `Interrupted` at a limit.
  Proof prove(Position& position);
  /// Like `prove`, but writes the proof to a file, which is replaced atomically. Returns
  /// `Proof::input`. Text that does not fit the memory limit is buffered in `temporary_folder`.
  /// Throws `std::system_error` if writing fails.
  std::optional<std::string> write_proof(Position& position, const std::string& path,
                                         const std::string& temporary_folder = "/tmp");

  /// Returns the position in Graphviz's language, given a report on it. If the report has not
  /// judged the moves, this does so, for at most the report's own time plus 2 s.
  std::string draw(Position& position, Report report);

  /// The total cost of the session since it was created.
  Statistics statistics() const;

private:
  friend class detail::Cluster;
  class Run;

  std::unique_ptr<search::Engine> engine_;
  std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
};

/// Answers one question in a temporary session.
inline Report ask(Position& position, const Question& question = {}, const Limits& limits = {}) {
  return Session(limits).ask(position, question);
}

struct Checked {
  bool verified = false;
  /// "Win", "Lose", "Draw", or z-cut's coins; empty if the proof is rejected.
  std::string result{};
  /// What has been proven, in words; or the line at which the proof fails, and why.
  std::string message{};
};

/// Verifies a proof by the bare rules, without the solver. Throws `InputError` only if a file
/// cannot be opened, and `Interrupted` at the `time` or the `stop` of the limits.
Checked check(Input position, Input proof, const Limits& limits = {});

/// Plays the contestant's side of an interactive problem, of which "zcut" is the only one. Reads
/// the judge's lines from `judge`, and passes each reply to `on_reply` and its explanation to
/// `on_reason`, which may be empty.
void converse(std::string_view game, Input judge, const Options& options, const Limits& limits,
              const std::function<void(const std::string&)>& on_reply,
              const std::function<void(const std::string&)>& on_reason);

} // namespace whowins
