// Strips from a line what is no part of the graph: comments, Markdown fences and attributes.
#pragma once

#include "input/table/table.hpp"

namespace whowins::graph {

using input::natural;

inline constexpr std::string_view usual_comments = "# % //";

/// Whether the line is a Markdown code fence. A long line that starts with backticks is graph6.
inline bool is_fence(std::string_view line) {
  return line.starts_with("```") && line.size() < 40;
}

/// The trimmed line. Empty for a comment, a fence or an empty row of a spreadsheet.
inline std::string_view content_of(std::string_view line) {
  line = text::trim(line);
  const bool comment =
      line.starts_with('#') || line.starts_with('%') || line.starts_with("//") || is_fence(line);
  return comment || line.find_first_not_of(",;\" \t") == std::string_view::npos ? "" : line;
}

/// Cuts off the attributes that networkx adds, which follow a separator.
inline std::string_view without_attributes(std::string_view line) {
  if (!text::trim_end(line).ends_with('}'))
    return line;
  for (std::size_t at = 0; (at = line.find('{', at + 1)) != line.npos;)
    if (std::string_view(" \t,;|").find(line[at - 1]) != line.npos &&
        (line[at + 1] == '\'' || text::trim_end(line.substr(at)) == "{}"))
      return line.substr(0, at);
  return line;
}

} // namespace whowins::graph
