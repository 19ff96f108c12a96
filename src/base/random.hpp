#pragma once

#include "base/hash_tables.hpp"

#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace whowins {

/// A generator that gives the same numbers from the same seed on every platform. The standard
/// specifies the output of its engines, but not that of its distributions or of `std::shuffle`.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// A number in [0, bound). The bound must be positive.
  template <class Integer>
  Integer below(Integer bound) {
    return static_cast<Integer>(engine_() % static_cast<std::uint64_t>(bound));
  }

  template <class Integer>
  Integer between(Integer least, Integer most) {
    return least + below<Integer>(most - least + 1);
  }

  bool chance(std::uint64_t times, std::uint64_t out_of) { return below(out_of) < times; }

  template <class Item>
  void shuffle(std::span<Item> items) {
    for (std::size_t left = items.size(); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

  /// `count` distinct numbers below `bound`, in random order, by Floyd's sampling.
  std::vector<std::uint64_t> sample(std::uint64_t bound, std::uint64_t count) {
    HashSet<std::uint64_t> taken;
    taken.reserve(static_cast<std::size_t>(count));
    std::vector<std::uint64_t> numbers;
    for (std::uint64_t top = bound - count; top < bound; ++top) {
      const std::uint64_t pick = below(top + 1);
      taken.insert(numbers.emplace_back(taken.contains(pick) ? top : pick));
    }
    shuffle(std::span(numbers));
    return numbers;
  }

private:
  std::mt19937_64 engine_;
};

} // namespace whowins
