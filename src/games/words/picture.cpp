// Draws word chain as a graph of letters, each noted with the number of words that may follow it.
#include "games/words/word_chain_match.hpp"

#include <algorithm>

namespace whowins::games {
namespace {

/// Swaps the arc with these ends, if there is one, with the first arc.
void move_to_front(Graph& graph, Edge ends) {
  const auto arc = std::ranges::find(graph.edges, ends);
  if (arc == graph.edges.end())
    return;
  if (!graph.counts.empty())
    std::swap(graph.counts.front(), graph.counts[arc - graph.edges.begin()]);
  std::swap(graph.edges.front(), *arc);
}

} // namespace

Picture WordChainMatch::picture(const Report& grounds) const {
  Network unsaid = chain_.unsaid();
  // The picture of a large list shows only the first arcs of the first letters in focus. So the
  // best move comes first among the arcs, and its letter first in the focus.
  if (grounds.move)
    move_to_front(unsaid.graph, chain_.list().ends()[chain_.list().find_word(*grounds.move)]);
  const std::vector<Edge>& arcs = unsaid.graph.edges;
  std::vector<Vertex> focus;
  if (const auto token = chain_.token())
    std::ranges::remove_copy(chain_.followers(*token), std::back_inserter(focus), no_vertex);
  else if (!arcs.empty())
    focus = {arcs.front().from};
  std::ranges::stable_partition(
      focus, [&](Vertex letter) { return !arcs.empty() && letter == arcs.front().from; });

  std::vector<std::uint64_t> starting(unsaid.graph.order);
  for (const EdgeId arc : polled(unsaid.graph.size()))
    starting[arcs[arc].from] += unsaid.graph.count(arc);
  const auto node = [&](Vertex letter) {
    std::uint64_t replies = 0;
    for (const Vertex follower : chain_.followers(letter))
      replies += follower == no_vertex ? 0 : starting[follower];
    return GraphPicture::Node{.label = vertex_name(letter),
                              .token = letter == chain_.token(),
                              .note = std::to_string(replies)};
  };
  const auto describe = [&](EdgeId, Edge& ends, GraphPicture::Link& link) {
    if (chain_.can_say(chain_.word_for(ends)))
      link.move = move_name(ends);
    link.name = move_name(ends);
  };
  return draw_scene({unsaid.graph, focus, node, describe});
}

} // namespace whowins::games
