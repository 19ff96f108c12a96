#include "input/graph/contest.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

namespace whowins::graph {

bool ContestHeading::is_likely(const text::Lines& input) const {
  if (edges_ > 0 && greatest_ <= vertices_ &&
      (follows_one_ ? rows_ == edges_ : ends_in_zeros_ && rows_ == edges_ + 1))
    input.fail(
        {line_},
        fmt::format("this looks like a line 'n m': delete {}, or give {} if the line is an edge",
                    follows_one_ ? "the count of tests above it" : "the last '0 0'",
                    input.option("format", "edges")));
  if (follows_one_)
    return false;
  if (rows_ == edges_ && rows_ > 0 && vertices_fit() &&
      (has_third_ || (may_be_networkx_ && edges_ < vertices_)))
    input.fail({line_}, "the first row may be an edge, or start with 'n m': give " +
                            input.option("format", "edges|contest"));
  if (has_third_)
    return false;
  if (rows_ != edges_) {
    if (rows_ > 0 && vertices_fit())
      input.fail({line_}, fmt::format("this looks like a line 'n m', but {}; correct m, or give "
                                      "{} if the line is an edge",
                                      wrong_count(), input.option("format", "edges")));
    return false;
  }
  // Alone, "1 0" is far more often an edge than a graph of one vertex.
  if (vertices_fit() && (rows_ > 0 || vertices_ > 1)) {
    input.note({line_}, fmt::format("read this line as 'n m', with vertices {} to {}; give "
                                    "{} if it is an edge",
                                    first_number(), first_number() + vertices_ - 1,
                                    input.option("format", "edges")));
    return true;
  }
  if (greatest_ <= vertices_ + 1 || rows_ > 5) // A short list may match m by chance.
    input.note({line_}, "read this line as an edge; give " + input.option("format", "contest") +
                            " if it is 'n m'");
  return false;
}

void ContestHeading::apply(const text::Lines& input, NamedGraph& list) const {
  const Vertex order = checked_order(vertices_, origin(input, line_));
  if (rows_ != edges_)
    input.fail({line_}, wrong_count());
  if (!vertices_fit())
    input.fail({greatest_line_}, fmt::format("there is no vertex {}: n is {}{}", greatest_, order,
                                             has_zero_ ? ", and the vertices start at 0" : ""));

  std::vector<Vertex> renumbered(list.names.size());
  for (Vertex vertex = 0; vertex < renumbered.size(); ++vertex)
    renumbered[vertex] = static_cast<Vertex>(*natural(list.names[vertex]) - first_number());
  list.graph.edges.erase(list.graph.edges.begin());
  if (!list.graph.counts.empty())
    list.graph.counts.erase(list.graph.counts.begin());
  for (Edge& edge : list.graph.edges)
    edge = {renumbered[edge.from], renumbered[edge.to]};
  list.graph.order = order;
  list.names = Names::numbered(order, first_number());
}

std::string ContestHeading::wrong_count() const {
  return fmt::format("m is {} and the list below has {}", edges_, text::counted(rows_, "edge"));
}

} // namespace whowins::graph
