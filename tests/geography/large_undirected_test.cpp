// Undirected edge geography on graphs too large for minimax, so the proof checker is the oracle.
#include "base/random.hpp"

#include <whowins/session.hpp>

#include <gtest/gtest.h>

#include <set>

namespace whowins::testing {
namespace {

Report ask_and_check(const EdgeList& graph) {
  Position position("geography", graph);
  Session session({.threads = 1});
  Report report = session.ask(position);
  const Proof proof = session.prove(position);
  const Checked checked = check(Input::text(*proof.input), Input::text(proof.text));
  EXPECT_EQ(checked.result, report.text()) << checked.message;
  return report;
}

TEST(LargeUndirected, SearchesOfSparseGraphsWithLoopsAndTwinsAreProved) {
  Random random(1);
  std::set<std::pair<bool, std::string>> searched;
  for (int round = 0; round < 300; ++round) {
    const std::uint32_t ring = random.between(17, 130);
    EdgeList graph{ring};
    for (std::uint32_t vertex = 0; vertex < ring; ++vertex)
      graph.edges.emplace_back(vertex, (vertex + 1) % ring);
    for (int chord = 0; chord < 14; ++chord) {
      const std::uint32_t from = random.below(ring);
      graph.edges.emplace_back(from, random.below(5) == 0 ? from : random.below(ring));
    }
    const std::uint32_t far = random.below(ring);
    for (int twins = round % 2 * 5; twins > 0; --twins, ++graph.order)
      graph.edges.insert(graph.edges.end(),
                         {{0, graph.order}, {far, graph.order}, {graph.order, graph.order}});
    if (const Report report = ask_and_check(graph); report.method == "search")
      searched.emplace(graph.order > 64, report.text());
  }
  EXPECT_EQ(searched.size(), 4);
}

TEST(LargeUndirected, KernelsAreFoundAtAnySize) {
  for (const std::uint32_t side : {9U, 17U, 41U}) {
    EdgeList torus{side * side};
    for (std::uint32_t cell = 0; cell < torus.order; ++cell)
      torus.edges.insert(torus.edges.end(), {{cell, (cell + side) % torus.order},
                                             {cell, cell - cell % side + (cell + 1) % side}});
    const Report report = ask_and_check(torus);
    EXPECT_EQ(report.verdict, Verdict::Lose);
    EXPECT_EQ(report.kernel.size(), side);
  }
  for (const std::uint32_t order : {65U, 257U}) {
    EdgeList complete{order};
    for (std::uint32_t from = 0; from < order; ++from)
      for (std::uint32_t to = 0; to < from; ++to)
        complete.edges.emplace_back(from, to);
    EXPECT_EQ(ask_and_check(complete).kernel.size(), 2);
  }
}

} // namespace
} // namespace whowins::testing
