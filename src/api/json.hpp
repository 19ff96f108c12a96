// Encodes reports as JSON, for every front end.
#pragma once

#include "base/text/json.hpp"

#include <whowins/report.hpp>

namespace whowins::json {

inline constexpr int schema = 1;

/// Returns the JSON object for the report's position, or for `start` if that is given.
text::Json encode(const Report& report, const StartRow* start = nullptr);

} // namespace whowins::json
