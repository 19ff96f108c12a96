#include "geography/directed/arc_position.hpp"

#include "base/hash_tables.hpp"
#include "geography/edge_key.hpp"
#include "search/ablation.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace whowins::geography {

ArcPosition::Shape::Shape(Network given, std::vector<Vertex> given_names,
                          std::vector<Edge> given_aliases)
    : network(std::move(given)), names(std::move(given_names)), aliases(std::move(given_aliases)),
      outgoing(network.graph), incoming(Adjacency::incoming(network.graph)),
      users(users_of(network)), may_loop(names.size()) {
  const std::vector<Edge>& arcs = network.graph.edges;
  const std::uint64_t seed =
      hash(std::as_bytes(std::span(aliases)), network.uses == Uses::Edges ? 1 : 2).low;
  for (const Edge arc : polled(arcs)) {
    arc_keys.push_back(edge_key({names[arc.from], names[arc.to]}, seed));
    adds_in_degree.push_back(!arc.is_loop() || users[arc.from].size() > 1 ? 1 : 0);
    if (arc.is_loop() || network.aliases[arc.to] == arc.from)
      may_loop[arc.to] = 1;
  }
  for (const Vertex name : polled(names))
    token_keys.push_back(edge_key({name, no_vertex}, seed));
  if (network.uses == Uses::Vertices)
    return;

  // Pair each arc with every earlier arc, or itself, that can both follow it and precede it.
  HashMap<std::uint64_t, EdgeId> earlier;
  earlier.reserve(arcs.size());
  for (const EdgeId arc : polled(network.graph.size())) {
    earlier.emplace(arcs[arc].code(), arc);
    for (const Vertex source : {arcs[arc].to, network.aliases[arcs[arc].to]})
      for (const Adjacency::Link user : users[arcs[arc].from])
        if (const auto back = earlier.find(Edge{source, user.to}.code()); back != earlier.end())
          round_trips.emplace_back(back->second, arc);
  }
}

ArcPosition::ArcPosition(Network network, std::vector<Vertex> names, std::vector<Edge> aliases)
    : shape_(std::make_shared<Shape>(std::move(network), std::move(names), std::move(aliases))),
      counts_(shape_->network.graph.edges.size()), out_degree_(shape_->names.size()),
      in_degree_(shape_->names.size()) {
  for (const EdgeId arc : polled(shape_->network.graph.size())) {
    counts_[arc] = shape_->network.graph.count(arc);
    update_degrees(arc, 1);
    arcs_key_ += shape_->arc_keys[arc] * Key{counts_[arc]};
  }
}

Key ArcPosition::key() const {
  return arcs_key_ + shape_->token_keys[token_];
}

Vertex ArcPosition::vertex_named(Vertex name) const {
  const auto place = std::ranges::lower_bound(names(), name);
  assert(place != names().end() && *place == name);
  return static_cast<Vertex>(place - names().begin());
}

std::optional<EdgeId> ArcPosition::find(Edge edge) const {
  if (!std::ranges::binary_search(names(), edge.from))
    return std::nullopt;
  for (const Adjacency::Link link : shape_->outgoing[vertex_named(edge.from)])
    if (names()[link.to] == edge.to)
      return link.edge;
  return std::nullopt;
}

/// `change` is 1 when an arc is restored, and -1 when its last copy is removed.
void ArcPosition::update_degrees(EdgeId arc, int change) {
  out_degree_[edge(arc).from] += change;
  in_degree_[edge(arc).to] += change * shape_->adds_in_degree[arc];
  size_ += change;
}

void ArcPosition::set_count(EdgeId arc, std::uint32_t count) {
  const auto [source, target] = edge(arc);
  const std::uint32_t old_count = std::exchange(counts_[arc], count);
  assert(count < old_count && "arcs are only ever taken away");
  poll_deadline();
  changes_.push_back({arc, old_count});
  arcs_key_ += shape_->arc_keys[arc] * (Key{count} - Key{old_count});

  if (count == 0)
    update_degrees(arc, -1);
  if (in_degree_[target] == 0)
    maybe_unreachable_.push_back(target);
  if (out_degree_[source] <= 1)
    for (const Adjacency::Link user : shape_->users[source])
      maybe_dead_ends_.push_back(user.to);
}

void ArcPosition::remove_arcs(std::span<const Adjacency::Link> arcs) {
  for (const Adjacency::Link link : arcs)
    if (counts_[link.edge] > 0)
      set_count(link.edge, 0);
}

void ArcPosition::roll_back(const Mark& mark) {
  assert(mark.changes <= changes_.size());
  for (; changes_.size() > mark.changes; changes_.pop_back(), poll_deadline())
    if (const auto [arc, old_count] = changes_.back(); std::exchange(counts_[arc], old_count) == 0)
      update_degrees(arc, 1);
  token_ = mark.token;
  arcs_key_ = mark.arcs_key;

  maybe_dead_ends_.clear();
  maybe_unreachable_.clear();
}

void ArcPosition::start_at(Vertex vertex) {
  token_ = vertex;
  maybe_dead_ends_.resize(out_degree_.size());
  std::iota(maybe_dead_ends_.begin(), maybe_dead_ends_.end(), Vertex{0});
  if (shape_->network.uses == Uses::Vertices)
    remove_arcs(shape_->incoming[vertex]);
}

