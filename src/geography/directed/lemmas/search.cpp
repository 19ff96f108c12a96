#include "geography/directed/lemmas/search.hpp"

#include "search/ablation.hpp"
#include "search/children.hpp"

namespace whowins::geography::lemmas {

namespace {

class LemmaSearch final : public search::Search {
public:
  LemmaSearch(const LabelledPosition& root, Order order, Store& store, search::Engine& engine)
      : common_{store, order}, root_(root), engine_(engine) {}

  /// Returns what is then known of the root's moves.
  std::vector<Child> run(search::NodeBudget max_nodes) {
    engine_.solve(*this, max_nodes);
    if (engine_.stop_reason() == StopReason::Memory)
      throw LineTooLong();
    return std::move(moves_);
  }

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override {
    return std::make_unique<LemmaWorker>(root_, common_, shared);
  }

  bool needs_maintenance() override { return engine_.nodes() >= round_end_ || is_store_full(); }

  void maintain(search::Workers workers) override {
    common_.store.recycle();
    if (is_store_full()) {
      for (const auto& worker : workers)
        static_cast<LemmaWorker&>(*worker).copy_premises();
      common_.store.forget_cheapest();
    }
    round_end_ = engine_.nodes() + round_nodes_per_worker * workers.size();
  }

  void conclude(const search::Worker& worker) override {
    const auto moves = static_cast<const LemmaWorker&>(worker).root_moves();
    moves_.assign(moves.begin(), moves.end());
  }

private:
  /// The interval between maintenance pauses. A longer one would leave more replaced leaves waiting
  /// for reuse, and a shorter one would restart the threads more often.
  static constexpr std::uint64_t round_nodes_per_worker = 1U << 14U;

  bool is_store_full() { return common_.store.bytes() > engine_.cache_memory(); }

  Common common_;
  const LabelledPosition& root_;
  search::Engine& engine_;
  std::uint64_t round_end_ = engine_.nodes() + round_nodes_per_worker;
  std::vector<Child> moves_;
};

/// Returns the outcome with a better guess for an undecided root. The search keeps the disproof
/// numbers of open moves nearly equal, so they alone say little. The guess is the move that looks
/// hardest to refute, relative to what it would cost to prove.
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
  if (position.uses != Uses::Edges || graph.edges.size() > max_arcs || !ablation::uses("lemmas"))
    return std::nullopt;
  // Proof numbers need positions that shrink as arcs run out. If arcs have many copies, that takes
  // too many moves.
  std::uint64_t copies = 0;
  for (EdgeId arc = 0; arc < graph.edges.size(); ++arc)
    copies += graph.count(arc);
  return copies >= 3 * graph.edges.size() ? Order::DepthFirst : Order::ProofNumbers;
}

Outcome solve(const LabelledPosition& root, Order order, Store& store, search::Engine& engine,
              search::NodeBudget max_nodes) {
  if (const LabelledPosition::Label& label = root.label(root.token());
      label.verdict == Verdict::Win)
    return {Verdict::Win, label.winning_arc, ProofNumbers::won()};
  if (root.open_moves(root.token()) == 0 || store.find(root, Verdict::Lose))
    return {Verdict::Lose, std::nullopt, ProofNumbers::lost()};

  const auto nodes_left = [&, nodes_before = engine.nodes()] {
    return max_nodes - std::min(max_nodes, engine.nodes() - nodes_before);
  };
  const auto is_over = [&] { return nodes_left() == 0 || engine.expired(); };
  const auto search_at = [&](const LabelledPosition& position, Order by,
                             search::NodeBudget budget) {
    return LemmaSearch(position, by, store, engine).run(std::min(budget, nodes_left()));
  };
  if (order == Order::ProofNumbers)
    return outcome_by_odds(search_at(root, order, max_nodes));

  // In depth-first order, one move could use the whole budget while another wins at once, or be
  // given as the guess although a short search refutes it. So between rounds, a proof-number search
  // and each open move get a small budget of their own.
  for (search::NodeBudget round = 4096;; round *= 4) {
    const std::vector<Child> moves = search_at(root, order, round);
    if (search::numbers_of(moves).decided() || is_over())
      return search::outcome_of(moves);
    const std::vector<Child> by_numbers = search_at(root, Order::ProofNumbers, round / 4);
    if (search::numbers_of(by_numbers).decided())
      return search::outcome_of(by_numbers);
    for (LabelledPosition next = root; const Child& child : moves) {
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
