#pragma once

#include "games/report.hpp"

namespace whowins::cli {

void print_text(const games::Report& report);
void print_json(const games::Report& report, games::Request request);

} // namespace whowins::cli
