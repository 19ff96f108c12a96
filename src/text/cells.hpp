#pragma once

#include "text/lines.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace whowins::text {

/// The first of tab, semicolon and comma, in that order, that `line` has outside quotes, or '\0'.
char guess_separator(std::string_view line);

/// Splits the current line into `cells`, with the quotes of RFC 4180; unquoted cells are trimmed.
/// The separator ' ' stands for any run of spaces, and '\0' leaves the line as one cell.
/// A quote that is not closed on its line is refused.
void split_cells(const Lines& lines, char separator, std::vector<std::string>& cells);

/// The same for `part`, which lies within the current line.
void split_cells(const Lines& lines, std::string_view part, char separator,
                 std::vector<std::string>& cells);

} // namespace whowins::text
