// The options that override the detected layout of a table.
#pragma once

#include "base/text/error.hpp"
#include "input/option.hpp"
#include "input/table/layout.hpp"

namespace whowins::input {

inline constexpr auto layout_options = std::to_array<Option>({
    {"header", Choice, "yes|no", "Whether the first row names the columns",
     "detected from the content", "Header"},
    {"separator", Text, "CHAR", "What separates the cells: a character, 'tab' or 'space'",
     "detected from the content", "Separator"},
    {"comments", Text, "MARK|none", "What starts a comment", "the usual marks", "Comments"},
});

inline GivenLayout given_layout(const Settings& settings) {
  GivenLayout given;
  if (const auto name = settings.text("separator")) {
    const std::string word = text::ascii_lower(*name);
    const std::string separator = word == "tab" || word == "\\t" ? "\t"
                                  : word == "space"              ? " "
                                                                 : *name;
    if (separator.size() != 1 || separator == "\"" || text::is_digit(separator[0]) ||
        (separator != "\t" && text::printable(separator) != separator))
      throw InputError::about("separator", text::quote(*name) +
                                               " is not 'tab', 'space' or one ASCII character "
                                               "other than a digit or a quote");
    given.separator = separator[0];
  }
  if (const auto marks = settings.text("comments"))
    given.comments = *marks == "none" ? "" : text::trim(*marks);
  if (const auto header = settings.text("header"))
    given.header = *header == "yes";
  return given;
}

} // namespace whowins::input
