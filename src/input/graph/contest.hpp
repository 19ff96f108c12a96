#pragma once

#include "input/graph/assembly.hpp"

#include <utility>

namespace whowins::graph {

/// The first row of an edge list, which may be an edge or a contest's heading "n m", the numbers of
/// vertices and edges. Collects the evidence for each reading from the rows below.
class ContestHeading {
public:
  ContestHeading(std::uint64_t vertices, std::uint64_t edges, std::size_t line, bool has_third,
                 bool follows_one)
      : vertices_(vertices), edges_(edges), line_(line), has_third_(has_third),
        follows_one_(follows_one) {}

  /// Called for every edge. The first is the heading itself, whose n has become vertex 0.
  void count_row(Edge edge) {
    if (!std::exchange(has_begun_, true))
      return;
    ends_in_zeros_ = edge.is_loop() && last_number_ == 0;
    // networkx starts with all the edges of its first vertex, and writes that vertex first in each.
    if (++rows_ == 1)
      may_be_networkx_ = all_from_first_ = edge.from == 0;
    all_from_first_ &= edge.from == 0;
    may_be_networkx_ &= all_from_first_ || (edge.from != 0 && edge.to != 0);
  }
  void see_vertex(std::uint64_t number, std::size_t line) {
    has_zero_ |= number == 0;
    last_number_ = number;
    if (greatest_line_ == 0 || number > greatest_) {
      greatest_ = number;
      greatest_line_ = line;
    }
  }

  /// Whether the row is a heading rather than an edge. Reports a guess in a note, and fails if both
  /// readings are plausible.
  bool is_likely(const text::Lines& input) const;
  /// Turns a `list` that was read as named vertices, with the heading as its first edge, into the
  /// graph that the heading describes. Fails if the list does not match the counts.
  void apply(const text::Lines& input, NamedGraph& list) const;

private:
  std::uint64_t first_number() const { return has_zero_ ? 0 : 1; }
  bool vertices_fit() const {
    return greatest_line_ == 0 || greatest_ < vertices_ + first_number();
  }
  std::string wrong_count() const;

  std::uint64_t vertices_;
  std::uint64_t edges_;
  std::size_t line_;
  bool has_third_;   ///< The row has a third cell, as in "n m start".
  bool follows_one_; ///< The row follows a line "1", which may be the number of tests.
  bool has_begun_ = false;
  bool ends_in_zeros_ = false; ///< The last row so far is "0 0".
  std::uint64_t last_number_ = 0;
  bool all_from_first_ = false; ///< Every row so far starts at vertex 0.
  bool may_be_networkx_ = false;
  std::uint64_t rows_ = 0;
  std::uint64_t greatest_ = 0;
  std::size_t greatest_line_ = 0; ///< 0 until a vertex is seen.
  bool has_zero_ = false;
};

} // namespace whowins::graph
