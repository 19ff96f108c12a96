#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace whowins::rules {

/// The same numbers from the same seed on every platform. The standard fixes the engine's output,
/// but not that of its distributions.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// In [0, bound), for a positive bound.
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

private:
  std::mt19937_64 engine_;
};

} // namespace whowins::rules
