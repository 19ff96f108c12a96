#include "contests/judge/submission.hpp"

#include "base/text/strings.hpp"
#include "contests/judge/compilation.hpp"

#include <fmt/core.h>

#include <sys/wait.h>

#include <array>
#include <cstring>
#include <ranges>

namespace whowins::judge {
namespace {

constexpr std::string_view output_limit_remark = "it wrote more than 64 KB";

/// Appends the line of standard error that is most likely to name the cause of a crash.
std::string with_stderr(std::string remark, const Process& process) {
  const std::string_view errors = text::trim(process.errors());
  if (errors.starts_with("Exception in thread")) // Java names the cause first, and others last.
    remark += "; stderr starts " + text::quote(errors.substr(0, errors.find('\n')), 150);
  else if (!errors.empty())
    remark += "; stderr ends " + text::quote(text::trim(errors.substr(errors.rfind('\n') + 1)));
  return remark;
}

/// The first and last lines of standard error. Both are needed, because Java puts the cause first
/// in a stack trace, and Python puts it last.
std::string head_and_tail(std::string_view errors) {
  constexpr std::ptrdiff_t kept = 10;
  errors = text::trim(errors);
  const std::ptrdiff_t count = std::ranges::count(errors, '\n') + 1;
  std::string ends;
  for (std::ptrdiff_t number = 0; const auto line : std::views::split(errors, '\n')) {
    if (number < kept || number >= count - kept)
      ends.append(std::string_view(line.begin(), line.end()).substr(0, 300)) += '\n';
    else if (number == kept)
      ends += "...\n";
    ++number;
  }
  return ends;
}

} // namespace

std::string_view name(Grade grade) {
  constexpr std::array<std::string_view, 6> names{"AC", "WA", "TLE", "MLE", "RE", "CE"};
  return names[static_cast<std::size_t>(grade)];
}

std::optional<std::string> Submission::use_source(const std::string& path,
                                                  const ProgrammingLanguage& language) {
  Program program = compile(path, language, game_, limits_, temporary_, deadline_);
  command_ = std::move(program.command);
  path_ = path;
  copy_ = std::move(program.copy);
  limits_ = language.widened(limits_);
  return program.errors;
}

std::optional<GradedRun> Submission::abnormal_end(const Process& process,
                                                  const Usage& usage) const {
  switch (usage.end) {
  case Usage::End::OutOfMemory:
    return GradedRun{Grade::MLE, fmt::format("the limit is {} MB", limits_.memory_bytes >> 20U),
                     usage};
  case Usage::End::Stalled:
    return GradedRun{Grade::TLE,
                     "it is blocked on input while its reply is due: it probably did not flush, or "
                     "did not end the line",
                     usage};
  case Usage::End::OutOfTime:
    return GradedRun{
        Grade::TLE,
        usage.cpu_seconds > limits_.cpu_seconds
            ? fmt::format("the limit is {} s", limits_.cpu_seconds)
            : fmt::format("it was still waiting after {:.1f} s{}", limits_.wall_seconds(),
                          problem_.contract().interactive ? "; did it flush its reply?" : ""),
        usage};
  default:
    break;
  }
  if (process.exceeded_output_limit())
    return GradedRun{Grade::WA, std::string(output_limit_remark), usage};
  if (usage.status == 0)
    return std::nullopt;
  if (process.errors().find("java.lang.OutOfMemoryError") != std::string::npos)
    return GradedRun{Grade::MLE, "the Java heap is full", usage};
  const std::string cause =
      WIFSIGNALED(usage.status)
          ? fmt::format("killed by a signal: {}", strsignal(WTERMSIG(usage.status)))
          : fmt::format("exit status {}", WEXITSTATUS(usage.status));
  return GradedRun{Grade::RE, with_stderr(cause, process), usage};
}

GradedRun Submission::grade_batch(const Case& test, Process& process) const {
  const Usage usage = process.finish();
  if (auto graded = abnormal_end(process, usage))
    return *graded;
  const auto word = process.next_word();
  if (word != test.answer)
    return {Grade::WA,
            fmt::format("expected {}, but it printed {}", test.answer,
                        word ? text::quote(*word) : "nothing"),
            usage};
  if (const auto more = process.next_word())
    return {Grade::WA, fmt::format("it printed {} after the answer", text::quote(*more)), usage};
  return {Grade::AC, "", usage};
}

// A wrong reply outranks whatever the program does after it, such as crashing at the end of input.
GradedRun Submission::grade_dialogue(const Case& test, Process& process) const {
  const auto interactor = problem_.interactor(test.input);
  process.send(problem_.position_of(test.input));

  std::vector<std::string> transcript;
  std::optional<std::string> objection;
  while (interactor->prompt() && !objection) {
    process.send(*interactor->prompt() + '\n');
    const auto reply = process.next_word();
    if (!reply)
      break;
    transcript.push_back(fmt::format("{} -> {}  ({})", *interactor->prompt(), text::quote(*reply),
                                     interactor->describe_replies()));
    objection = interactor->receive_reply(*reply);
    // An objection of the form "the reply must be ..." goes on to say what the reply was.
    if (objection && objection->find("must be") != std::string::npos)
      *objection += ", not " + text::quote(*reply);
  }
  process.end_input();
  // After a whole and correct dialogue, any further output is wrong.
  if (const auto more = objection || interactor->prompt() ? std::nullopt : process.next_word())
    objection = fmt::format("it printed {} after the last round", text::quote(*more));
  if (objection)
    process.stop();

  const Usage usage = process.finish();
  // A stall takes precedence: the last reply may have been read only when the process was killed,
  // because it lacked a newline.
  const bool stalled = usage.end == Usage::End::Stalled;
  GradedRun graded{Grade::AC, "", usage};
  if (objection && !stalled)
    graded = {Grade::WA, *objection, usage};
  else if (const auto bad = abnormal_end(process, usage))
    graded = *bad;
  else if (interactor->prompt())
    graded = {
        Grade::WA,
        with_stderr(fmt::format("it gave no reply in round {}", transcript.size() + 1), process),
        usage};
  graded.transcript = std::move(transcript);
  return graded;
}

GradedRun Submission::run(const Case& test) const {
  const games::Problem::Contract contract = problem_.contract();
  ResourceLimits limits = limits_;
  limits.watch_for_stall = contract.interactive;
  std::optional<std::string> file;
  if (!contract.interactive)
    file = temporary_.write("input.txt", test.input);
  CommandLine command = command_;
  if (contract.names_file)
    command.push_back(*file);
  Process process(command, limits, file, deadline_);
  GradedRun graded =
      contract.interactive ? grade_dialogue(test, process) : grade_batch(test, process);
  if (graded.grade != Grade::AC)
    graded.errors = head_and_tail(text::replaced(process.errors(), copy_, path_));
  return graded;
}

} // namespace whowins::judge
