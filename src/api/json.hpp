// The one encoder of results.
#pragma once

#include "base/text/json.hpp"

#include <whowins/report.hpp>

namespace whowins::json {

inline constexpr int schema = 1;

/// The object for a report on one position, or for one of its starts.
text::Json encode(const Report& report, const StartRow* start = nullptr);

} // namespace whowins::json
