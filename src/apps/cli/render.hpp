#pragma once

#include "apps/cli/program.hpp"
#include "contests/judge/assessment.hpp"

namespace whowins::cli {

/// As text or as JSON, whichever the invocation asks for.
std::string render(const Report& report, const Invocation& invocation);

/// A position for the terminal; empty if it is too large to help.
std::string as_text(const Picture& picture);

/// One case's row.
std::string as_text(const std::string& name, const judge::Graded& graded);
/// What follows the rows.
std::string as_text(const judge::Assessment& assessment);
/// A solution's row in the table of a folder.
std::string as_row(const judge::Assessment& assessment);
std::string as_json(const judge::Assessment& assessment);

} // namespace whowins::cli
