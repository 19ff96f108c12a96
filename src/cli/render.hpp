#pragma once

#include "games/report.hpp"

namespace whowins::cli {

/// `graph` is the line of a stream that the report is about, if it is about one.
std::string as_text(const games::Report& report, games::Request request,
                    std::string_view graph = {});
std::string as_json(const games::Report& report, games::Request request,
                    std::string_view graph = {});

} // namespace whowins::cli
