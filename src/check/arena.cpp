#include "check/arena.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace whowins::checker {
namespace {

std::vector<Edge> distinct_edges(const Network& game, std::vector<std::uint32_t>& counts) {
  std::map<std::uint64_t, std::uint32_t> copies;
  for (EdgeId id = 0; id < game.graph.edges.size(); ++id) {
    const Edge edge = game.graph.edges[id];
    copies[game.graph.directed ? edge.code() : edge.unordered_code()] += game.graph.count(id);
  }
  std::vector<Edge> edges;
  for (const auto& [code, count] : copies) {
    edges.push_back({static_cast<Vertex>(code >> 32U), static_cast<Vertex>(code)});
    counts.push_back(count);
  }
  return edges;
}

} // namespace

Arena::Arena(const Network& game, Vertex token)
    : directed_(game.graph.directed), uses_(game.uses), token_(token), aliases_(game.aliases),
      edges_(distinct_edges(game, counts_)), outgoing_(Graph{order(), edges_, directed_}),
      incoming_(Adjacency::incoming({order(), edges_, directed_})), users_(users_of(game)),
      reached_(order()) {}

std::optional<EdgeId> Arena::find(Edge ends) const {
  const auto list = links(ends.from);
  const auto link = std::ranges::lower_bound(list, ends.to, {}, &Link::to);
  if (link == list.end() || link->to != ends.to || counts_[link->edge] == 0)
    return std::nullopt;
  return link->edge;
}

std::uint32_t Arena::count(Edge ends) const {
  const auto edge = find(ends);
  return edge ? counts_[*edge] : 0;
}

std::size_t Arena::move_count() const {
  if (token_ == no_vertex)
    return counts_.size() - std::ranges::count(counts_, 0U);
  std::size_t moves = 0;
  for_each_move(token_, [&moves](Vertex, Link) { ++moves; });
  return moves;
}

const std::vector<Vertex>& Arena::reach(Vertex start, const std::vector<bool>* blocked) {
  for (const Vertex vertex : reach_)
    reached_[vertex] = 0;
  reach_.assign(1, start);
  reached_[start] = 1;
  for (std::size_t next = 0; next < reach_.size();)
    for_each_move(reach_[next++], [&](Vertex, Link link) {
      if (!reached(link.to) && (blocked == nullptr || !(*blocked)[link.to])) {
        reached_[link.to] = 1;
        reach_.push_back(link.to);
      }
    });
  return reach_;
}

const std::vector<EdgeId>& Arena::edges_in_reach() {
  edges_in_reach_.clear();
  const auto is_reached = [this](Link user) { return reached(user.to); };
  for (const Vertex vertex : reach(token_))
    for (const Vertex source : {vertex, aliases_[vertex]})
      // A source can have several users in reach, so only the first of them lists its edges.
      if (source != no_vertex && std::ranges::find_if(users(source), is_reached)->to == vertex)
        for (const Link link : links(source))
          if (counts_[link.edge] > 0 && (directed_ || source <= link.to))
            edges_in_reach_.push_back(link.edge);
  return edges_in_reach_;
}

// Vertex geography uses up a vertex by removing every edge by which the token could return to it.
void Arena::play(Edge move) {
  if (uses_ == Uses::Edges)
    set_count(*find(move), count(move) - 1);
  else
    remove_edges_into(directed_ ? move.to : move.from);
  token_ = move.to;
}

void Arena::set_count(EdgeId edge, std::uint32_t count) {
  changes_.emplace_back(edge, std::exchange(counts_[edge], count));
}

void Arena::remove_edges_into(Vertex vertex) {
  for (const Link link : incoming_[vertex])
    if (counts_[link.edge] > 0)
      set_count(link.edge, 0);
}

void Arena::roll_back(Mark mark) {
  for (; changes_.size() > mark.changes; changes_.pop_back())
    counts_[changes_.back().first] = changes_.back().second;
  token_ = mark.token;
}

} // namespace whowins::checker
