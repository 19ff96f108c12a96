#pragma once

#include "input/graph/edge_columns.hpp"
#include "input/graph/edge_row.hpp"

namespace whowins::graph {

struct EdgeLayout : input::Layout {
  EdgeColumns columns{};
  std::string column_names{};  ///< "source and target", if there is a header.
  std::size_t width = 2;       ///< The cells of most rows.
  bool spaced_names = false;   ///< Whether names such as "New York" occur.
  bool drops_decimals = false; ///< Whether 2.0 is the vertex 2.
};

/// Judges by the first rows, and leaves the input to be rewound. docs/graph-formats.md has the
/// rules.
EdgeLayout sniff_edges(Input& input, const ReadOptions& options);

} // namespace whowins::graph
