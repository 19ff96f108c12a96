#pragma once

#include "graph/graph.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace whowins::geography {

/// A set of vertices below `Capacity`, in as few machine words as hold it.
template <unsigned Capacity>
class VertexSet {
  using Word = std::conditional_t<Capacity <= 16, std::uint16_t, std::uint64_t>;
  static constexpr unsigned word_bits = 8 * sizeof(Word);
  static constexpr unsigned word_count = (Capacity + word_bits - 1) / word_bits;

public:
  static VertexSet of(Vertex vertex) {
    VertexSet set;
    set.flip(vertex);
    return set;
  }

  bool has(Vertex vertex) const { return (words_[word_of(vertex)] & bit_of(vertex)) != 0; }
  void add(Vertex vertex) { words_[word_of(vertex)] |= bit_of(vertex); }
  void remove(Vertex vertex) { words_[word_of(vertex)] &= static_cast<Word>(~bit_of(vertex)); }
  void flip(Vertex vertex) { words_[word_of(vertex)] ^= bit_of(vertex); }

  bool empty() const {
    Word any = 0;
    for (const Word word : words_)
      any |= word;
    return any == 0;
  }

  unsigned size() const {
    int count = 0;
    for (const Word word : words_)
      count += std::popcount(word);
    return static_cast<unsigned>(count);
  }

  /// Needs a member.
  Vertex first() const {
    unsigned index = 0;
    while (index + 1 < word_count && words_[index] == 0)
      ++index;
    return index * word_bits + static_cast<unsigned>(std::countr_zero(words_[index]));
  }

  friend VertexSet operator&(VertexSet a, const VertexSet& b) { return a &= b; }
  friend VertexSet operator|(VertexSet a, const VertexSet& b) { return a |= b; }
  friend VertexSet operator^(VertexSet a, const VertexSet& b) { return a ^= b; }
  friend VertexSet operator-(VertexSet a, const VertexSet& b) { return a -= b; }
  VertexSet& operator&=(const VertexSet& other) {
    return combine(other, [](Word a, Word b) { return a & b; });
  }
  VertexSet& operator|=(const VertexSet& other) {
    return combine(other, [](Word a, Word b) { return a | b; });
  }
  VertexSet& operator^=(const VertexSet& other) {
    return combine(other, [](Word a, Word b) { return a ^ b; });
  }
  VertexSet& operator-=(const VertexSet& other) {
    return combine(other, [](Word a, Word b) { return a & ~b; });
  }
  friend bool operator==(const VertexSet& a, const VertexSet& b) { return (a ^ b).empty(); }

  /// Walks a copy, so a loop may change the set that it runs over.
  class Iterator;
  struct End {};
  Iterator begin() const { return Iterator(*this); }
  End end() const { return {}; }

private:
  static unsigned word_of(Vertex vertex) { return word_count == 1 ? 0 : vertex / word_bits; }
  static Word bit_of(Vertex vertex) { return static_cast<Word>(Word{1} << vertex % word_bits); }

  template <class Operation>
  VertexSet& combine(const VertexSet& other, Operation operation) {
    for (unsigned index = 0; index < word_count; ++index)
      words_[index] = static_cast<Word>(operation(words_[index], other.words_[index]));
    return *this;
  }

  std::array<Word, word_count> words_{};
};

template <unsigned Capacity>
class VertexSet<Capacity>::Iterator {
public:
  explicit Iterator(const VertexSet& set) : words_(set.words_), word_(words_[0]) { skip_empty(); }

  Vertex operator*() const {
    return index_ * word_bits + static_cast<unsigned>(std::countr_zero(word_));
  }
  void operator++() {
    word_ &= word_ - 1;
    skip_empty();
  }
  bool operator==(End /*end*/) const { return word_ == 0; }

private:
  void skip_empty() {
    if constexpr (word_count > 1)
      while (word_ == 0 && index_ + 1 < word_count)
        word_ = words_[++index_];
  }

  std::array<Word, word_count> words_;
  std::uint64_t word_;
  unsigned index_ = 0;
};

/// Calls `use` with the least of the capacities that holds `order` vertices, as a constant.
/// The last one must hold them.
template <unsigned Capacity, unsigned... Larger, class Use>
auto with_capacity(Vertex order, Use use) {
  if constexpr (sizeof...(Larger) > 0)
    if (order > Capacity)
      return with_capacity<Larger...>(order, use);
  return use(std::integral_constant<unsigned, Capacity>{});
}

} // namespace whowins::geography
