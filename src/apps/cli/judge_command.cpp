#include "apps/cli/output.hpp"
#include "apps/cli/program.hpp"
#include "apps/cli/render.hpp"
#include "base/platform/files_read.hpp"
#include "base/platform/output_file.hpp"
#include "contests/judge/suite.hpp"
#include "contests/process/signals.hpp"

#include <unistd.h>

#include <filesystem>

namespace whowins::cli {
namespace {

namespace fs = std::filesystem;
using judge::Grade;

class JudgeCommand {
public:
  explicit JudgeCommand(const Invocation& invocation)
      : game_(invocation.game()), options_(invocation.options) {}

  /// Judges one source file or command. If `is_command` is set, a single word is run as it is,
  /// whatever its extension.
  Exit judge_one(const process::CommandLine& command, bool is_command) {
    const judge::ProgrammingLanguage* const language =
        command.size() == 1 && !is_command ? judge::language_of(command.front(), languages_)
                                           : nullptr;
    if (language == nullptr && fs::is_regular_file(command.front()) && options_.has("SOURCE") &&
        access(command.front().c_str(), X_OK) != 0)
      throw InputError(command.front(), {},
                       "has no extension of a known language: add the language with --languages, "
                       "or give a command after --");
    if (const auto kept = options_.text("keep")) {
      // Any word of the command may name a file that the solution reads, which --keep must not
      // overwrite.
      std::ranges::for_each(command, platform::FilesRead::record);
      files_.protect_from(*kept);
      platform::require_writable(*kept);
    }
    const judge::Assessment assessment = assess(command, language, !options_.has("json"), true);
    print(options_.has("json") ? as_json(assessment) : as_text(assessment));
    if (options_.has("keep"))
      keep(assessment, *options_.text("keep"));
    return assessment.overall == Grade::AC ? Exit::Answered : Exit::Rejected;
  }

  Exit judge_folder(const std::string& folder) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
      if (entry.is_regular_file() && !entry.path().filename().native().starts_with('.'))
        files.push_back(entry.path());
    std::ranges::sort(files);
    std::optional<Exit> status;
    for (const fs::path& file : files) {
      const judge::ProgrammingLanguage* const language = judge::language_of(file, languages_);
      if (language == nullptr) {
        remark(InputError::located(text::printable(file.native()), {},
                                   "skipped: it has no extension of a known language"));
        continue;
      }
      status = std::max(status.value_or(Exit::Answered),
                        judge_file(file, file.lexically_relative(folder), *language));
    }
    if (!status)
      throw InputError(folder, {}, "holds no source file");
    return *status;
  }

private:
  Exit judge_file(const std::string& file, const std::string& name,
                  const judge::ProgrammingLanguage& language) try {
    judge::Assessment assessment =
        assess({file}, &language, false, options_.has("json") || options_.has("keep"));
    assessment.source = name;
    print(options_.has("json") ? as_json(assessment) : as_row(assessment));
    flush();
    if (options_.has("keep") && assessment.counterexample) {
      const fs::path kept = fs::path(*options_.text("keep")) / (name + ".in");
      fs::create_directories(kept.parent_path());
      keep(assessment, kept);
    }
    return assessment.overall == Grade::AC ? Exit::Answered : Exit::Rejected;
  } catch (const InputError& error) { // One bad file must not stop the rest of the folder.
    remark(InputError::located(text::printable(file), {}, "not judged: " + error.cause()));
    return Exit::BadInput;
  }

  judge::Assessment assess(const process::CommandLine& command,
                           const judge::ProgrammingLanguage* language, bool prints_rows,
                           bool shrinks) const {
    judge::Submission submission(
        game_, {*options_.seconds("time-limit"), *options_.bytes("memory")}, deadline_);
    judge::Assessment assessment{std::string(game_.name())};
    assessment.case_count = cases_.size();
    if (language == nullptr)
      submission.use_command(command);
    else
      assessment.compiler_errors = submission.use_source(command.front(), *language);
    if (assessment.compiler_errors)
      assessment.overall = Grade::CE;
    for (const judge::Case& test : cases_) {
      if (assessment.overall == Grade::CE ||
          (assessment.counterexample && options_.has("fail-fast")))
        break;
      const judge::GradedRun graded = submission.run(test);
      assessment.rows.emplace_back(test.name, graded);
      if (graded.grade != Grade::AC && !assessment.counterexample) {
        assessment.overall = graded.grade;
        assessment.counterexample = {test, graded};
      }
      if (prints_rows) {
        print(as_text(test.name, graded));
        flush();
      }
    }
    if (assessment.counterexample && shrinks)
      assessment.counterexample = judge::shrink(game_, submission, *assessment.counterexample);
    return assessment;
  }

  void keep(const judge::Assessment& assessment, const std::string& path) const {
    if (!assessment.counterexample)
      return;
    files_.protect_from(path);
    platform::write_file(path, deadline_,
                         [&](const auto& sink) { sink(assessment.counterexample->test.input); });
  }

  platform::FilesRead files_;
  platform::FilesRead::Recorder recorder_{files_};
  const games::Game& game_;
  const input::Settings& options_;
  Deadline deadline_{&process::stop_flag()};
  std::vector<judge::ProgrammingLanguage> languages_ =
      judge::read_languages(options_.text("languages"));
  std::vector<judge::Case> cases_ =
      options_.has("cases")
          ? judge::read_cases(game_, *options_.text("cases"), process::stop_flag(), remark)
          : judge::suite(game_, *options_.count("seed"), options_.has("hard"));
};

} // namespace

Exit run_judge(const Invocation& invocation) {
  const input::Settings& options = invocation.options;
  process::CommandLine command = options.list("SOURCE");
  const bool is_folder =
      command.size() == 1 && invocation.more_words.empty() && fs::is_directory(command.front());
  for (const std::string& source : is_folder ? process::CommandLine() : command)
    text::Source::open(source); // Throws if the file is missing.
  command.insert(command.end(), invocation.more_words.begin(), invocation.more_words.end());
  if (command.empty())
    throw InputError("whowins judge", {},
                     "give a source file, a folder of them, or a command after --");
  if (options.has("hard") && options.has("cases"))
    throw InputError::about("hard", "it adds to the built-in cases, which --cases replaces");
  // These variables would hide a solution's failure to flush, or keep it from exiting.
  for (const char* variable : {"PYTHONUNBUFFERED", "PYTHONINSPECT", "_STDBUF_O"})
    unsetenv(variable);
  process::stop_on_signals();
  JudgeCommand judging(invocation);
  const bool is_command = !options.has("SOURCE") && access(command.front().c_str(), X_OK) == 0;
  return is_folder ? judging.judge_folder(command.front()) : judging.judge_one(command, is_command);
}

} // namespace whowins::cli
