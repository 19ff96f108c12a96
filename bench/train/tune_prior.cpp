// Fits the weights of src/geography/undirected/linear_prior.hpp to random regular graphs, by an
// evolution strategy whose cost is the logarithm of the nodes searched.
// Usage: tune_prior DEGREE ORDER ROUNDS
#include "geography/undirected/bit_sets/undirected_cursor.hpp"
#include "geography/undirected/lists/list_cursor.hpp"

#include <cmath>
#include <iomanip>
#include <iostream>
#include <random>
#include <set>

namespace {

using namespace whowins;
using geography::LinearPrior;

Graph random_regular(Vertex degree, Vertex order, std::mt19937& random) {
  std::vector<Vertex> ends(std::size_t{degree} * order);
  for (Vertex end = 0; end < ends.size(); ++end)
    ends[end] = end / degree;
  for (;;) {
    std::ranges::shuffle(ends, random);
    Graph graph{order};
    std::set<std::uint64_t> seen;
    for (std::size_t end = 0; end < ends.size(); end += 2)
      if (const Edge edge{ends[end], ends[end + 1]};
          !edge.is_loop() && seen.insert(edge.unordered_code()).second)
        graph.edges.push_back(edge);
    if (2 * graph.edges.size() == ends.size())
      return graph;
  }
}

float cost_of(const Graph& graph, const LinearPrior::Weights& weights) {
  search::Engine engine({.memory = 1U << 28U, .threads = 1, .nodes = 1'000'000});
  if (graph.order > 64)
    engine.solve(geography::ListCursor(graph, 0, weights));
  else
    engine.solve(geography::UndirectedCursor(geography::MediumGraph(graph, 0), weights));
  return std::log2(static_cast<float>(engine.nodes()));
}

LinearPrior::Weights moved(LinearPrior::Weights weights, const LinearPrior::Weights& direction,
                           float distance) {
  for (std::size_t row = 0; row < weights.size(); ++row)
    for (std::size_t feature = 0; feature < LinearPrior::features; ++feature)
      weights[row][feature] += distance * direction[row][feature];
  return weights;
}

} // namespace

int main(int argc, char** argv) {
  if (argc != 4)
    return 2;
  const auto degree = static_cast<Vertex>(std::atoi(argv[1]));
  const auto order = static_cast<Vertex>(std::atoi(argv[2]));
  const int rounds = std::atoi(argv[3]);
  std::mt19937 random(1);
  std::normal_distribution<float> normal;
  LinearPrior::Weights weights = order > 64 ? geography::list_weights : geography::bit_set_weights;
  for (int round = 0; round < rounds; ++round) {
    // Changing both numbers alike affects which positions look small. Changing them in opposite
    // directions affects who seems to win.
    LinearPrior::Weights direction{};
    for (std::size_t feature = 0; feature < LinearPrior::features; ++feature) {
      const float size = normal(random);
      const float favour = normal(random) / (feature == LinearPrior::Bias ? 1.F : 2.F);
      direction[0][feature] = size - favour;
      direction[1][feature] = size + favour;
    }
    constexpr float spread = 0.2F;
    const Graph graph = random_regular(degree, order, random);
    const float slope = cost_of(graph, moved(weights, direction, spread)) -
                        cost_of(graph, moved(weights, direction, -spread));
    const float rate = 0.012F * static_cast<float>(rounds - round) / static_cast<float>(rounds);
    weights = moved(weights, direction, -rate * std::clamp(slope, -2.F, 2.F));
  }
  std::cout << std::fixed << std::setprecision(2);
  for (const auto& row : weights)
    for (std::size_t feature = 0; feature < row.size(); ++feature)
      std::cout << row[feature] << (feature + 1 < row.size() ? "F, " : "F\n");
}
