#include "geography/undirected/lists/list_cursor.hpp"

#include "geography/edge_key.hpp"

namespace whowins::geography {
namespace {

constexpr std::int64_t min_kernel_work = 64;
/// If the token has fewer neighbours than this, twins are rare and cheap to search twice.
constexpr std::uint32_t min_degree_for_twins = 6;

} // namespace

ListCursor::ListCursor(const Graph& graph, Vertex token, const LinearPrior::Weights& weights)
    : graph_(graph), weights_(&weights), path_{{token, 0}}, visits_(graph.order) {}

// Plays a move, and then removes dead ends as `BitGraph::drop_dead_ends` does.
void ListCursor::step(Vertex target, proof::Script* script) {
  pending_.assign(1, token());
  path_.push_back({target, graph_.removals()});
  graph_.remove({pending_.front(), target});
  while (!pending_.empty()) {
    poll_deadline();
    const Vertex leaf = pending_.back();
    pending_.pop_back();
    if (!graph_.is_leaf(leaf) || leaf == target)
      continue;
    const Vertex won = graph_.neighbours_of(leaf).front();
    if (won == target)
      continue;
    if (script != nullptr) {
      script->step("bridge-wins", Edge{won, leaf}.ends());
      script->step("done");
    }
    if (graph_.has_loop(won))
      graph_.remove({won, won});
    while (graph_.degree(won) > 0)
      pending_.push_back(graph_.remove_last(won));
  }
}

void ListCursor::undo() {
  graph_.roll_back(path_.back().removals_before);
  path_.pop_back();
}

// The key is that of the token's component if it is small, and else that of all edges. Either set
// holds every edge that can still be played, so equal keys mean equal games.
ListCursor::Summary ListCursor::summarise() {
  constexpr std::size_t max_ends = 1024;
  Key key;
  std::size_t ends = 0;
  std::array<Vertex, max_ends + 2> reached; // NOLINT: only `count` of them are read.
  std::size_t count = 1;
  visits_[reached[0] = token()] = ++visit_;
  for (std::size_t next = 0; next < count; ++next) {
    ends += graph_.degree(reached[next]);
    if (ends > max_ends) {
      key = graph_.key();
      count = max_ends / 4;
      break;
    }
    key += graph_.key_at(reached[next]);
    for (const Vertex neighbour : graph_.neighbours_of(reached[next])) {
      reached[count] = neighbour;
      count += std::exchange(visits_[neighbour], visit_) != visit_ ? 1 : 0;
    }
  }
  return {key + edge_key({token(), no_vertex}), count, ends / 2};
}

/// Returns the current position's initial proof numbers. It follows any forced moves, up to a
/// limit, and evaluates the first real choice.
ProofNumbers ListCursor::evaluate(const Summary& summary) {
  constexpr std::size_t max_forced = 32;
  std::size_t forced = 0;
  for (; forced < max_forced && graph_.is_leaf(token()); ++forced)
    play(graph_.neighbours_of(token()).front());

  const std::int64_t degree = graph_.degree(token());
  const auto is_dead_end = [this](Vertex vertex) { return graph_.is_leaf(vertex); };
  ProofNumbers numbers = ProofNumbers::won();
  if (std::ranges::none_of(graph_.neighbours_of(token()), is_dead_end)) {
    const std::int64_t work = min_kernel_work + 8 * degree * std::min<std::int64_t>(degree, 64);
    numbers = ProofNumbers::lost();
    if (!kernel_search_.find(graph_, token(), work)) {
      LinearPrior prior;
      prior.set_size(summary.vertices, summary.edges);
      prior.set_kernel_search(kernel_search_.fewest_flaws(), 0);
      prior.set_branches(graph_, token());
      numbers = prior.numbers(*weights_);
    }
  }
  if (forced % 2 == 1)
    std::swap(numbers.proof, numbers.disproof);
  for (; forced > 0; --forced)
    undo();
  return numbers;
}

void ListCursor::expand(std::vector<Child>& children) {
  moves_.clear();
  legal_moves(moves_);
  const bool skips_twins = graph_.degree(token()) >= min_degree_for_twins;
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    poll_deadline(256);
    if (skips_twins && index > 0 && are_twins(moves_[index], moves_[index - 1]))
      continue;
    play(moves_[index]);
    const Summary found = summarise();
    // A forced move was already evaluated as part of the choice before it. The search is here to
    // look deeper, so the child gets the default numbers.
    const ProofNumbers numbers = moves_.size() == 1 ? ProofNumbers{} : evaluate(found);
    undo();
    children.push_back({found.key, numbers, moves_[index]});
    if (numbers.disproof == 0)
      return;
  }
}

// Twins have equal degrees, so sorting by degree puts most of them side by side.
void ListCursor::legal_moves(std::vector<std::uint32_t>& moves) const {
  const auto first = std::ssize(moves);
  std::ranges::copy(graph_.neighbours_of(token()), std::back_inserter(moves));
  if (graph_.has_loop(token()))
    moves.push_back(token());
  std::ranges::sort(moves.begin() + first, moves.end(), {},
                    [this](Vertex vertex) { return Edge{graph_.degree(vertex), vertex}.code(); });
}

bool ListCursor::are_twins(Vertex a, Vertex b) const {
  if (a == token() || b == token() || graph_.degree(a) != graph_.degree(b) ||
      graph_.has_loop(a) != graph_.has_loop(b))
    return false;
  poll_deadline(graph_.degree(a));
  visits_[a] = ++visit_;
  for (const Vertex neighbour : graph_.neighbours_of(a))
    visits_[neighbour] = visit_;
  return std::ranges::all_of(graph_.neighbours_of(b),
                             [this](Vertex neighbour) { return visits_[neighbour] == visit_; });
}

bool ListCursor::write_symmetry(std::uint32_t move, proof::Script& script) const {
  std::optional<Vertex> before;
  for (const Vertex other : graph_.neighbours_of(token()))
    if (other < move && other > before && graph_.degree(other) == graph_.degree(move))
      before = other;
  if (!before || !are_twins(move, *before))
    return false;
  script.step("twin", std::array{move, *before});
  return true;
}

bool ListCursor::conclude(Verdict verdict, proof::Script& script) {
  const std::int64_t work = 16 * min_kernel_work + 1024 * std::int64_t{graph_.degree(token())};
  if (verdict == Verdict::Win || !kernel_search_.find(graph_, token(), work))
    return false;
  script.step("kernel", kernel_search_.kernel());
  return true;
}

Snapshot ListCursor::snapshot() const {
  Graph graph{graph_.order()};
  for (Vertex from = 0; from < graph.order; ++from) {
    if (graph_.has_loop(from))
      graph.edges.push_back({from, from});
    for (const Vertex to : graph_.neighbours_of(from))
      if (from < to)
        graph.edges.push_back({from, to});
  }
  std::ranges::sort(graph.edges, {}, &Edge::code);
  return {graph, Uses::Edges, token()};
}

} // namespace whowins::geography
