#pragma once

#include "input/graph/edge_layout.hpp"

#include <fmt/core.h>

namespace whowins::graph {

/// A comment mark with no space after it may instead start a name, as in "#cats,#dogs". Unless the
/// user has said what starts a comment, this class rejects a comment that could hide an edge.
class AmbiguousComments {
public:
  AmbiguousComments(const text::Lines& input, const EdgeLayout& layout)
      : input_(input), layout_(layout) {}

  /// Checks the current line, which was read as `row`, by reading it again with no comment. A line
  /// that was skipped whole is left for `finish` to judge.
  void check(const EdgeRow& row) {
    const std::size_t after_mark = row.comment.find_first_not_of("#%/");
    if (after_mark == row.comment.npos || text::space_length(row.comment.substr(after_mark)) > 0)
      return;
    try {
      whole_line_.read_content(input_, input_.text(), layout_.separator);
    } catch (const InputError&) {
      return;
    }
    const auto [from, to] = layout_.columns.ends;
    if (whole_line_.cells.size() > layout_.width || whole_line_.cell(to).empty() ||
        (whole_line_.cell(from) == row.cell(from) && whole_line_.cell(to) == row.cell(to)))
      return;
    // Tables and networkx's lists are written by programs, which put no comments among the rows.
    const bool is_table = whole_line_.has_attributes ||
                          (layout_.separator != ' ' && layout_.separator != input::any_separator);
    if (!row.cells.empty() && (is_table || row.cells.size() == 1))
      refuse(input_.number());
    if (row.cells.empty())
      skipped_.push_back(
          {input_.number(), is_table, whole_line_.cells[0],
           whole_line_.cells[0].substr(std::min(after_mark, whole_line_.cells[0].size())),
           whole_line_.cells[to]});
  }

  /// Judges the skipped lines, now that all the graph's names are known. If a line starts with a
  /// known name after its mark, it is probably an edge that was commented out.
  void finish(const Names& names) const {
    for (const auto& [line, is_table, marked, unmarked, other] : skipped_) {
      if (names.size() == 0 || names.find(marked) ||
          (is_table && !names.find(unmarked) && (line > layout_.top || names.find(other))))
        refuse(line);
    }
    if (const auto row = std::ranges::find_if(skipped_, &SkippedLine::is_table);
        row != skipped_.end())
      input_.note({row->line}, "skipped this line as a comment; if it is an edge, give " +
                                   input_.option("comments", "none"));
  }

private:
  struct SkippedLine {
    std::size_t line;
    bool is_table;
    std::string marked;   ///< The first cell, with its mark.
    std::string unmarked; ///< The first cell, without its mark.
    std::string other;    ///< The other end of the possible edge.
  };

  [[noreturn]] void refuse(std::size_t line) const {
    input_.fail({line},
                fmt::format("a mark here may start a name or a comment: give {} if it is a "
                            "name, or {} if it is a comment",
                            input_.option("comments", "none"), input_.option("comments", "MARK")));
  }

  const text::Lines& input_;
  const EdgeLayout& layout_;
  EdgeRow whole_line_;
  std::vector<SkippedLine> skipped_;
};

} // namespace whowins::graph
