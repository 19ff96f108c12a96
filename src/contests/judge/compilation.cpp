#include "contests/judge/compilation.hpp"

#include "contests/bundle/files.hpp"
#include "contests/judge/class_files.hpp"
#include "games/problem.hpp"

#include <fmt/core.h>

#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <map>
#include <sstream>
#include <system_error>

namespace whowins::judge {
namespace {

namespace fs = std::filesystem;
using Placeholders = std::map<std::string_view, std::string>;

/// Expands a command from the table of languages. A placeholder such as {source} becomes its value,
/// and "$CXX=c++" becomes the words of the environment variable CXX, or c++ if that is not set.
process::CommandLine filled_in(const process::CommandLine& pattern, const Placeholders& values) {
  process::CommandLine command;
  for (const std::string& word : pattern) {
    if (const std::size_t sign = word.find('='); word.starts_with('$') && sign != word.npos) {
      const char* const chosen = std::getenv(word.substr(1, sign - 1).c_str());
      const bool is_set = chosen != nullptr && !text::trim(chosen).empty();
      std::istringstream words(is_set ? chosen : word.substr(sign + 1));
      command.insert(command.end(), std::istream_iterator<std::string>(words), {});
      continue;
    }
    std::string& filled = command.emplace_back();
    for (std::string_view rest = word; !rest.empty();) {
      const auto value = values.find(rest.substr(0, rest.find('}') + 1));
      filled += value != values.end() ? value->second : rest.substr(0, 1);
      rest.remove_prefix(value != values.end() ? value->first.size() : 1);
    }
  }
  return command;
}

void require_installed(const process::CommandLine& command, const ProgrammingLanguage& language) {
  const char* const folders = std::getenv("PATH");
  std::istringstream path(folders != nullptr ? folders : "/bin:/usr/bin");
  bool is_found = command.empty() || command.front().find('/') != std::string::npos;
  for (std::string folder; !is_found && std::getline(path, folder, ':');)
    is_found = access((fs::path(folder) / command.front()).c_str(), X_OK) == 0;
  if (!is_found)
    throw InputError(fmt::format("{} needs {}, which was not found: install the package {}",
                                 language.name, text::quote(command.front()), language.package));
}

std::string read_source(const std::string& path, const Deadline& deadline) {
  text::Source source = text::Source::open(path, deadline);
  std::string code;
  while (source.read(code))
    if (code.size() > std::size_t{16} << 20U)
      throw InputError(path, {}, "is longer than the limit of 16 MB for a source file");
  return code;
}

/// Blanks the blocks that TopCoder's editor plug-ins strip on submission, preserving line numbers.
std::string without_cut_blocks(std::string_view code) {
  std::string kept;
  for (bool is_cut = false; !code.empty();) {
    const std::string_view line = code.substr(0, code.find('\n'));
    const auto has = [line](const char* mark) { return line.find(mark) != line.npos; };
    is_cut = is_cut || has("BEGIN CUT HERE") || has("BEGIN KAWIGIEDIT TESTING");
    kept.append(is_cut ? "" : line) += '\n';
    is_cut = is_cut && !has("END CUT HERE") && !has("END KAWIGIEDIT TESTING");
    code.remove_prefix(std::min(code.size(), line.size() + 1));
  }
  return kept;
}

/// The file name that javac requires for a source with a public class. It is recognised in any
/// locale, as a second file name with the same extension in an error about `source`.
std::optional<std::string> required_file_name(const std::string& errors, const fs::path& source) {
  const std::string extension = source.extension();
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t end = line.find(extension, source.native().size());
    if (!line.starts_with(source.native()) || end == line.npos)
      continue;
    std::size_t start = end;
    while (std::isalnum(static_cast<unsigned char>(line[start - 1])) != 0 ||
           line[start - 1] == '_' || line[start - 1] == '$')
      --start;
    return line.substr(start, end - start) + extension;
  }
  return std::nullopt;
}

/// Tells a program from a bare class by building and running the source, never by parsing it.
class SolutionBuilder {
public:
  SolutionBuilder(const std::string& path, const ProgrammingLanguage& language,
                  const games::Game& game, const process::ResourceLimits& limits,
                  const process::TemporaryFolder& work, const Deadline& deadline)
      : language_(language), game_(game), limits_(language.widened(limits)), work_(work),
        deadline_(deadline), code_(without_cut_blocks(read_source(path, deadline))),
        copy_(work.path("solution." + language.extensions.front())),
        values_{{"{work}", copy_.parent_path()},
                {"{folder}", fs::absolute(path).parent_path()},
                {"{memory}", std::to_string(std::max<std::size_t>(limits.memory_bytes >> 20U, 8))},
                {"{stack}", std::to_string(std::max<std::size_t>(limits.stack_bytes >> 20U, 1))}} {}

