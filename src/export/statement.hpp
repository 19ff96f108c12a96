#pragma once

#include <string>
#include <string_view>

namespace whowins::exporting {

// A statement is Markdown that starts with its `# title`. Besides formulas between dollars it uses
// only `## sections`, **bold** and `code`, and no other character that is special to LaTeX.

std::string title_of(std::string_view statement);

/// With the macros of the problem package format.
std::string to_latex(std::string_view statement);

} // namespace whowins::exporting
