#include "contests/export/package.hpp"

#include "contests/bundle/files.hpp"
#include "contests/export/sources.hpp"

#include <whowins/detail/key.hpp>

#include <fmt/core.h>

#include <set>
#include <sstream>
#include <utility>

namespace whowins::exporting {
namespace {

/// The parts of a package that are common to all formats.
struct PackageContents {
  /// The problem's folder among the embedded files, with a final slash.
  std::string folder;
  /// A sentence that says how to make the same package again.
  std::string recipe;
  bool interactive = false;
  std::vector<File> samples{};
  std::vector<File> secret{};
};

/// The embedded files in a folder, by their paths inside it.
std::vector<File> files_under(const std::string& folder) {
  std::vector<File> files;
  for (const auto& [path, content] : bundle::files())
    if (path.starts_with(folder))
      files.push_back({std::string(path.substr(folder.size())), std::string(content)});
  return files;
}

void add_under(std::vector<File>& files, std::string_view prefix, std::vector<File> more) {
  for (File& file : more) {
    file.path.insert(0, prefix);
    files.push_back(std::move(file));
  }
}

/// The .in and .ans files of the secret cases, leaving out any input that repeats a sample or an
/// earlier case. They are numbered, since contest systems run cases in the order of their names.
std::vector<File> secret_data(const std::vector<judge::Case>& suite,
                              const std::vector<File>& samples) {
  std::set<std::string_view> inputs;
  for (const File& sample : samples)
    inputs.insert(sample.content);
  std::vector<File> files;
  int number = 0;
  for (const judge::Case& test : suite) {
    if (test.irregular || test.needs_solver || !inputs.insert(test.input).second)
      continue;
    const std::string stem = fmt::format("{:03}-{}", ++number, test.name);
    files.push_back({stem + ".in", test.input});
    files.push_back({stem + ".ans", test.answer + '\n'});
  }
  return files;
}

std::string problem_yaml(const PackageContents& problem, bool legacy) {
  std::string yaml = legacy ? "" : "problem_format_version: 2025-09\n";
  yaml += "# " + problem.recipe;
  yaml += "name: " + title_of(bundle::file(problem.folder + "statement.md")) + '\n';
  yaml += bundle::file(problem.folder + "source.yaml");
  yaml +=
      "# The format has no value for the MIT licence in LICENSE, which allows any other use too.\n"
      "license: educational\nrights_owner: The whowins authors\n";
  if (legacy)
    return yaml + (problem.interactive ? "validation: custom interactive\n"
                                       : "validator_flags: case_sensitive\n");
  return yaml + (problem.interactive ? "type: interactive\n" : "type: pass-fail\n");
}

/// BAPCtools wants an interactive problem's answers empty, and leaves a sample out of the statement
/// unless it also names the files that contestants may download.
void fit_interactive_data(PackageContents& problem) {
  for (std::vector<File>* group : {&problem.samples, &problem.secret})
    for (File& file : *group)
      if (file.path.ends_with(".ans"))
        file.content.clear();
  std::vector<File> downloads;
  for (const File& file : problem.samples)
    if (!file.path.ends_with(".interaction"))
      downloads.push_back({file.path + ".download", file.content});
  add_under(problem.samples, "", std::move(downloads));
}

std::vector<File> kattis_package(PackageContents problem, bool legacy) {
  if (problem.interactive && !legacy)
    fit_interactive_data(problem);
  std::vector<File> files{{"problem.yaml", problem_yaml(problem, legacy)},
                          {legacy ? "problem_statement/problem.en.tex" : "statement/problem.en.tex",
                           to_latex(bundle::file(problem.folder + "statement.md"))}};
  const auto add_program = [&](std::string_view folder, const std::string& source) {
    add_under(files, folder,
              {{source, single_source(problem.folder + source)},
               {"build", bundle::file("common/build"), true}});
  };
  add_program("input_validators/strict/", "input_validator.cpp");
  if (problem.interactive)
    add_program(legacy ? "output_validators/interactor/" : "output_validator/", "interactor.cpp");
  else if (!legacy)
    for (std::vector<File>* group : {&problem.samples, &problem.secret})
      group->push_back({"test_group.yaml", "output_validator_args: [case_sensitive]\n"});
  add_under(files, "data/sample/", std::move(problem.samples));
  add_under(files, "data/secret/", std::move(problem.secret));
  return files;
}

std::vector<File> oj_package(PackageContents problem) {
  std::vector<File> files{
      {"README.md",
       bundle::file(problem.interactive ? "common/oj_reactive.md" : "common/oj_batch.md") +
           bundle::file("common/oj_extras.md") + '\n' + problem.recipe},
      {"statement.md", bundle::file(problem.folder + "statement.md")},
      {"input_validator.cpp", single_source(problem.folder + "input_validator.cpp")}};
  if (problem.interactive)
    files.push_back({"judge.cpp", single_source(problem.folder + "reactive_judge.cpp")});
  add_under(files, "test/sample-", std::move(problem.samples));
  add_under(files, "test/secret-", std::move(problem.secret));
  for (File& file : files)
    if (file.path.ends_with(".ans"))
      file.path.replace(file.path.rfind('.'), std::string::npos, ".out");
  return files;
}

/// Rewrites the problem's limits for `--hard`. Each row of `table` is a phrase of the statement or
/// the validator, a tab, and its replacement.
void widen_limits(std::vector<File>& files, const std::string& table) {
  std::istringstream rows(table);
  for (std::string phrase, wider; std::getline(rows, phrase, '\t') && std::getline(rows, wider);)
    for (File& file : files)
      if (!file.path.ends_with(".in"))
        file.content = text::replaced(file.content, phrase, wider);
}

/// A hash of all the files, as a UUID of version 8, which RFC 9562 leaves to such uses.
std::string uuid_of(const std::vector<File>& files) {
  std::string listing;
  for (const File& file : files) {
    const auto [low, high] = detail::hash(std::as_bytes(std::span(file.content)), 0);
    listing += fmt::format("{} {} {}\n", file.path, low, high);
  }
  const auto [low, high] = detail::hash(std::as_bytes(std::span(listing)), 0);
  return fmt::format("{:08x}-{:04x}-8{:03x}-{:04x}-{:012x}", high >> 32U, high >> 16U & 0xFFFFU,
                     high & 0xFFFU, 0x8000U | low >> 50U, low & 0xFFFF'FFFF'FFFFU);
}

} // namespace

std::vector<File> package(const games::Game& game, PackageFormat format, std::uint64_t seed,
                          bool with_hard) {
  const std::string folder = std::string(game.name()) + '/';
  PackageContents problem{
      folder,
      fmt::format("The secret cases come from `whowins export` with `--seed {}{}`.\n", seed,
                  with_hard ? " --hard" : ""),
      game.problem().contract().interactive, files_under(folder + "samples/")};
  problem.secret = secret_data(judge::suite(game, seed, with_hard), problem.samples);
  std::vector<File> files =
      format == PackageFormat::Oj
          ? oj_package(std::move(problem))
          : kattis_package(std::move(problem), format == PackageFormat::KattisLegacy);
  std::vector<File> submissions = files_under(folder + "hard/submissions/");
  if (!with_hard || submissions.empty())
    submissions = files_under(folder + "submissions/");
  add_under(files, "submissions/", std::move(submissions));
  if (with_hard && bundle::files().contains(folder + "hard/limits.tsv"))
    widen_limits(files, bundle::file(folder + "hard/limits.tsv"));
  files.push_back({"LICENSE", bundle::file("LICENSE")});
  if (const auto yaml = std::ranges::find(files, "problem.yaml", &File::path); yaml != files.end())
    yaml->content += "uuid: " + uuid_of(files) + '\n';
  return files;
}

} // namespace whowins::exporting
