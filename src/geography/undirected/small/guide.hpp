// The guide: a small message-passing graph neural network that predicts which move wins, and how
// large each proof will be. "The guide" in docs/internals/search.md describes it.
#pragma once

#include "geography/logarithm.hpp"
#include "geography/undirected/small/features.hpp"
#include "search/ablation.hpp"

namespace whowins::geography {

/// The network only sets a child's initial proof numbers, so a bad prediction costs time and never
/// changes a verdict. bench/train/fit.py defines the same network, and writes its weights.
template <Width Bits>
class Guide {
public:
  [[gnu::always_inline]] Guide(const SmallGraph& graph, const Features<Bits>& features)
      : graph_(graph), order_(std::bit_width(std::bit_cast<std::uint16_t>(graph.present))) {
    if (!ablation::uses("guide"))
      return;
    embed(features);
    for (const Layer& layer : weights.layers)
      apply_layer(layer);
    log_odds_of_none_ = output(graph.token, NoneWins);
    float odds = rough_exp2(log_odds_of_none_);
    for (const Vertex target : graph.moves())
      odds += rough_exp2(log_odds_[target] = output(target, MoveWins));
    log_total_odds_ = rough_log2(odds);
  }

  /// The initial numbers of the child after the move to `target`. Each grows with the predicted
  /// size of its proof, and with the odds against there being one. Both terms are damped, since the
  /// search does better when it trusts them less.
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
  /// The outputs are logarithms to base 2, of odds or of the size of a proof after the move.
  enum Output : std::uint8_t { MoveWins, SizeIfLost, SizeIfWon, NoneWins, outputs };

  /// The hidden state of one vertex, or one row of a matrix of weights.
  using Hidden = Lanes<float, Bits>;
  using HiddenStates = std::array<Hidden, lane_count>;
  using Matrix = std::array<Hidden, width>;

  struct Layer {
    Matrix own;
    Matrix neighbours;
    Matrix pooled;
    Matrix token;
    Hidden bias;
  };
  struct Weights {
    std::array<Hidden, feature_count> input;
    Hidden input_bias;
    std::array<Layer, depth> layers;
    std::array<Hidden, outputs> output;
    std::array<float, outputs> output_bias;
  };
  static const Weights weights;

  /// Computes input * matrix + bias for each vertex. It takes several vertices at a time, so that
  /// the additions into eight registers overlap. Each sum has the same order at every width, and so
  /// the same rounding.
  template <std::size_t Height, class Input>
  [[gnu::always_inline]] void multiply(HiddenStates& product, const Hidden& bias,
                                       const std::array<Hidden, Height>& matrix,
                                       Input input) const {
    constexpr unsigned batch = 8 / Hidden::registers;
    for (Vertex first = 0; first < order_; first += batch) {
      std::array<Hidden, batch> sums;
      for (Hidden& sum : sums)
        sum = bias;
#pragma GCC unroll 2
      for (unsigned index = 0; index < Height; ++index)
        for (unsigned offset = 0; offset < batch; ++offset)
          sums[offset] += matrix[index] * input(first + offset, index);
      for (unsigned offset = 0; offset < batch; ++offset)
        product[first + offset] = sums[offset];
    }
  }

  [[gnu::always_inline]] void embed(const Features<Bits>& features) {
    std::array<std::array<float, lane_count>, feature_count> values;
    for (unsigned index = 0; index < feature_count; ++index)
      for (Vertex vertex = 0; vertex < lane_count; ++vertex)
        values[index][vertex] = static_cast<float>(features[index][vertex]) / 4;
    multiply(states_, weights.input_bias, weights.input,
             [&](Vertex vertex, unsigned index) { return values[index][vertex]; });
    for (Vertex vertex = 0; vertex < order_; ++vertex)
      states_[vertex] = states_[vertex].rectified();
  }

  [[gnu::always_inline]] void apply_layer(const Layer& layer) {
    Hidden pooled{};
    for (const Vertex vertex : graph_.present)
      pooled += states_[vertex] * 0.125F;
    Hidden shared = layer.bias;
    Hidden from_token{};
#pragma GCC unroll 16
    for (unsigned index = 0; index < width; ++index) {
      shared += layer.pooled[index] * pooled[index];
      from_token += layer.token[index] * states_[graph_.token][index];
    }
    shared += from_token;

    const auto state = [&](Vertex vertex, unsigned index) { return states_[vertex][index]; };
    HiddenStates changes;
    HiddenStates messages;
    multiply(changes, shared, layer.own, state);
    multiply(messages, Hidden{}, layer.neighbours, state);
    for (const Vertex vertex : graph_.present) {
      Hidden change = changes[vertex];
      for (const Vertex other : graph_.neighbours[vertex])
        change += messages[other] * 0.25F;
      states_[vertex] += change.rectified();
    }
  }

  float output(Vertex vertex, Output which) const {
    const Hidden terms = states_[vertex] * weights.output[which];
    const auto quarter = [&](unsigned at) {
      return (terms[at] + terms[at + 8]) + (terms[at + 4] + terms[at + 12]);
    };
    return (quarter(0) + quarter(1)) + (quarter(2) + quarter(3)) + weights.output_bias[which];
  }

  const SmallGraph& graph_;
  Vertex order_;
  HiddenStates states_{};
  std::array<float, lane_count> log_odds_;
  float log_odds_of_none_;
  float log_total_odds_;
};

} // namespace whowins::geography
