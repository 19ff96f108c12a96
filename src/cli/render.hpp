#pragma once

#include "games/report.hpp"

namespace whowins::cli {

std::string as_text(const games::Report& report, games::Request request);
std::string as_json(const games::Report& report, games::Request request);

} // namespace whowins::cli
