#pragma once

#include "text/table.hpp"

namespace whowins::graph {

using Input = text::Lines;
using text::natural;

/// The line trimmed, or nothing if it is a comment, a Markdown fence or an empty row of a
/// spreadsheet. A long line that starts as a fence does is graph6.
inline std::string_view content_of(std::string_view line) {
  line = text::trim(line);
  const bool comment = line.starts_with('#') || line.starts_with('%') || line.starts_with("//") ||
                       (line.starts_with("```") && line.size() < 40);
  return comment || line.find_first_not_of(",;\" \t") == std::string_view::npos ? "" : line;
}

/// Cuts off a comment, or the attributes that networkx adds.
inline std::string_view without_remarks(std::string_view line) {
  const auto starts_attributes = [line](std::size_t at) {
    return at > 0 && (line.substr(at).starts_with("{}") || line.substr(at).starts_with("{'"));
  };
  line = text::without_comment(line, "#%/");
  return line.substr(0, line.find('{') == line.npos ? line.npos
                                                    : text::find_unquoted(line, starts_attributes));
}

} // namespace whowins::graph
