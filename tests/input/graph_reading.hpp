// What the tests of the graph reader share.
#pragma once

#include "input/graph/reader.hpp"
#include "support/fixtures.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace whowins::testing {

using graph::Format;
using graph::ReadOptions;

/// The result of reading a text. `graphs` has each graph as "order: a-b c>d", with its edges
/// sorted, or else the error message.
struct GraphReading {
  std::string graphs;
  std::string notes;

  explicit GraphReading(std::string content, const ReadOptions& options = {}) {
    text::Lines lines(text::Source::from_string("in", std::move(content)),
                      [this](const std::string& note) { notes += note + '\n'; });
    try {
      graph::Reader reader(lines, options);
      if (!reader.is_stream())
        describe(reader.read());
      while (const auto encoded = reader.is_stream() ? reader.next() : std::nullopt)
        describe(reader.decode(*encoded));
    } catch (const InputError& error) {
      graphs = error.what();
    }
  }

  void describe(const graph::NamedGraph& named) {
    EXPECT_EQ(named.names.size(), named.graph.order);
    std::vector<std::string> edges;
    for (EdgeId id = 0; const Edge edge : named.graph.edges) {
      const std::string from = named.names[edge.from];
      const std::string to = named.names[edge.to];
      edges.insert(edges.end(), named.graph.count(id++),
                   named.graph.directed
                       ? fmt::format(" {}>{}", from, to)
                       : fmt::format(" {}-{}", std::min(from, to), std::max(from, to)));
    }
    std::ranges::sort(edges);
    graphs += fmt::format("{}{}:", graphs.empty() ? "" : "\n", named.graph.order);
    for (const std::string& edge : edges)
      graphs += edge;
  }
};

struct GraphCase {
  std::string content;
  std::string expected; ///< The graph, or the start of the error message.
  ReadOptions options{};
};

inline void expect_graphs(std::initializer_list<GraphCase> cases) {
  for (const auto& [content, expected, options] : cases) {
    const std::string found = GraphReading(content, options).graphs;
    EXPECT_EQ(expected.starts_with("in:") ? found.substr(0, expected.size()) : found, expected)
        << content.substr(0, 200) << "\ngave " << found;
  }
}

inline const ReadOptions as_directed{.direction = ReadOptions::Direction::Directed};
inline const ReadOptions as_arcs{.direction = ReadOptions::Direction::Arcs};
inline const ReadOptions with_weights{.third_column = ReadOptions::ThirdColumn::Weight};
inline const ReadOptions with_counts{.third_column = ReadOptions::ThirdColumn::Count};

} // namespace whowins::testing
