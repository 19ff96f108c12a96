#pragma once

#include "graph/input.hpp"
#include "graph/names.hpp"

#include <string>
#include <vector>

namespace whowins::graph {

/// One line of an edge list, in cells.
/// A blank line or a comment has none, and the last is never empty.
struct EdgeRow : text::Row {
  /// Whether it ends in networkx's "{}", which shows that it is an edge.
  bool has_attributes = false;
  /// ' ' also stands for an arrow, and for a line of one word.
  char separator = ' ';
  /// What an arrow between the first two cells says.
  std::optional<bool> directed;

  /// Takes the current line, splitting it at `usual_separator` if it has that.
  void read(Input& input, char usual_separator);

private:
  bool read_arrow(const Input& input, std::string_view content, char punctuation);
};

/// Refuses a cell that is more likely the wreck of some other notation than a vertex's name.
void check_vertex_name(const Input& input, std::string_view name);

/// Remarks on the first two names that differ only in ASCII case, in spaces, or in a final "." or
/// ".0".
void note_lookalikes(const Input& input, const Names& names);

} // namespace whowins::graph
