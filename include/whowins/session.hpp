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
  /// The input to `check` it against, if that is not the one that the position was made from: an
  /// `EdgeList` as text, or a battle with the moves played since.
  std::optional<std::string> input{};
};

/// Answers questions about any positions, and keeps what it has found from one to the next. One
/// thread may use it at a time. `Limits::time` is allowed to each call anew.
class Session {
public:
  explicit Session(Limits limits = {});
  Session(Session&& other) noexcept;
  Session& operator=(Session&& other) noexcept;
  ~Session();

  void set_time_limit(std::optional<std::chrono::duration<double>> time);
  /// It may be called from `on_progress`, to add threads to the running search.
  void set_threads(unsigned threads);
  /// Forgets what it has found, unless that is a table of no more than `kept_bytes`.
  void trim(std::size_t kept_bytes);

  /// Reads, asks and writes, as the command line does.
  Solved solve(Job job);

  /// Leaves the position as it was. At a limit, what is not proven is `Unknown`.
  Report ask(Position& position, const Question& question = {});

  /// Solves the position, and proves its result. In "devu" and "zcut" that is the result before any
  /// move. Throws `Interrupted` at a limit.
  Proof prove(Position& position);
  /// The same, to a file that is replaced in one step; returns `Proof::input`. What does not fit
  /// the memory limit waits in the `temporary_folder`. Throws `std::system_error` if writing fails.
  std::optional<std::string> write_proof(Position& position, const std::string& path,
                                         const std::string& temporary_folder = "/tmp");

  /// The position in Graphviz's language, given a report on it. It judges the moves if the report
  /// has not, for as long again as that took and 2 s.
  std::string draw(Position& position, Report report);

  /// All that it has cost since it was made.
  Statistics statistics() const;

private:
  friend class detail::Cluster;
  class Run;

  std::unique_ptr<search::Engine> engine_;
  std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
};

/// One question, in a session of its own.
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

/// Takes your part in an interactive problem, which only "zcut" is: reads what the judge says, and
/// passes on each reply. `on_reason` may be empty.
void converse(std::string_view game, Input judge, const Options& options, const Limits& limits,
              const std::function<void(const std::string&)>& on_reply,
              const std::function<void(const std::string&)>& on_reason);

} // namespace whowins
