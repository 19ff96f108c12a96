#pragma once

#include <span>
#include <string_view>

namespace whowins::serve {

struct Asset {
  const char* route; ///< A regular expression.
  const char* type;
  std::string_view content;
};

/// The files that the build bundles from web/.
std::span<const Asset> page();

} // namespace whowins::serve
