// Turns the files of problems/ into what a package holds.
#pragma once

#include <string>
#include <string_view>

namespace whowins::exporting {

/// An embedded program as one file that needs only the standard library: each quoted include is
/// replaced by the header, and by the header's .cpp if that is embedded too.
std::string single_source(const std::string& path);

// A statement is Markdown that starts with its `# title`. Besides formulas between dollars it uses
// only `## sections`, **bold** and `code`, and no other character that is special to LaTeX.

std::string title_of(std::string_view statement);

/// Converts a statement to LaTeX, with the macros of the Kattis problem package format.
std::string to_latex(std::string_view statement);

} // namespace whowins::exporting
