// Detects the layout of an edge list from a sample of its rows: the separator, titles, header and
// columns. "Edge lists" in docs/graph-formats.md gives the rules.
#pragma once

#include "input/graph/edge_columns.hpp"
#include "input/graph/edge_row.hpp"

namespace whowins::graph {

struct EdgeLayout : input::Layout {
  EdgeColumns columns{};
  std::string column_names{};  ///< "source and target", if there is a header.
  std::size_t width = 2;       ///< The number of cells in the header, or in most rows.
  bool spaced_names = false;   ///< Whether names such as "New York" occur.
  bool drops_decimals = false; ///< Whether 2.0 is the vertex 2.
};

/// Reads the first rows, possibly several times. The caller must rewind the input afterwards.
EdgeLayout sniff_edges(text::Lines& input, const ReadOptions& options);

} // namespace whowins::graph
