#include "geography/plain_cursor.hpp"

#include <algorithm>

namespace whowins::geography {

PlainCursor::PlainCursor(const Graph& graph, Vertex token)
    : adjacency_(std::make_shared<Adjacency>(graph)), used_(graph.edges.size()) {
  const Key root = hash(std::as_bytes(std::span(graph.edges)), token);
  seed_ = root.low;
  path_.push_back({{token, 0}, root});
}

// The key is the root's, XORed with a hash of each edge used. Those edges also fix the token.
Key PlainCursor::key_after(Adjacency::Link link) const {
  const Key step = hash(std::as_bytes(std::span(&link.edge, 1)), seed_);
  return {path_.back().key.low ^ step.low, path_.back().key.high ^ step.high};
}

void PlainCursor::expand(std::vector<Child>& children) {
  for (const Adjacency::Link link : (*adjacency_)[path_.back().link.to]) {
    if (used_[link.edge])
      continue;
    const auto degree = std::min<std::size_t>((*adjacency_)[link.to].size(), Numbers::largest);
    children.push_back(
        {key_after(link), {1, std::max(static_cast<std::uint32_t>(degree), 1U)}, link.to});
  }
}

void PlainCursor::replies(std::vector<Reply>& replies) const {
  for (const Adjacency::Link link : (*adjacency_)[path_.back().link.to])
    if (!used_[link.edge])
      replies.push_back({link.to});
}

void PlainCursor::play(std::uint32_t move) {
  const Adjacency::Link link =
      *std::ranges::find_if((*adjacency_)[path_.back().link.to], [&](Adjacency::Link candidate) {
        return candidate.to == move && !used_[candidate.edge];
      });
  used_[link.edge] = true;
  path_.push_back({link, key_after(link)});
}

void PlainCursor::undo() {
  used_[path_.back().link.edge] = false;
  path_.pop_back();
}

} // namespace whowins::geography
