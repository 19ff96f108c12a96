#pragma once

#include "contests/judge/languages.hpp"
#include "contests/judge/suite.hpp"
#include "contests/process/process.hpp"
#include "contests/process/temporary_folder.hpp"

namespace whowins::judge {

using process::CommandLine;
using process::Process;
using process::ResourceLimits;
using process::Usage;

enum class Grade : std::uint8_t { AC, WA, TLE, MLE, RE, CE };

std::string_view name(Grade grade);

/// The result of running a submission on one case.
struct GradedRun {
  Grade grade = Grade::AC;
  std::string remark{};
  Usage usage{};
  /// For an interactive case, one line per round, with the value of each possible reply.
  std::vector<std::string> transcript{};
  /// For a failed case, the start and the end of what the submission wrote to standard error.
  std::string errors{};
};

/// Someone's solution to one of the contest problems.
class Submission {
public:
  Submission(const games::Game& game, ResourceLimits limits, const Deadline& deadline)
      : game_(game), problem_(game.problem()), limits_(limits), deadline_(deadline) {
    // Each new thread maps a stack as large as this limit, which would fail for a far larger one.
    limits_.stack_bytes = std::min(limits.memory_bytes, std::size_t{1} << 30U);
  }

  void use_command(CommandLine command) { command_ = std::move(command); }
  /// Compiles the source, and returns the compiler's messages if that fails. Also raises the limits
  /// by the language's time factor and extra memory.
  std::optional<std::string> use_source(const std::string& path,
                                        const ProgrammingLanguage& language);
  double seconds_allowed() const { return limits_.cpu_seconds; }

  GradedRun run(const Case& test) const;

private:
  GradedRun grade_batch(const Case& test, Process& process) const;
  GradedRun grade_dialogue(const Case& test, Process& process) const;
  /// The grade of a run that hit a limit or crashed, or nothing if it ended normally.
  std::optional<GradedRun> abnormal_end(const Process& process, const Usage& usage) const;

  const games::Game& game_;
  const games::Problem& problem_;
  ResourceLimits limits_;
  Deadline deadline_;
  process::TemporaryFolder temporary_;
  CommandLine command_;
  std::string path_; ///< The user's source file.
  std::string copy_; ///< Its compiled copy, which messages replace by `path_`.
};

} // namespace whowins::judge
