#pragma once

#include "geography/logarithm.hpp"
#include "geography/small/features.hpp"

namespace whowins::geography {

/// A small graph network that guesses which move wins, and how large each proof will be. It only
/// sets the numbers that a child starts with, so a bad guess costs time and nothing else.
///
/// train/fit.py defines the same network, and writes its weights.
class Guide {
public:
  Guide(const SmallGraph& graph, const Features& features)
      : graph_(graph), order_(std::bit_width(std::bit_cast<std::uint16_t>(graph.present))) {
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
  Numbers after(Vertex target) const {
    const auto log_number = [&](Output size, float log_odds) {
      return 2 + output(target, size) * 3 / 4 + (log_total_odds_ - log_odds) / 3;
    };
    return estimate(log_number(SizeIfWon, log_odds_of_none_),
                    log_number(SizeIfLost, log_odds_[target]));
  }

private:
  static constexpr unsigned width = 16;
  static constexpr unsigned depth = 3;
  /// All are logarithms to base 2. The sizes are those of the position after the move.
  enum Output : std::uint8_t { MoveWins, SizeIfLost, SizeIfWon, NoneWins, outputs };

  /// The state of one vertex, in two halves that fit a register each.
  struct Row {
    using Half = float __attribute__((vector_size(2 * width), aligned(4)));
    Half low;
    Half high;

    float operator[](unsigned index) const {
      return index < width / 2 ? low[index] : high[index - width / 2];
    }
    void add(const Row& other, float factor) {
      low += other.low * factor;
      high += other.high * factor;
    }
    void rectify() {
      low = low > 0 ? low : 0;
      high = high > 0 ? high : 0;
    }
  };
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

  /// Four vertices at a time, so that the additions do not wait for each other.
  template <std::size_t Height, class Input>
  void multiply(Rows& product, const Row& bias, const std::array<Row, Height>& matrix,
                Input input) const {
    for (Vertex first = 0; first < order_; first += 4) {
      std::array<Row, 4> sums{bias, bias, bias, bias};
#pragma GCC unroll 2
      for (unsigned index = 0; index < Height; ++index)
        for (unsigned offset = 0; offset < 4; ++offset)
          sums[offset].add(matrix[index], input(first + offset, index));
      for (unsigned offset = 0; offset < 4; ++offset)
        product[first + offset] = {sums[offset].low, sums[offset].high};
    }
  }

  void read(const Features& features) {
    std::array<std::array<float, lane_count>, feature_count> values;
    for (unsigned index = 0; index < feature_count; ++index)
      for (Vertex vertex = 0; vertex < lane_count; ++vertex)
        values[index][vertex] = static_cast<float>(features[index].of[vertex]) / 4;
    multiply(states_, weights.input_bias, weights.input,
             [&](Vertex vertex, unsigned index) { return values[index][vertex]; });
    for (Vertex vertex = 0; vertex < order_; ++vertex)
      states_[vertex].rectify();
  }

  void mix(const Layer& layer) {
    Row everyone{};
    for (const Vertex vertex : graph_.present)
      everyone.add(states_[vertex], 0.125F);
    Row shared = layer.bias;
    Row from_token{};
#pragma GCC unroll 16
    for (unsigned index = 0; index < width; ++index) {
      shared.add(layer.everyone[index], everyone[index]);
      from_token.add(layer.token[index], states_[graph_.token][index]);
    }
    shared.add(from_token, 1);

    const auto values = std::bit_cast<std::array<std::array<float, width>, lane_count>>(states_);
    const auto state = [&](Vertex vertex, unsigned index) { return values[vertex][index]; };
    Rows changes;
    Rows messages;
    multiply(changes, shared, layer.own, state);
    multiply(messages, Row{}, layer.neighbours, state);
    for (const Vertex vertex : graph_.present) {
      Row change{changes[vertex].low, changes[vertex].high};
      for (const Vertex other : graph_.neighbours[vertex])
        change.add(messages[other], 0.25F);
      change.rectify();
      states_[vertex].add(change, 1);
    }
  }

  float output(Vertex vertex, Output which) const {
    const Row& state = states_[vertex];
    const Row::Half terms =
        state.low * weights.output[which].low + state.high * weights.output[which].high;
    return ((terms[0] + terms[4]) + (terms[1] + terms[5])) +
           ((terms[2] + terms[6]) + (terms[3] + terms[7])) + weights.output_bias[which];
  }

  const SmallGraph& graph_;
  Vertex order_;
  Rows states_{};
  std::array<float, lane_count> log_odds_;
  float log_odds_of_none_;
  float log_total_odds_;
};

} // namespace whowins::geography