void ArcPosition::play(EdgeId arc) {
  assert(counts_[arc] > 0);
  maybe_unreachable_.push_back(std::exchange(token_, edge(arc).to));
  if (shape_->network.uses == Uses::Vertices)
    remove_arcs(shape_->incoming[token_]);
  else
    set_count(arc, counts_[arc] - 1);
}

ArcPosition::Finding ArcPosition::reduce(proof::Script* script) {
  do {
    if (const Finding finding = propagate(script); finding.verdict != Verdict::Unknown)
      return finding;
    trim();
  } while (cancel_round_trips(script));
  assert(moves_left(token_) > 0 && maybe_dead_ends_.empty() && maybe_unreachable_.empty());
  return {};
}

ArcPosition::Finding ArcPosition::reduce_fully(proof::Script* script) {
  Finding finding = reduce(script);
  while (finding.verdict == Verdict::Unknown && remove_unreachable())
    finding = reduce(script);
  return finding;
}

void ArcPosition::write(Finding finding, proof::Script& script) const {
  if (finding.verdict == Verdict::Win)
    script.step("move", edge(finding.arc).ends());
  script.step("done");
}

// An arc wins if the opponent has no move after it. Either its target has no move already, or the
// target's only move is the last copy of that same arc, which playing it uses up.
ArcPosition::Finding ArcPosition::propagate(proof::Script* script) {
  while (!maybe_dead_ends_.empty()) {
    poll_deadline();
    const Vertex vertex = maybe_dead_ends_.back();
    maybe_dead_ends_.pop_back();
    const std::uint32_t moves = moves_left(vertex);
    if (moves > 1 || (moves == 1 && shape_->may_loop[vertex] == 0))
      continue;
    if (moves == 0 && vertex == token_)
      return {Verdict::Lose};
    for (const auto [source, arc] : shape_->incoming[vertex]) {
      const bool is_move_of_target = source == vertex || source == shape_->network.aliases[vertex];
      if (counts_[arc] == 0 || (moves == 1 && !(is_move_of_target && counts_[arc] == 1)))
        continue;
      const auto users = shape_->users[source];
      if (std::ranges::find(users, token_, &Adjacency::Link::to) != users.end())
        return {Verdict::Win, arc};
      // Whoever has the move at a user of the arc wins, so moving to one loses and is left out.
      for (const Adjacency::Link user : users)
        remove_arcs(shape_->incoming[user.to]);
      if (script != nullptr)
        script->step("wins", edge(arc).ends());
    }
  }
  return {};
}

// Removes each arc whose users all have no arc left into them, and so cannot get the token.
void ArcPosition::trim() {
  const auto may_play = [this](Adjacency::Link user) { return maybe_in_reach(user.to); };
  while (!maybe_unreachable_.empty()) {
    poll_deadline();
    const Vertex vertex = maybe_unreachable_.back();
    maybe_unreachable_.pop_back();
    if (maybe_in_reach(vertex) || !ablation::uses("trimming"))
      continue;
    for (const Vertex source : {vertex, shape_->network.aliases[vertex]})
      if (source != no_vertex && out_degree_[source] > 0 &&
          std::ranges::none_of(shape_->users[source], may_play))
        remove_arcs(shape_->outgoing[source]);
  }
  // Only vertices that the token cannot reach have lost moves, so their dead ends do not matter.
  maybe_dead_ends_.clear();
}

bool ArcPosition::remove_unreachable() {
  std::vector<bool> is_reached(out_degree_.size());
  std::vector<Vertex> reached{token_};
  is_reached[token_] = true;
  for (std::size_t next = 0; next < reached.size(); ++next)
    for_each_move(reached[next], [&](EdgeId arc) {
      poll_deadline();
      if (const Vertex target = edge(arc).to; !is_reached[target]) {
        is_reached[target] = true;
        reached.push_back(target);
      }
    });

  const std::size_t changes_before = changes_.size();
  const auto may_play = [&](Adjacency::Link user) -> bool { return is_reached[user.to]; };
  for (const Vertex source : polled(shape_->network.graph.order))
    if (out_degree_[source] > 0 && std::ranges::none_of(shape_->users[source], may_play))
      remove_arcs(shape_->outgoing[source]);
  return changes_.size() > changes_before;
}

/// Whether a player who plays an arc out of `source`, and is sent back to `vertex` by the reply,
/// gains no new move. That holds if all moves from `vertex` start at `source`, or if no other user
/// of those arcs is in reach.
bool ArcPosition::returns_safely(Vertex vertex, Vertex source) const {
  return moves_left(vertex) == out_degree_[source] ||
         std::ranges::none_of(shape_->users[source], [&](Adjacency::Link user) {
           return user.to != vertex && maybe_in_reach(user.to);
         });
}

bool ArcPosition::cancel_round_trips(proof::Script* script) {
  const std::size_t changes_before = changes_.size();
  poll_deadline(shape_->round_trips.size());
  for (const auto& [out, back] : shape_->round_trips) {
    const std::uint32_t trips =
        out == back ? counts_[out] / 2 : std::min(counts_[out], counts_[back]);
    if (trips > 0 && returns_safely(edge(out).to, edge(back).from) &&
        returns_safely(edge(back).to, edge(out).from)) {
      if (script != nullptr)
        script->step("round-trip",
                     std::array{edge(out).from, edge(out).to, edge(back).from, edge(back).to});
      set_count(out, counts_[out] - trips);
      set_count(back, counts_[back] - trips);
    }
  }
  return changes_.size() > changes_before;
}

} // namespace whowins::geography
