#pragma once

#include "geography/bit_graph.hpp"

#include <bit>
#include <cstdint>

namespace whowins::geography {

/// Sixteen vertices fit one vector register, so the code for graphs this small treats all of their
/// vertices at once.
inline constexpr unsigned lane_count = 16;
using SmallGraph = BitGraph<lane_count>;
using SmallSet = SmallGraph::Set;

/// A number for each vertex. The wrapper keeps bare vectors, whose calling convention depends on
/// the instruction set, out of signatures.
struct Lanes {
  using Vector = std::uint16_t __attribute__((vector_size(2 * lane_count), aligned(2)));
  static constexpr Vector vertices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  static constexpr Vector bits = 1 << vertices;

  Vector of{};

  /// All ones for each member.
  static Lanes mask(SmallSet set) {
    return {Vector((std::bit_cast<std::uint16_t>(set) & bits) == bits)};
  }
};

} // namespace whowins::geography
