#include "contests/judge/suite.hpp"

#include "base/text/strings.hpp"

#include <whowins/session.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

namespace whowins::judge {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> files_with(std::string_view extension, const std::string& folder) {
  std::error_code error;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, error))
    if (!entry.is_directory() &&
        text::ascii_lower(entry.path().extension().native()) == extension &&
        !entry.path().filename().native().starts_with('.'))
      files.push_back(entry.path());
  if (error)
    throw InputError(folder, {}, "cannot list: " + error.message());
  std::ranges::sort(files);
  return files;
}

/// The path of the input's .ans or .out file and the answer in it, if there is such a file.
std::optional<std::pair<std::string, std::string>> given_answer(fs::path file) {
  for (const char* extension : {".ans", ".out"}) {
    if (!fs::exists(file.replace_extension(extension)))
      continue;
    for (text::Lines lines(text::Source::open(file)); lines.next();) {
      const std::string word = text::ascii_lower(text::trim(lines.text()));
      if (!word.empty())
        return {{file, word == "win" ? "Win" : word == "lose" ? "Lose" : word}};
    }
  }
  return std::nullopt;
}

std::string answer_for(const Game& game, const fs::path& file, const std::string& input,
                       const std::atomic<bool>& stop) {
  const auto given = given_answer(file);
  const std::chrono::seconds time_limit(given ? 1 : 60);
  const Report report = solve(game, input, {.time = time_limit, .stop = &stop});
  std::string answer = report.open() ? "" : report.text();
  Deadline(&stop).check("the cases were not solved");
  if (answer.empty() && given && (given->second == "Win" || given->second == "Lose"))
    return given->second;
  if (answer.empty())
    throw InputError(file.native(), {},
                     "could not be solved in time: give Win or Lose in a .ans file");
  // The answer file of an interactive case is not compared, since the interactor checks each reply.
  if (given && given->second != answer && !game.problem().contract().interactive)
    throw InputError(
        given->first, {},
        fmt::format("says {}, but the answer is {}", text::quote(given->second), answer));
  return answer;
}

} // namespace

Report solve(const Game& game, const std::string& input, const Limits& limits,
             const Question& question) {
  Position position(game.name(), Input::text(game.problem().position_of(input), "<case>"));
  return ask(position, question, limits);
}

std::vector<Case> suite(const Game& game, std::uint64_t seed, bool with_hard) {
  Random random(seed);
  std::vector<Case> cases = game.problem().cases(random, with_hard);
  for (Case& test : cases)
    test.answer = solve(game, test.input).text();
  return cases;
}

std::vector<Case> read_cases(const Game& game, const std::string& folder,
                             const std::atomic<bool>& stop, const text::Notes& notes) {
  std::vector<fs::path> files = files_with(".in", folder);
  if (files.empty())
    files = files_with(".txt", folder);
  if (files.empty())
    throw InputError(folder, {}, "holds no file named *.in or *.txt");
  std::vector<Case> cases;
  for (const fs::path& file : files) {
    text::Lines lines(text::Source::open(file, Deadline(&stop)), notes);
    std::vector<Case> adopted =
        game.problem().import_cases(file.lexically_relative(folder).replace_extension(), lines);
    const std::string answer = answer_for(game, file, adopted.front().input, stop);
    for (Case& test : adopted) {
      test.answer = answer;
      cases.push_back(std::move(test));
    }
  }
  std::ranges::stable_sort(cases, {}, [](const Case& test) { return test.input.size(); });
  return cases;
}

} // namespace whowins::judge
