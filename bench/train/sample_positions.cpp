// Solves random positions, and writes what the search proved along the way for bench/train/fit.py.
// Usage: sample_positions SEED ROOTS > FILE

#include "games/dance/random_battle.hpp"
#include "geography/undirected/bit_sets/undirected_cursor.hpp"
#include "geography/undirected/small/features.hpp"

#include <cmath>
#include <cstdio>
#include <map>
#include <string>

namespace whowins::geography {
namespace {

/// A decided position, with its vertices numbered from 0. fit.py reads this layout.
struct Sample {
  std::uint8_t order;
  std::uint8_t token;
  std::uint8_t winning_move; ///< `order` in a lost position.
  std::uint8_t log_work;
  std::array<std::uint16_t, lane_count> neighbours;
  /// For the move to each vertex, 1 + log2 of the size of the child's proof. It is negated if the
  /// child is lost, and 0 if the child is undecided.
  std::array<float, lane_count> sizes;
  std::array<std::array<std::uint8_t, feature_count>, lane_count> features;
};

struct Subproof {
  Verdict verdict = Verdict::Unknown;
  float size = 1; ///< The nodes of the proof, counted as a tree.
};

/// Walks the table of a finished search, and writes a random sample of its decided positions.
class SampleWriter {
public:
  SampleWriter(const search::Engine& engine, Random& random) : engine_(engine), random_(random) {}

  Subproof visit(const SmallGraph& position, Verdict verdict, std::uint32_t work) {
    std::vector<Child> children;
    expand_small(position, children);
    if (children.empty() || children.front().numbers.decided())
      return {verdict};
    std::array<Subproof, lane_count> below;
    std::optional<Vertex> best;
    float size = 1;
    for (const Child& child : children) {
      const Subproof proof = below[child.move] = visit(position, child);
      size += proof.size;
      if (proof.verdict == Verdict::Lose && (!best || proof.size < below[*best].size))
        best = child.move;
    }
    if (verdict != (best ? Verdict::Win : Verdict::Lose))
      return {};
    if (random_.below(64U) < work) // Costly positions are rare, and matter most.
      write(position, below, best, work);
    return {verdict, best ? 1 + below[*best].size : size};
  }

private:
  Subproof visit(SmallGraph position, const Child& child) {
    const auto entry = engine_.recall(child.key);
    if (!entry || entry->work < 2)
      return {entry ? entry->numbers.verdict() : Verdict::Unknown};
    const auto [known, is_new] = seen_.try_emplace({child.key.low, child.key.high});
    if (is_new) {
      position.play(child.move);
      position.reduce();
      known->second = visit(position, entry->numbers.verdict(), entry->work);
    }
    return known->second;
  }

  static void write(const SmallGraph& position, const std::array<Subproof, lane_count>& below,
                    std::optional<Vertex> best, std::uint32_t work) {
    Sample sample{};
    std::array<std::uint8_t, lane_count> label{};
    for (const Vertex vertex : position.present)
      label[vertex] = sample.order++;
    sample.token = label[position.token];
    sample.winning_move = best ? label[*best] : sample.order;
    sample.log_work = static_cast<std::uint8_t>(std::bit_width(work) - 1);
    const auto features = features_of(position, NearKernels(position));
    for (const Vertex vertex : position.present) {
      for (const Vertex other : position.neighbours[vertex])
        sample.neighbours[label[vertex]] |= static_cast<std::uint16_t>(1U << label[other]);
      if (const auto [verdict, size] = below[vertex]; verdict != Verdict::Unknown)
        sample.sizes[label[vertex]] =
            (1 + std::log2(size)) * (verdict == Verdict::Lose ? -1.0F : 1.0F);
      for (unsigned index = 0; index < feature_count; ++index)
        sample.features[label[vertex]][index] = static_cast<std::uint8_t>(features[index][vertex]);
    }
    std::fwrite(&sample, sizeof sample, 1, stdout);
  }

  const search::Engine& engine_;
  Random& random_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, Subproof> seen_;
};

/// Returns a position of Dance Battle or, one time in six, a sparser graph of up to 16 vertices.
SmallGraph random_position(Random& random) {
  if (random.chance(5, 6)) {
    const auto moves = random.between<Vertex>(9, 12);
    const auto doubles = random.between<std::size_t>(2, moves - 1);
    const rules::Battle battle =
        rules::random_battle(moves, 2 * doubles + 1 + random.below(2 * moves), doubles, random);
    return {battle.remaining(), *battle.token()};
  }
  Graph graph{random.between<Vertex>(9, lane_count)};
  const auto edges = random.between<std::uint64_t>(25, 50);
  const auto loops_in_five = random.below(3U);
  for (Vertex from = 0; from < graph.order; ++from)
    for (Vertex to = 0; to <= from; ++to)
      if (from == to ? random.chance(loops_in_five, 5)
                     : random.chance(2 * edges, std::uint64_t{graph.order} * (graph.order - 1)))
        graph.edges.push_back({from, to});
  return {graph, 0};
}

void sample(std::uint64_t seed, int roots) {
  Random random(seed);
  for (int round = 0; round < roots; ++round) {
    const SmallGraph root = random_position(random);
    search::Engine engine({.threads = 1});
    const Verdict verdict = engine.solve(UndirectedCursor(root), 300'000).verdict;
    SampleWriter(engine, random)
        .visit(root, verdict, static_cast<std::uint32_t>(engine.statistics().nodes));
  }
}

} // namespace
} // namespace whowins::geography

int main(int argc, char** argv) {
  if (argc != 3) {
    std::fputs("Usage: sample_positions SEED ROOTS > FILE\n", stderr);
    return 2;
  }
  whowins::geography::sample(std::strtoull(argv[1], nullptr, 10), std::atoi(argv[2]));
  return std::fflush(stdout) == 0 ? 0 : 4;
}
