#pragma once

#include "input/graph/assembly.hpp"

#include <utility>

namespace whowins::graph {

/// An edge list's first row, which may be "n m", and what the rows below it say to that.
class ContestHeading {
public:
  ContestHeading(std::uint64_t vertices, std::uint64_t edges, std::size_t line, bool has_third,
                 bool follows_one)
      : vertices_(vertices), edges_(edges), line_(line), has_third_(has_third),
        follows_one_(follows_one) {}

  /// Also hears of the heading itself, whose n is vertex 0.
  void count_row(Edge edge) {
    if (!std::exchange(has_begun_, true))
      return;
    ends_in_zeros_ = edge.is_loop() && last_number_ == 0;
    // networkx lists all the edges of its first vertex first, and from that end.
    if (++rows_ == 1)
      may_be_networkx_ = leads_ = edge.from == 0;
    leads_ &= edge.from == 0;
    may_be_networkx_ &= leads_ || (edge.from != 0 && edge.to != 0);
  }
  void see_vertex(std::uint64_t number, std::size_t line) {
    has_zero_ |= number == 0;
    last_number_ = number;
    if (greatest_line_ == 0 || number > greatest_) {
      greatest_ = number;
      greatest_line_ = line;
    }
  }

  /// Whether the row is a heading rather than an edge. Notes a guess, and refuses real doubt.
  bool is_likely(const Input& input) const;
  /// Turns a list that was read by names, with the heading for its first edge, into the graph that
  /// the heading describes. Refuses one that breaks its word.
  void apply(const Input& input, NamedGraph& list) const;

private:
  std::uint64_t first_number() const { return has_zero_ ? 0 : 1; }
  bool vertices_fit() const {
    return greatest_line_ == 0 || greatest_ < vertices_ + first_number();
  }
  std::string wrong_count() const;

  std::uint64_t vertices_;
  std::uint64_t edges_;
  std::size_t line_;
  bool has_third_;   ///< As in "n m start".
  bool follows_one_; ///< A line "1", which may count the tests.
  bool has_begun_ = false;
  bool ends_in_zeros_ = false;
  std::uint64_t last_number_ = 0;
  bool leads_ = false;
  bool may_be_networkx_ = false;
  std::uint64_t rows_ = 0;
  std::uint64_t greatest_ = 0;
  std::size_t greatest_line_ = 0; ///< 0 until a vertex is seen.
  bool has_zero_ = false;
};

} // namespace whowins::graph
