#pragma once

#include "input/graph/input.hpp"
#include "input/graph/names.hpp"

namespace whowins::graph {

/// One line of an edge list, in cells. A blank line or a comment has none, and the last is never
/// empty.
struct EdgeRow : input::TableRow {
  /// Whether it ends in networkx's "{}", which shows that it is an edge.
  bool has_attributes = false;
  /// What an arrow between the first two cells says. Only `any_separator` allows one.
  std::optional<bool> directed;
  /// The rest of the line, from the mark on.
  std::string_view comment;

  /// Takes the current line, and those that a quoted cell runs on into.
  void read(Input& input, char separator, std::string_view comments);
  /// Takes a part of the current line, in which nothing is a comment.
  void read_content(const Input& input, std::string_view content, char separator);

private:
  bool read_arrow(const Input& input, std::string_view content);
};

/// Whether an arrow parts two names, and is not within one as in "Paris - Nord,Lille".
bool has_arrow(std::string_view content);
/// The rule below the header of a Markdown or SQL table, or psql's count of the rows.
bool is_table_decoration(std::string_view content);

/// Why a cell is more likely the wreck of some other notation than a vertex's name, or nothing.
std::string_view flaw_of_name(std::string_view name);

/// Remarks on a name such as R's "NA", and on the first two that differ only in ASCII case, in
/// spaces, or in a final ".", ";" or ".0".
void note_doubtful_names(const Input& input, const Names& names);

} // namespace whowins::graph
