#pragma once

#include <string_view>

namespace whowins::ablation {

/// Whether a technique is enabled. It is false only in a build with `-DWHOWINS_WITHOUT=technique`,
/// which bench/ablate.py uses to measure what the technique saves. No verdict depends on one.
consteval bool uses(std::string_view technique) {
  // NOLINTNEXTLINE(readability-redundant-string-init): it is empty only by default.
  constexpr std::string_view left_out{
#include "without.inc"
  };
  return technique != left_out;
}

} // namespace whowins::ablation
