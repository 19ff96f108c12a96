#pragma once

#include "input/graph/graph.hpp"

#include <bit>
#include <cstdint>
#include <type_traits>

namespace whowins::geography {

/// A set of vertices below `Capacity`, in one machine word.
template <unsigned Capacity>
class VertexSet {
  using Word = std::conditional_t<Capacity <= 16, std::uint16_t, std::uint64_t>;
  static_assert(Capacity <= 8 * sizeof(Word));

public:
  VertexSet() = default;
  static VertexSet of(Vertex vertex) { return VertexSet(Word{1} << vertex); }

  bool has(Vertex vertex) const { return (word_ >> vertex & 1U) != 0; }
  void add(Vertex vertex) { *this |= of(vertex); }
  void remove(Vertex vertex) { *this -= of(vertex); }
  void flip(Vertex vertex) { *this ^= of(vertex); }

  bool empty() const { return word_ == 0; }
  /// A population count. Compilers turn this pattern into one instruction where the processor has
  /// it, and elsewhere it stays inline, whereas `std::popcount` would be a library call.
  unsigned size() const {
    using Sums = std::conditional_t<Capacity <= 16, std::uint32_t, Word>;
    constexpr Sums ones = ~Sums{0} / 0xFF;
    Sums sums = word_;
    sums -= sums >> 1 & ones * 0x55;
    sums = (sums & ones * 0x33) + (sums >> 2 & ones * 0x33);
    sums = (sums + (sums >> 4)) & ones * 0x0F;
    return static_cast<unsigned>(sums * ones >> (8 * sizeof sums - 8));
  }
  /// The lowest member. The set must not be empty.
  Vertex first() const { return static_cast<Vertex>(std::countr_zero(word_)); }

  friend VertexSet operator&(VertexSet a, VertexSet b) { return VertexSet(a.word_ & b.word_); }
  friend VertexSet operator|(VertexSet a, VertexSet b) { return VertexSet(a.word_ | b.word_); }
  friend VertexSet operator^(VertexSet a, VertexSet b) { return VertexSet(a.word_ ^ b.word_); }
  friend VertexSet operator-(VertexSet a, VertexSet b) { return VertexSet(a.word_ & ~b.word_); }
  VertexSet& operator&=(VertexSet other) { return *this = *this & other; }
  VertexSet& operator|=(VertexSet other) { return *this = *this | other; }
  VertexSet& operator^=(VertexSet other) { return *this = *this ^ other; }
  VertexSet& operator-=(VertexSet other) { return *this = *this - other; }
  bool operator==(const VertexSet&) const = default;

  /// Iterates over a copy of the word, so a loop may change the set that it runs over.
  struct Iterator {
    std::uint64_t rest;

    Vertex operator*() const { return static_cast<Vertex>(std::countr_zero(rest)); }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };
  Iterator begin() const { return {word_}; }
  Iterator end() const { return {0}; }

private:
  explicit VertexSet(std::uint64_t word) : word_(static_cast<Word>(word)) {}

  Word word_ = 0;
};

} // namespace whowins::geography
