// The colour refinement of bit_sets/relabel.hpp for at most 16 vertices, in vector code that
// refines all of them at once.
#pragma once

#include "geography/undirected/bit_sets/relabel.hpp"
#include "geography/undirected/small/lanes.hpp"
#include "search/ablation.hpp"

namespace whowins::geography {

template <Width Bits>
class SmallRelabelling {
public:
  [[gnu::always_inline]] explicit SmallRelabelling(const SmallGraph& graph)
      : graph_(graph),
        rows_(neighbours_in<Bits>(graph) | (mask<Bits>(graph.looped) & Vector(lane_bits))) {
    const Vector token = mask<Bits>(SmallSet::of(graph.token));
    const Vector absent = mask<Bits>(graph.present) ^ 0xFFFF;

    Vector colour = (token & 0x3D4B) + (mask<Bits>(graph.looped) & 0x51A7) + 0x02C9;
    const int rounds = ablation::uses("relabelling") ? 3 : 0;
    for (int round = 0; round < rounds; ++round) {
      const Vector sum = colour * 3 + sum_over_neighbours(colour);
      colour = (sum ^ sum >> 7) * 0x9E37;
    }

    // The token sorts first and absent vertices last. The old numbers break ties.
    const Vector order =
        (((colour >> 7 | 0x400) & (token ^ 0xFFFF)) | absent >> 5) << 4 | Vector(lane_numbers);
#pragma GCC unroll 16
    for (Vertex vertex = 0; vertex < lane_count; ++vertex)
      label_ -= order > static_cast<std::int16_t>(order[vertex]);
  }

  void list(std::vector<Vertex>& vertices) const {
    vertices.resize(graph_.present.size());
    for (const Vertex vertex : graph_.present)
      vertices[label_[vertex]] = vertex;
  }

  [[gnu::always_inline]] Key key() const {
    // Computes 1 << label as a product with a factor for each bit of the label, since few
    // processors can shift each lane by a different amount.
    const auto factor = [this](unsigned bit) {
      return ((label_ & bit).equals(bit) & ((1U << bit) - 1)) + 1;
    };
    const Vector renamed = sum_over_neighbours(factor(1) * factor(2) * factor(4) * factor(8));
    std::array<std::uint16_t, lane_count> rows;
    for (Vertex vertex = 0; vertex < lane_count; ++vertex)
      rows[label_[vertex]] = renamed[vertex];
    return hash(std::as_bytes(std::span(rows)), lane_count);
  }

private:
  using Vector = WordLanes<Bits>;

  [[gnu::always_inline]] Vector sum_over_neighbours(const Vector& values) const {
    Vector sum{};
#pragma GCC unroll 16
    for (Vertex vertex = 0; vertex < lane_count; ++vertex)
      sum += (rows_ << (15 - vertex) < 0) & values[vertex];
    return sum;
  }

  const SmallGraph& graph_;
  Vector rows_; ///< The adjacency matrix, with the loops on its diagonal.
  Vector label_{};
};

template <>
class Relabelling<lane_count> : public SmallRelabelling<Width::Narrow> {
public:
  using SmallRelabelling::SmallRelabelling;
};

} // namespace whowins::geography
