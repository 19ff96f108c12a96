#include "contests/judge/languages.hpp"

#include "contests/bundle/files.hpp"
#include "input/table/table.hpp"

namespace whowins::judge {
namespace {

void add_languages(text::Lines lines, std::vector<ProgrammingLanguage>& languages) {
  while (lines.next()) {
    std::string_view rest = text::trim(lines.text());
    if (rest.empty() || rest.starts_with('#'))
      continue;
    if (std::ranges::count(rest, '|') != 6)
      lines.fail("expected name | extensions | package | time factor | extra MB | compile | run");
    std::array<input::TableRow, 7> columns;
    for (input::TableRow& words : columns) {
      words.split(lines, rest.substr(0, rest.find('|')), ' ');
      rest.remove_prefix(std::min(rest.size(), rest.find('|') + 1));
    }
    auto& [name, extensions, package, factor, extra, compile, run] = columns;
    const double time_factor = std::atof(std::string(factor.cell(0)).c_str());
    const auto megabytes = input::natural(extra.cell(0));
    if (!(time_factor > 0 && time_factor <= 100) || !megabytes || *megabytes > 1'000'000)
      lines.fail(
          "the time factor must be above 0 and at most 100, and the extra MB a whole number");
    if (extensions.cells.empty() || run.cells.empty())
      lines.fail("a language needs an extension, and a command to run");
    for (std::string& extension : extensions.cells)
      extension = text::ascii_lower(extension.substr(extension.starts_with('.') ? 1 : 0));
    languages.push_back({std::string(name.cell(0)), extensions.cells, std::string(package.cell(0)),
                         time_factor, *megabytes << 20U, compile.cells, run.cells});
  }
}

} // namespace

std::vector<ProgrammingLanguage> read_languages(const std::optional<std::string>& file) {
  std::vector<ProgrammingLanguage> languages;
  if (file)
    add_languages(text::Lines(text::Source::open(*file)), languages);
  add_languages(
      text::Lines(text::Source::from_string("languages", bundle::file("common/languages.txt"))),
      languages);
  return languages;
}

const ProgrammingLanguage* language_of(const std::filesystem::path& file,
                                       const std::vector<ProgrammingLanguage>& languages) {
  const std::string extension = text::ascii_lower(file.extension().native());
  for (const ProgrammingLanguage& language : languages)
    if (!extension.empty() && std::ranges::count(language.extensions, extension.substr(1)) > 0)
      return &language;
  return nullptr;
}

} // namespace whowins::judge
