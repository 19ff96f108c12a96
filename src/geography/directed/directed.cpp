#include "geography/directed/directed.hpp"

#include "geography/directed/directed_search.hpp"

#include <algorithm>

namespace whowins::geography {
namespace {

/// A graph with an arc from each user of an arc to its target, so that it needs no aliases.
Graph without_aliases(const Network& network) {
  const Adjacency users = users_of(network);
  Graph moves{network.graph.order, {}, true};
  moves.edges.reserve(network.graph.edges.size());
  for (const Edge arc : polled(network.graph.edges))
    for (const Adjacency::Link user : users[arc.from])
      moves.edges.push_back({user.to, arc.to});
  return moves;
}

/// The decision of a start that the token game on `network` decides.
Decision decision_of(TokenValue value, Vertex start, const Network& network,
                     const Adjacency& outgoing, Method method) {
  Decision decision{value.verdict, method};
  if (value.next != no_vertex) {
    const Vertex alias = network.aliases[start];
    const bool is_own = alias == no_vertex ||
                        std::ranges::count(outgoing[start], value.next, &Adjacency::Link::to) > 0;
    decision.move = {is_own ? start : alias, value.next};
  }
  return decision;
}

} // namespace

DirectedSolver::DirectedSolver(Network network)
    : network_(std::move(network)), outgoing_(network_.graph),
      token_values_(retrograde(without_aliases(network_))), core_(network_, token_values_) {}

Decision DirectedSolver::decide_by_token_value(Vertex start) const {
  return decision_of(token_values_[start], start, network_, outgoing_, Method::Propagation);
}

// Reducing the core for one start cancels its round trips too, but costs a pass over all of it.
// Once those passes have covered twice the arcs of the whole game, the round trips are cancelled
// once for all starts.
std::optional<Decision> DirectedSolver::decide_without_round_trips(Vertex start) {
  if (network_.uses == Uses::Vertices || arcs_reduced_ <= 2 * network_.graph.edges.size())
    return std::nullopt;
  if (!cancelled_) {
    WithoutRoundTrips game(network_);
    Adjacency outgoing(game.network.graph);
    std::vector<TokenValue> values = retrograde(without_aliases(game.network));
    cancelled_.emplace(CancelledGame{std::move(game), std::move(outgoing), std::move(values)});
  }
  const auto& [game, outgoing, values] = *cancelled_;
  if (values[start].verdict == Verdict::Draw)
    return std::nullopt;
  return decision_of(values[start], start, game.network, outgoing, Method::Reduction);
}

const Decision& DirectedSolver::last_attempt(Vertex start) const {
  static const Decision none;
  const auto found = attempts_.find(core_.representative(start));
  return found != attempts_.end() ? found->second.second : none;
}

/// Returns null if the position does not fit in memory. A proof cannot rely on the verdicts behind
/// exits, so it passes false for `ends_at_exits`.
DirectedSolver::Reach* DirectedSolver::reach_of(Vertex start, bool ends_at_exits,
                                                search::Engine& engine) {
  if (reach_ && reach_->component == core_.component(start) &&
      (ends_at_exits || !reach_->exit_method))
    return &*reach_;
  reach_.reset();
  std::optional<Method> exit_method;
  const Snapshot part = core_.reach(start, [&](Vertex target) {
    const Decision& known = last_attempt(target);
    if (!ends_at_exits || known.verdict == Verdict::Unknown)
      return Verdict::Unknown;
    exit_method = std::max(exit_method, std::optional(known.method));
    return known.verdict;
  });
  // The factor of 2 allows for the compacted copy that the search gets.
  const std::size_t arcs = part.graph.edges.size();
  if (!engine.affords(
          2 * ArcPosition::bytes_to_build(std::min<std::size_t>(part.graph.order, arcs), arcs)))
    return nullptr;
  return &reach_.emplace(
      Reach{core_.component(start), ArcPosition::restored(part), arcs, exit_method});
}

Decision DirectedSolver::decide_in_core(Vertex start, std::optional<Edge> played,
                                        const Budget& budget, proof::Script* script) {
  Reach* const reach = reach_of(start, script == nullptr, budget.engine);
  if (reach == nullptr && script != nullptr)
    throw OutOfMemory();
  if (reach == nullptr)
    return Decision::too_large();
  arcs_reduced_ += reach->arcs;
  ArcPosition& component = reach->position;
  const ArcPosition::Mark untouched = component.mark();
  component.start_at(component.vertex_named(start));
  // An arc that is not found is out of reach, so playing it changes nothing here.
  if (const auto arc = played ? component.find(*played) : std::nullopt)
    component.play(*arc);
  if (script != nullptr)
    script->translate(component.names());
  const ArcPosition::Finding finding = component.reduce_fully(script);
  std::optional<DirectedCursor> root;
  if (finding.verdict == Verdict::Unknown)
    root.emplace(component.compacted());
  else if (script != nullptr)
    component.write(finding, *script);
  component.roll_back(untouched);
  if (script != nullptr)
    script->translate({});
  Decision decision{finding.verdict, Method::Reduction};
  if (finding.verdict == Verdict::Win)
    decision.move = component.named_edge(finding.arc);
  if (root)
    decision = search_reduced(*root, budget, script);
  decision.method = std::max(decision.method, reach->exit_method.value_or(decision.method));
  return decision;
}

/// Decides a start that has an exit to a lost vertex, or that has only exits to won ones.
std::optional<Decision> DirectedSolver::decide_by_exits(Vertex start) const {
  std::optional<Decision> lost = Decision{Verdict::Lose, Method::Reduction};
  for (const Adjacency::Link link : polled(core_.arcs_from(start))) {
    const Edge arc{start, link.to};
    const Decision& after = last_attempt(arc.to);
    if (core_.is_exit(arc) && after.verdict == Verdict::Lose)
      return Decision{Verdict::Win, after.method, arc};
    if (!core_.is_exit(arc) || after.verdict == Verdict::Unknown)
      lost.reset();
    else if (lost)
      lost->method = std::max(lost->method, after.method);
  }
  return network_.aliases[start] == no_vertex ? lost : std::nullopt;
}

/// Tries to decide a start, unless the last attempt had the same finite budget or settled it. The
/// start must be its own representative.
const Decision& DirectedSolver::attempt(Vertex start, const Budget& budget) {
  auto& [max_nodes, decision] = attempts_[start];
  if (!decision.settled() &&
      (budget.max_nodes != max_nodes || budget.max_nodes == search::unlimited_nodes)) {
    const std::optional<Decision> by_exits = decide_by_exits(start);
    decision = by_exits ? *by_exits : decide_in_core(start, std::nullopt, budget);
    max_nodes = budget.max_nodes;
  }
  return decision;
}

Decision DirectedSolver::decide(Vertex start, const Budget& budget) {
  if (token_values_[start].verdict != Verdict::Draw)
    return decide_by_token_value(start);
  if (const std::optional<Decision> decision = decide_without_round_trips(start))
    return *decision;
  if (budget.max_nodes == 0)
    return {};
  // A single start is best searched as a whole. From the second start on, each exit's target gets a
  // short search first, whose verdict all starts then share.
  if (attempts_.size() > attempts_.count(core_.representative(start)))
    for (const Vertex target : core_.new_exit_targets(start)) {
      if (budget.engine.expired())
        break;
      if (!attempts_.contains(core_.representative(target)))
        attempt(core_.representative(target), {budget.engine, 128});
    }
  Decision decision = attempt(core_.representative(start), budget);
  if (core_.representative(start) != start)
    decision.move = {start, core_.arcs_from(start)[0].to};
  return decision;
}

void DirectedSolver::prove(Vertex start, search::Engine& engine, proof::Script& script) {
  const TokenValue own = token_values_[start];
  std::vector<Vertex> won;
  for (const Vertex vertex : polled(network_.graph.order))
    if (token_values_[vertex].verdict == Verdict::Win &&
        (own.verdict == Verdict::Draw || token_values_[vertex].length < own.length))
      won.push_back(vertex);
  std::ranges::stable_sort(won, polled_less,
                           [this](Vertex vertex) { return token_values_[vertex].length; });
  for (const Vertex vertex : polled(won))
    script.step("wins", decide_by_token_value(vertex).move->ends());

  if (own.verdict == Verdict::Draw) {
    decide_in_core(start, std::nullopt, {engine}, &script);
    return;
  }
  if (own.verdict == Verdict::Win)
    script.step("move", decide_by_token_value(start).move->ends());
  script.step("done");
}

// Best play from a decided vertex never returns to it, and never enters the core. So no value that
// the rest of the game relies on depends on the arc just played.
std::optional<Decision> DirectedSolver::decide_after(Edge move, const Budget& budget) {
  if (network_.uses == Uses::Vertices)
    return std::nullopt;
  if (token_values_[move.to].verdict != Verdict::Draw || core_.arcs_from(move.from).empty() ||
      core_.is_exit(move))
    return decide(move.to, budget);
  if (std::optional<Decision> decision = decide_without_round_trips(move.to)) {
    // The move has used one arc of a cancelled pair, which frees the other. All other moves from
    // here lose, so the verdict depends on that arc, which leads back to the start `move.from`.
    if (decision->verdict == Verdict::Lose && cancelled_->game.has_cancelled(move)) {
      decision = decide(move.from, budget);
      decision->verdict = opposite(decision->verdict);
      decision->method = std::max(decision->method, Method::Reduction);
      decision->win_chance = 1 - decision->win_chance;
      decision->move = move.reversed();
    }
    return decision;
  }
  return budget.max_nodes == 0 ? Decision() : decide_in_core(move.to, move, budget);
}

} // namespace whowins::geography
