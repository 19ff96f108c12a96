#pragma once

#include <span>
#include <string_view>

namespace whowins::bundle {

/// A position to offer to someone who has brought none.
struct Example {
  std::string_view game;
  std::string_view title;
  std::string_view file; ///< Among the embedded files.
  std::string_view start{};
  bool vertex = false;
};

/// The first for each game is its default.
std::span<const Example> examples();

} // namespace whowins::bundle
