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

/// The rule below the header of a Markdown or SQL table, or psql's count of the rows.
bool is_table_decoration(std::string_view content);

/// Refuses a cell that is more likely the wreck of some other notation than a vertex's name.
void check_vertex_name(const Input& input, std::string_view name);

/// Remarks on a name such as R's "NA", and on the first two that differ only in ASCII case, in
/// spaces, or in a final "." or ".0".
void note_doubtful_names(const Input& input, const Names& names);

} // namespace whowins::graph
