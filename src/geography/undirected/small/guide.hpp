#pragma once

#include "geography/logarithm.hpp"
#include "geography/undirected/small/features.hpp"
#include "search/ablation.hpp"

namespace whowins::geography {

/// A small graph network that guesses which move wins, and how large each proof will be. It only
/// sets the numbers that a child starts with, so a bad guess costs time and nothing else.
///
/// bench/train/fit.py defines the same network, and writes its weights.
template <Width Bits>
class Guide {
public:
  [[gnu::always_inline]] Guide(const SmallGraph& graph, const Features<Bits>& features)
      : graph_(graph), order_(std::bit_width(std::bit_cast<std::uint16_t>(graph.present))) {
    if (!ablation::uses("guide"))
      return;
    read(features);
    for (const Layer& layer : weights.layers)
      mix(layer);
    log_odds_of_none_ = output(graph.token, NoneWins);
    float odds = rough_exp2(log_odds_of_none_);
    for (const Vertex target : graph.moves())
      odds += rough_exp2(log_odds_[target] = output(target, MoveWins));
    log_total_odds_ = rough_log2(odds);
  }

  /// Each number grows with the size of its proof, and with the odds against there being one. Both
  /// are damped, since the search does better when it trusts them less.
  ProofNumbers after(Vertex target) const {
    const auto log_number = [&](Output size, float log_odds) {
      return 2 + output(target, size) * 3 / 4 + (log_total_odds_ - log_odds) / 3;
    };
    return estimate(log_number(SizeIfWon, log_odds_of_none_),
                    log_number(SizeIfLost, log_odds_[target]));
  }

private:
  static constexpr unsigned width = lane_count;
  static constexpr unsigned depth = 3;
  /// All are logarithms to base 2. The sizes are those of the position after the move.
  enum Output : std::uint8_t { MoveWins, SizeIfLost, SizeIfWon, NoneWins, outputs };

  /// The state of one vertex.
  using Row = Lanes<float, Bits>;
  using Rows = std::array<Row, lane_count>;
  using Matrix = std::array<Row, width>;

  struct Layer {
    Matrix own;
    Matrix neighbours;
    Matrix everyone;
    Matrix token;
    Row bias;
  };
  struct Weights {
    std::array<Row, feature_count> input;
    Row input_bias;
    std::array<Layer, depth> layers;
    std::array<Row, outputs> output;
    std::array<float, outputs> output_bias;
  };
  static const Weights weights;

  /// Several vertices at a time, so that the additions into eight registers overlap. Each sum has
  /// the same order at every width, and so the same rounding.
  template <std::size_t Height, class Input>
  [[gnu::always_inline]] void multiply(Rows& product, const Row& bias,
                                       const std::array<Row, Height>& matrix, Input input) const {
    constexpr unsigned batch = 8 / Row::registers;
    for (Vertex first = 0; first < order_; first += batch) {
      std::array<Row, batch> sums;
      for (Row& sum : sums)
        sum = bias;
#pragma GCC unroll 2
      for (unsigned index = 0; index < Height; ++index)
        for (unsigned offset = 0; offset < batch; ++offset)
          sums[offset] += matrix[index] * input(first + offset, index);
      for (unsigned offset = 0; offset < batch; ++offset)
        product[first + offset] = sums[offset];
    }
  }

  [[gnu::always_inline]] void read(const Features<Bits>& features) {
    std::array<std::array<float, lane_count>, feature_count> values;
    for (unsigned index = 0; index < feature_count; ++index)
      for (Vertex vertex = 0; vertex < lane_count; ++vertex)
        values[index][vertex] = static_cast<float>(features[index][vertex]) / 4;
    multiply(states_, weights.input_bias, weights.input,
             [&](Vertex vertex, unsigned index) { return values[index][vertex]; });
    for (Vertex vertex = 0; vertex < order_; ++vertex)
      states_[vertex] = states_[vertex].rectified();
  }

  [[gnu::always_inline]] void mix(const Layer& layer) {
    Row everyone{};
    for (const Vertex vertex : graph_.present)
      everyone += states_[vertex] * 0.125F;
    Row shared = layer.bias;
    Row from_token{};
#pragma GCC unroll 16
    for (unsigned index = 0; index < width; ++index) {
      shared += layer.everyone[index] * everyone[index];
      from_token += layer.token[index] * states_[graph_.token][index];
    }
    shared += from_token;

    const auto state = [&](Vertex vertex, unsigned index) { return states_[vertex][index]; };
    Rows changes;
    Rows messages;
    multiply(changes, shared, layer.own, state);
    multiply(messages, Row{}, layer.neighbours, state);
    for (const Vertex vertex : graph_.present) {
      Row change = changes[vertex];
      for (const Vertex other : graph_.neighbours[vertex])
        change += messages[other] * 0.25F;
      states_[vertex] += change.rectified();
    }
  }

  float output(Vertex vertex, Output which) const {
    const Row terms = states_[vertex] * weights.output[which];
    const auto quarter = [&](unsigned at) {
      return (terms[at] + terms[at + 8]) + (terms[at + 4] + terms[at + 12]);
    };
    return (quarter(0) + quarter(1)) + (quarter(2) + quarter(3)) + weights.output_bias[which];
  }

  const SmallGraph& graph_;
  Vertex order_;
  Rows states_{};
  std::array<float, lane_count> log_odds_;
  float log_odds_of_none_;
  float log_total_odds_;
};

} // namespace whowins::geography
