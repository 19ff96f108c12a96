// Portable SIMD vectors with one lane for each of 16 vertices, built on the vector extensions of
// g++ and clang.
#pragma once

#include "geography/undirected/bit_sets/bit_graph.hpp"
#include "geography/undirected/bit_sets/vector_width.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace whowins::geography {

/// The most vertices of a *small* graph, all of which are processed at once.
inline constexpr unsigned lane_count = 16;
using SmallGraph = BitGraph<lane_count>;
using SmallSet = SmallGraph::Set;

/// Sixteen numbers, split over as many registers as they fill, since g++ turns a vector that is
/// wider than a register into scalar code. Each operation works lane by lane, and exists in SSE2,
/// NEON and WebAssembly.
///
/// No function takes or returns a raw vector by value, because its calling convention depends on
/// the instruction set.
template <class Number, Width Bits>
class Lanes {
  static constexpr unsigned bytes = static_cast<unsigned>(Bits) / 8;
  static constexpr unsigned per_register = bytes / sizeof(Number);

public:
  using Array = std::array<Number, lane_count>;
  static constexpr unsigned registers = lane_count / per_register;

  Lanes() = default;
  explicit Lanes(const Array& numbers) {
    each([&](unsigned at) { std::memcpy(&of_[at], &numbers[at * per_register], bytes); });
  }

  Number operator[](unsigned lane) const {
    Number number;
    std::memcpy(&number, reinterpret_cast<const char*>(of_) + lane * sizeof number, sizeof number);
    return number;
  }

  // The other operand is a `Lanes`, or one number for all lanes. A shift takes only the latter.
#define WHOWINS_LANEWISE(op)                                                                       \
  void operator op##=(const auto& other) {                                                         \
    each([&](unsigned at) { of_[at] = of_[at] op part(other, at); });                              \
  }                                                                                                \
  Lanes operator op(const auto& other) const {                                                     \
    Lanes result;                                                                                  \
    each([&](unsigned at) { result.of_[at] = of_[at] op part(other, at); });                       \
    return result;                                                                                 \
  }
  WHOWINS_LANEWISE(+)
  WHOWINS_LANEWISE(-)
  WHOWINS_LANEWISE(*)
  WHOWINS_LANEWISE(&)
  WHOWINS_LANEWISE(|)
  WHOWINS_LANEWISE(^)
  WHOWINS_LANEWISE(<<)
  WHOWINS_LANEWISE(>>)
#undef WHOWINS_LANEWISE

  // A comparison gives all ones where it holds. It is signed, the only kind that SSE2 has.
  Lanes operator>(std::int16_t bound) const {
    Lanes result;
    each([&](unsigned at) { result.of_[at] = Register(Signed(of_[at]) > bound); });
    return result;
  }
  Lanes operator<(std::int16_t bound) const {
    Lanes result;
    each([&](unsigned at) { result.of_[at] = Register(Signed(of_[at]) < bound); });
    return result;
  }
  Lanes equals(const auto& other) const {
    Lanes result;
    each([&](unsigned at) { result.of_[at] = Register(of_[at] == part(other, at)); });
    return result;
  }

  /// The ReLU: replaces each negative number by zero.
  Lanes rectified() const {
    Lanes result;
    each([&](unsigned at) { result.of_[at] = of_[at] > 0 ? of_[at] : 0; });
    return result;
  }

private:
  using Register [[gnu::vector_size(bytes), gnu::aligned(16)]] = Number;
  using Signed [[gnu::vector_size(bytes)]] = std::int16_t;

  static const Register& part(const Lanes& lanes, unsigned at) { return lanes.of_[at]; }
  /// A scalar is not broadcast until it is used, or g++ would fill a wide register lane by lane.
  static Number part(auto number, unsigned) { return static_cast<Number>(number); }

  static void each(auto step) {
#pragma GCC unroll 4
    for (unsigned at = 0; at < registers; ++at)
      step(at);
  }

  Register of_[registers]; // NOLINT(modernize-avoid-c-arrays): std::array drops the attributes.
};

/// A 16-bit word for each vertex.
template <Width Bits>
using WordLanes = Lanes<std::uint16_t, Bits>;

inline constexpr std::array<std::uint16_t, lane_count> lane_numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                    8, 9, 10, 11, 12, 13, 14, 15};
inline constexpr auto lane_bits = [] {
  auto bits = lane_numbers;
  for (std::uint16_t& bit : bits)
    bit = static_cast<std::uint16_t>(1U << bit);
  return bits;
}();

/// All ones in the lane of each member, and zero in the others.
template <Width Bits>
WordLanes<Bits> mask(SmallSet set) {
  const WordLanes<Bits> bits(lane_bits);
  return (bits & std::bit_cast<std::uint16_t>(set)).equals(bits);
}

template <Width Bits>
WordLanes<Bits> neighbours_in(const SmallGraph& graph) {
  return WordLanes<Bits>(std::bit_cast<typename WordLanes<Bits>::Array>(graph.neighbours));
}

} // namespace whowins::geography
