#include "geography/directed/lemmas/search.hpp"

#include "search/ablation.hpp"
#include "search/children.hpp"

namespace whowins::geography::lemmas {

namespace {

class LemmaSearch final : public search::Search {
public:
  LemmaSearch(const Position& root, Order order, Store& store, search::Engine& engine)
      : common_{store, order}, root_(root), engine_(engine) {}

  /// Returns what is then known of the root's moves.
  std::vector<Child> run(search::NodeBudget max_nodes) {
    engine_.solve(*this, max_nodes);
    if (engine_.stop_reason() == StopReason::Memory)
      throw LineTooLong();
    return std::move(moves_);
  }

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override {
    return std::make_unique<Worker>(root_, common_, shared);
  }

  bool needs_maintenance() override { return engine_.nodes() >= round_end_ || is_store_full(); }

  void maintain(search::Workers workers) override {
    common_.store.recycle();
    if (is_store_full()) {
      for (const auto& worker : workers)
        static_cast<Worker&>(*worker).copy_premises();
      common_.store.forget_cheapest();
    }
    round_end_ = engine_.nodes() + round_nodes_per_worker * workers.size();
  }

  void conclude(const search::Worker& worker) override {
    const auto moves = static_cast<const Worker&>(worker).root_moves();
    moves_.assign(moves.begin(), moves.end());
  }

private:
  /// A longer round would leave more replaced leaves waiting, and a shorter one start more threads.
  static constexpr std::uint64_t round_nodes_per_worker = 1U << 14U;

  bool is_store_full() { return common_.store.bytes() > engine_.cache_memory(); }

  Common common_;
  const Position& root_;
  search::Engine& engine_;
  std::uint64_t round_end_ = engine_.nodes() + round_nodes_per_worker;
  std::vector<Child> moves_;
};

/// The search keeps the disproof numbers of open moves level, so they alone make a poor guess. The
/// best guess is the move that looks hardest to refute, for what it would cost to prove.
Outcome outcome_by_odds(std::span<const Child> moves) {
  Outcome outcome = search::outcome_of(moves);
  if (outcome.verdict == Verdict::Unknown)
    outcome.move = std::ranges::max_element(moves, {}, [](const Child& child) {
                     return static_cast<double>(child.numbers.proof) / child.numbers.disproof;
                   })->move;
  return outcome;
}

} // namespace

std::optional<Order> order_for(const Snapshot& position) {
  const Graph& graph = position.graph;
  if (position.uses != Uses::Edges || graph.edges.size() > most_arcs || !ablation::uses("lemmas"))
    return std::nullopt;
  // Proof numbers need positions that shrink as arcs run out. With many copies, none does for long.
  std::uint64_t copies = 0;
  for (EdgeId arc = 0; arc < graph.edges.size(); ++arc)
    copies += graph.count(arc);
  return copies >= 3 * graph.edges.size() ? Order::DepthFirst : Order::ProofNumbers;
}

Outcome solve(const Position& root, Order order, Store& store, search::Engine& engine,
              search::NodeBudget max_nodes) {
  if (const Position::Label& label = root.label(root.token()); label.verdict == Verdict::Win)
    return {Verdict::Win, label.winning_arc, ProofNumbers::won()};
  if (root.open_moves(root.token()) == 0 || store.find(root, Verdict::Lose))
    return {Verdict::Lose, std::nullopt, ProofNumbers::lost()};

  const auto effort_left = [&, nodes_before = engine.nodes()] {
    return max_nodes - std::min(max_nodes, engine.nodes() - nodes_before);
  };
  const auto is_over = [&] { return effort_left() == 0 || engine.expired(); };
  const auto search_at = [&](const Position& position, Order by, search::NodeBudget most) {
    return LemmaSearch(position, by, store, engine).run(std::min(most, effort_left()));
  };
  if (order == Order::ProofNumbers)
    return outcome_by_odds(search_at(root, order, max_nodes));

  // Depth first, one move could take all the budget while another wins at once, or be given as the
  // guess though a short search refutes it. So between rounds, the others have their turn.
  for (search::NodeBudget round = 4096;; round *= 4) {
    const std::vector<Child> moves = search_at(root, order, round);
    if (search::numbers_of(moves).decided() || is_over())
      return search::outcome_of(moves);
    const std::vector<Child> by_numbers = search_at(root, Order::ProofNumbers, round / 4);
    if (search::numbers_of(by_numbers).decided())
      return search::outcome_of(by_numbers);
    for (Position next = root; const Child& child : moves) {
      if (child.numbers.decided() || is_over())
        continue;
      next.play(child.move);
      if (search::numbers_of(search_at(next, order, round / (8 * moves.size()))).disproof == 0)
        return {Verdict::Win, child.move, ProofNumbers::won()};
      next.undo();
    }
  }
}

} // namespace whowins::geography::lemmas