  /// A source that builds alone and reads its input is a program. Any other is a bare class if it
  /// builds with the driver, even if it has a main function that tests it.
  Program build() {
    const std::string driver =
        fmt::format("{}/drivers/{}.txt", game_.name(), language_.extensions.front());
    Program alone = build_alone();
    if (!bundle::files().contains(driver) || (!alone.errors && reads_input(alone.command)))
      return alone;
    Program driven = build_with(bundle::file(driver));
    if (!driven.errors)
      return driven;
    if (!alone.errors)
      return build_alone(); // The failed build may have overwritten the first one's files.
    // If no error points into the source, it probably lacks only a main function, and the driver's
    // errors say more.
    if (alone.errors->find(copy_.filename()) == std::string::npos)
      *alone.errors += fmt::format("Nor is it a bare class {}:\n{}",
                                   game_.problem().contract().class_name, *driven.errors);
    return alone;
  }

private:
  /// Whether the language is started by naming a main class, as on the JVM.
  bool runs_a_class() const { return std::ranges::count(language_.run, "{class}") > 0; }

  Program build_alone() {
    Program program = build_file(copy_.filename(), code_);
    if (!runs_a_class())
      return program;
    if (const auto name = required_file_name(program.errors.value_or(""), copy_)) {
      fs::remove(std::exchange(copy_, work_.path(*name)));
      program = build_file(*name, code_);
    }
    if (program.errors)
      return program;
    const std::vector<std::string> classes = main_classes(copy_.parent_path());
    if (classes.empty())
      return {.errors = "No class has a method main.\n", .copy = copy_};
    const auto reader = std::ranges::find_if(classes, [&](const std::string& name) {
      return classes.size() == 1 || reads_input(command_for(name));
    });
    program.command = command_for(reader != classes.end() ? *reader : classes.front());
    return program;
  }

  /// A JVM driver is appended to the solution's file, so that it is in the same package. Any other
  /// driver is a file of its own that refers to the solution by its path.
  Program build_with(const std::string& driver) {
    if (!runs_a_class())
      return build_file("JudgeDriver" + copy_.extension().native(),
                        text::replaced(driver, "{source}", copy_.native()));
    Program program = build_file(copy_.filename(), code_ + driver);
    for (const std::string& name : main_classes(copy_.parent_path()))
      if (('.' + name).ends_with(".JudgeDriver"))
        program.command = command_for(name);
    return program;
  }

  Program build_file(const std::string& name, std::string_view code) {
    values_["{source}"] = work_.write(name, code);
    Program program{.command = filled_in(language_.run, values_), .copy = copy_};
    const process::CommandLine command = filled_in(language_.compile, values_);
    require_installed(command, language_);
    require_installed(program.command, language_);
    if (command.empty())
      return program;
    process::Process compiler(command, {60, std::size_t{4} << 30U}, "/dev/null", deadline_);
    const process::Usage usage = compiler.finish();
    if (usage.end != process::Usage::End::Exited)
      program.errors = "the compiler exceeded its limit of 60 s or 4 GB\n";
    else if (usage.status != 0)
      program.errors = compiler.output() + compiler.errors();
    return program;
  }

  process::CommandLine command_for(const std::string& main_class) {
    values_["{class}"] = main_class;
    return filled_in(language_.run, values_);
  }

  /// Runs the command on a sample, and returns whether it read any of it. inotify reports a read
  /// both from standard input and from the file opened by name.
  bool reads_input(process::CommandLine command) const {
    const std::string sample =
        work_.write("sample.txt", bundle::file(fmt::format("{}/samples/1.in", game_.name())));
    if (game_.problem().contract().names_file)
      command.push_back(sample);
    const Descriptor reads(inotify_init1(IN_CLOEXEC));
    if (!reads.open() || inotify_add_watch(reads.number(), sample.c_str(), IN_ACCESS) < 0)
      throw std::system_error(errno, std::generic_category(), "cannot watch a file with inotify");
    process::Process(command, limits_, sample, deadline_).finish();
    pollfd event{reads.number(), POLLIN, 0};
    return poll(&event, 1, 0) > 0;
  }

  const ProgrammingLanguage& language_;
  const games::Game& game_;
  process::ResourceLimits limits_;
  const process::TemporaryFolder& work_;
  Deadline deadline_;
  std::string code_;
  fs::path copy_;
  Placeholders values_;
};

} // namespace

Program compile(const std::string& path, const ProgrammingLanguage& language,
                const games::Game& game, const process::ResourceLimits& limits,
                const process::TemporaryFolder& work, const Deadline& deadline) {
  Program program = SolutionBuilder(path, language, game, limits, work, deadline).build();
  if (program.errors)
    program.errors = text::replaced(*program.errors, program.copy, path);
  return program;
}

} // namespace whowins::judge
