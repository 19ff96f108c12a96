#pragma once

#include "cli/invocation.hpp"
#include "judge/assessment.hpp"

namespace whowins::cli {

std::string as_text(const games::Report& report, games::Request request);
std::string as_json(const games::Report& report, games::Request request);

inline std::string render(const games::Report& report, const Invocation& invocation) {
  return invocation.json ? as_json(report, invocation.request)
                         : as_text(report, invocation.request);
}

/// A position for the terminal; empty if it is too large to help.
std::string as_text(const games::Picture& picture);

/// One case's row.
std::string as_text(const std::string& name, const judge::Graded& graded);
/// What follows the rows.
std::string as_text(const judge::Assessment& assessment);
std::string as_json(const judge::Assessment& assessment);

} // namespace whowins::cli
