#include "contests/export/sources.hpp"

#include "contests/bundle/files.hpp"

#include <set>
#include <sstream>
#include <stdexcept>

namespace whowins::exporting {
namespace {

std::string expand(const std::string& path, std::set<std::string>& seen) {
  constexpr std::string_view directive = "#include \"";
  if (!seen.insert(path).second)
    return {};
  std::string source;
  std::istringstream lines(bundle::file(path));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with(directive)) {
      const std::string header = line.substr(directive.size(), line.rfind('"') - directive.size());
      source += expand(header, seen);
      if (const std::string body = header.substr(0, header.rfind('.')) + ".cpp";
          bundle::files().contains(body))
        source += expand(body, seen);
    } else if (line != "#pragma once") {
      source += line + '\n';
    }
  }
  return source;
}

/// Turns each span from `opening` to `closing` into the argument of a LaTeX command.
void convert(std::string& text, std::string_view opening, std::string_view closing,
             std::string_view command) {
  for (std::size_t start = 0; (start = text.find(opening, start)) != std::string::npos;) {
    const std::size_t end = text.find(closing, start + opening.size());
    if (end == std::string::npos)
      throw std::logic_error("a statement leaves " + std::string(opening) + " open");
    text.replace(end, closing.size(), closing == "\n" ? "}\n" : "}");
    text.replace(start, opening.size(), std::string(command) + '{');
  }
}

} // namespace

std::string single_source(const std::string& path) {
  std::set<std::string> seen;
  return "#define WHOWINS_STANDALONE\n\n" + expand(path, seen);
}

std::string title_of(std::string_view statement) {
  return std::string(
      statement.substr(0, statement.find('\n')).substr(std::string_view("# ").size()));
}

std::string to_latex(std::string_view statement) {
  std::string text(statement);
  convert(text, "## ", "\n", "\\section*");
  convert(text, "# ", "\n", "\\problemname");
  convert(text, "**", "**", "\\textbf");
  convert(text, "`", "`", "\\texttt");
  return text;
}

} // namespace whowins::exporting
