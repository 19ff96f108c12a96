#pragma once

#include "apps/cli/program.hpp"
#include "contests/judge/assessment.hpp"

namespace whowins::cli {

/// The report as text, or as JSON with `--json`.
std::string render(const Report& report, const Invocation& invocation);

/// A position drawn for the terminal. A graph that is too large to be useful gives an empty string.
std::string as_text(const Picture& picture);

/// The judge's row for one case.
std::string as_text(const std::string& name, const judge::GradedRun& graded);
/// The summary after the cases' rows: the overall grade, and any compiler errors or counterexample.
std::string as_text(const judge::Assessment& assessment);
/// The single row that a solution gets when a whole folder is judged.
std::string as_row(const judge::Assessment& assessment);
std::string as_json(const judge::Assessment& assessment);

} // namespace whowins::cli
