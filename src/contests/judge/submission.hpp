#pragma once

#include "contests/judge/languages.hpp"
#include "contests/judge/suite.hpp"
#include "contests/process/process.hpp"
#include "contests/process/temporary_folder.hpp"

namespace whowins::judge {

using process::Allowance;
using process::CommandLine;
using process::Process;
using process::Usage;

enum class Grade : std::uint8_t { AC, WA, TLE, MLE, RE, CE };

std::string_view name(Grade grade);

struct Graded {
  Grade grade = Grade::AC;
  std::string remark{};
  Usage usage{};
  /// Of an interactive case: a line a round, with the value of each reply.
  std::vector<std::string> transcript{};
  /// Of a failed case: the start and the end of what it wrote to standard error.
  std::string errors{};
};

/// Someone's solution to one of the contest problems.
class Submission {
public:
  Submission(const games::Game& game, Allowance allowance, const Deadline& deadline)
      : game_(game), problem_(game.problem()), allowance_(allowance), deadline_(deadline) {
    // A thread's stack is as large as the limit, so a far larger one could not be mapped.
    allowance_.stack_bytes = std::min(allowance.memory_bytes, std::size_t{1} << 30U);
  }

  void use_command(CommandLine command) { command_ = std::move(command); }
  /// Returns the compiler's words if it fails. The limits grow by the language's allowances.
  std::optional<std::string> use_source(const std::string& path,
                                        const ProgrammingLanguage& language);
  double seconds_allowed() const { return allowance_.cpu_seconds; }

  Graded run(const Case& test) const;

private:
  Graded grade_batch(const Case& test, Process& process) const;
  Graded grade_dialogue(const Case& test, Process& process) const;
  /// The grade of a run that hit a limit or crashed.
  std::optional<Graded> abnormal_end(const Process& process, const Usage& usage) const;

  const games::Game& game_;
  const games::Problem& problem_;
  Allowance allowance_;
  Deadline deadline_;
  process::TemporaryFolder temporary_;
  CommandLine command_;
  std::string path_;
  std::string copy_;
};

} // namespace whowins::judge
