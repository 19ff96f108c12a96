#pragma once

#include "graph/edge_row.hpp"
#include "graph/reader.hpp"

namespace whowins::graph {

/// Where the data of an edge list starts and how it is laid out, judged from its first rows.
struct EdgeLayout {
  std::size_t first_line = 0;        ///< Rows above it are titles or the header.
  std::vector<std::string> header{}; ///< Empty if there is none.
  char separator = ' ';
  bool spaced_names = false; ///< Whether names such as "New York" occur.
  std::size_t from_column = 0;
  std::size_t to_column = 1;
  std::size_t third_column = 2;       ///< The first that holds anything else.
  std::size_t type_column = SIZE_MAX; ///< It says whether an edge is directed, as Gephi's does.
  /// What the header says of the other columns.
  std::optional<ReadOptions::ThirdColumn> stated_third{};
  bool drops_decimals = false; ///< Whether 2.0 is the vertex 2.
};

/// Looks ahead, and leaves the input to be rewound.
EdgeLayout survey_edges(Input& input);

} // namespace whowins::graph
