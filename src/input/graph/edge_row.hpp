#pragma once

#include "input/graph/line_content.hpp"
#include "input/graph/names.hpp"

namespace whowins::graph {

/// One line of an edge list, split into cells. A blank line or a comment has no cells, and the last
/// cell is never empty.
struct EdgeRow : input::TableRow {
  /// Whether the row ends in networkx's attributes, such as "{}", which prove that it is an edge.
  bool has_attributes = false;
  /// If an arrow joins the first two cells, whether it is directed. Arrows are recognised only with
  /// `any_separator`.
  std::optional<bool> directed;
  /// The comment at the end of the line, including its mark.
  std::string_view comment;

  /// Reads the current line, and any further lines that a quoted cell spans.
  void read(text::Lines& input, char separator, std::string_view comments);
  /// Reads `content`, a part of the current line, without looking for comments.
  void read_content(const text::Lines& input, std::string_view content, char separator);

private:
  bool read_arrow(const text::Lines& input, std::string_view content);
};

/// Whether an arrow separates two names. The dash in "Paris - Nord,Lille" belongs to a name.
bool has_arrow(std::string_view content);
/// Whether the line is a horizontal rule of a Markdown or SQL table, or psql's count of the rows.
bool is_table_decoration(std::string_view content);

/// If the name looks like a fragment of some other notation, returns the reason for an error
/// message. Otherwise returns an empty string.
std::string_view flaw_of_name(std::string_view name);

/// Warns of names that usually mark a missing value, such as R's "NA", and of the first two names
/// that differ only in ASCII case, character width, spaces, or a final ".", ";" or ".0".
void note_doubtful_names(const text::Lines& input, const Names& names);

} // namespace whowins::graph
