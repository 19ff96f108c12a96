#pragma once

#include "input/graph/edge_layout.hpp"

#include <fmt/core.h>

namespace whowins::graph {

/// A mark with no space after it may start a name, as in "#cats,#dogs". Where the user has not said
/// what starts a comment, this refuses a comment that could hide an edge.
class CommentDoubts {
public:
  CommentDoubts(const Input& input, const EdgeLayout& layout) : input_(input), layout_(layout) {}

  /// Of the current line, which was read as `row`.
  void weigh(const EdgeRow& row) {
    const std::size_t after_mark = row.comment.find_first_not_of("#%/");
    if (after_mark == row.comment.npos || text::space_length(row.comment.substr(after_mark)) > 0)
      return;
    try {
      whole_.read_content(input_, input_.text(), layout_.separator);
    } catch (const InputError&) {
      return;
    }
    const auto [from, to] = layout_.columns.ends;
    if (whole_.cells.size() > layout_.width || whole_.cell(to).empty() ||
        (whole_.cell(from) == row.cell(from) && whole_.cell(to) == row.cell(to)))
      return;
    // Programs write these, and write no comments among their rows.
    const bool is_table = whole_.has_attributes ||
                          (layout_.separator != ' ' && layout_.separator != input::any_separator);
    if (!row.cells.empty() && (is_table || row.cells.size() == 1))
      refuse(input_.number());
    if (row.cells.empty())
      rows_.push_back({input_.number(), is_table, whole_.cells[0],
                       whole_.cells[0].substr(std::min(after_mark, whole_.cells[0].size())),
                       whole_.cells[to]});
  }

  /// With all the names of the graph. An edge that was commented out starts with one of them.
  void settle(const Names& names) const {
    for (const auto& [line, is_table, marked, unmarked, other] : rows_) {
      if (names.size() == 0 || names.find(marked) ||
          (is_table && !names.find(unmarked) && (line > layout_.top || names.find(other))))
        refuse(line);
    }
    if (const auto row = std::ranges::find_if(rows_, &Commented::is_table); row != rows_.end())
      input_.note({row->line}, "skipped this line as a comment; if it is an edge, give " +
                                   input_.option("comments", "none"));
  }

private:
  struct Commented {
    std::size_t line;
    bool is_table;
    std::string marked;
    std::string unmarked;
    std::string other;
  };

  [[noreturn]] void refuse(std::size_t line) const {
    input_.fail({line}, fmt::format("a mark here may start a name or a comment: give {} if it is a "
                                    "name, or else give that option the mark",
                                    input_.option("comments", "none")));
  }

  const Input& input_;
  const EdgeLayout& layout_;
  EdgeRow whole_;
  std::vector<Commented> rows_;
};

} // namespace whowins::graph
