#pragma once

#include "search/cursor.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace whowins::geography {

// A float's bits, read as an integer, are a piecewise linear logarithm. That is accurate enough for
// heuristics and, unlike the C library's functions, gives the same node counts on every platform.

inline float rough_log2(float value) {
  return static_cast<float>(std::bit_cast<std::int32_t>(value)) * 0x1p-23F - 127;
}

inline float rough_exp2(float power) {
  return std::bit_cast<float>(
      static_cast<std::int32_t>((std::clamp(power, -60.0F, 60.0F) + 127) * 0x1p23F));
}

/// The initial proof numbers of an undecided position, from their base-2 logarithms.
inline ProofNumbers estimate(float log_proof, float log_disproof) {
  const auto number = [](float power) {
    return static_cast<std::uint32_t>(rough_exp2(std::clamp(power, 0.0F, 26.0F)));
  };
  return {number(log_proof), number(log_disproof)};
}

} // namespace whowins::geography
