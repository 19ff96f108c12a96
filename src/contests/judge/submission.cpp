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

constexpr std::string_view flood = "it wrote more than 64 KB";

std::string with_errors(std::string remark, const Process& process) {
  const std::string_view errors = text::trim(process.errors());
  if (errors.starts_with("Exception in thread"))
    remark += "; stderr starts " + text::quote(errors.substr(0, errors.find('\n')), 150);
  else if (!errors.empty())
    remark += "; stderr ends " + text::quote(text::trim(errors.substr(errors.rfind('\n') + 1)));
  return remark;
}

/// Java puts the cause of a stack trace first, and Python puts it last.
std::string both_ends(std::string_view errors) {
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
  Program program = compile(path, language, game_, allowance_, temporary_, deadline_);
  command_ = std::move(program.command);
  path_ = path;
  copy_ = std::move(program.copy);
  allowance_ = language.widened(allowance_);
  return program.errors;
}

std::optional<Graded> Submission::abnormal_end(const Process& process, const Usage& usage) const {
  switch (usage.end) {
  case Usage::End::OutOfMemory:
    return Graded{Grade::MLE, fmt::format("the limit is {} MB", allowance_.memory_bytes >> 20U),
                  usage};
  case Usage::End::Stalled:
    return Graded{Grade::TLE,
                  "it is blocked on input while its reply is due: it probably did not flush, or "
                  "did not end the line",
                  usage};
  case Usage::End::OutOfTime:
    return Graded{
        Grade::TLE,
        usage.cpu_seconds > allowance_.cpu_seconds
            ? fmt::format("the limit is {} s", allowance_.cpu_seconds)
            : fmt::format("it was still waiting after {:.1f} s{}", allowance_.wall_seconds(),
                          problem_.contract().interactive ? "; did it flush its reply?" : ""),
        usage};
  default:
    break;
  }
  if (process.flooded())
    return Graded{Grade::WA, std::string(flood), usage};
  if (usage.status == 0)
    return std::nullopt;
  if (process.errors().find("java.lang.OutOfMemoryError") != std::string::npos)
    return Graded{Grade::MLE, "the Java heap is full", usage};
  const std::string cause =
      WIFSIGNALED(usage.status)
          ? fmt::format("killed by a signal: {}", strsignal(WTERMSIG(usage.status)))
          : fmt::format("exit status {}", WEXITSTATUS(usage.status));
  return Graded{Grade::RE, with_errors(cause, process), usage};
}

Graded Submission::grade_batch(const Case& test, Process& process) const {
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
Graded Submission::grade_dialogue(const Case& test, Process& process) const {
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
                                     interactor->values()));
    objection = interactor->hear(*reply);
    if (objection && objection->find("must be") != std::string::npos)
      *objection += ", not " + text::quote(*reply);
  }
  process.end_input();
  if (const auto more = objection || interactor->prompt() ? std::nullopt : process.next_word())
    objection = fmt::format("it printed {} after the last round", text::quote(*more));
  if (objection)
    process.stop();

  const Usage usage = process.finish();
  const bool cut_off = usage.end == Usage::End::Stalled; // A last word may have lacked its newline.
  Graded graded{Grade::AC, "", usage};
  if (objection && !cut_off)
    graded = {Grade::WA, *objection, usage};
  else if (const auto bad = abnormal_end(process, usage))
    graded = *bad;
  else if (interactor->prompt())
    graded = {
        Grade::WA,
        with_errors(fmt::format("it gave no reply in round {}", transcript.size() + 1), process),
        usage};
  graded.transcript = std::move(transcript);
  return graded;
}

Graded Submission::run(const Case& test) const {
  const games::Problem::Contract contract = problem_.contract();
  Allowance allowance = allowance_;
  allowance.watch_for_stall = contract.interactive;
  std::optional<std::string> file;
  if (!contract.interactive)
    file = temporary_.write("input.txt", test.input);
  CommandLine command = command_;
  if (contract.names_file)
    command.push_back(*file);
  Process process(command, allowance, file, deadline_);
  Graded graded = contract.interactive ? grade_dialogue(test, process) : grade_batch(test, process);
  if (graded.grade != Grade::AC)
    graded.errors = both_ends(text::replaced(process.errors(), copy_, path_));
  return graded;
}

} // namespace whowins::judge
