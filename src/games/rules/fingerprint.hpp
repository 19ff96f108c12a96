#pragma once

#include "input/graph/graph.hpp"

#include <fmt/core.h>

namespace whowins::rules {

/// A 64-bit hash of a position, which is a sum and so does not depend on the order of the pairs
/// added. It only detects a proof or a checkpoint that was made for another position; no proof
/// relies on it. "Heading" in docs/internals/proof-format.md specifies it.
class Fingerprint {
public:
  explicit Fingerprint(std::uint64_t size) : sum_(size) {}

  void add(Edge pair, std::uint64_t count = 1) {
    const std::uint64_t spread = (pair.code() + 1) * 0x9E3779B97F4A7C15U;
    sum_ += (spread ^ spread >> 32U) * count;
  }
  std::string text() const { return fmt::format("{:016x}", sum_); }

private:
  std::uint64_t sum_;
};

inline std::string fingerprint(const Graph& graph) {
  Fingerprint sum(graph.order);
  for (EdgeId id = 0; const Edge edge : polled(graph.edges))
    sum.add(graph.directed || edge.from < edge.to ? edge : edge.reversed(), graph.count(id++));
  return sum.text();
}

} // namespace whowins::rules
