#include "geography/directed/lemmas/prover.hpp"

#include "geography/directed/lemmas/search.hpp"

#include <cassert>

namespace whowins::geography::lemmas {
namespace {

class Prover {
public:
  Prover(const Position& root, Order order, Store& solved, search::Engine& engine,
         proof::Script& script)
      : root_(root), position_(root), order_(order), solved_(solved), engine_(engine),
        script_(script), written_(root.arc_set()), rule_(root.counts().size()) {}

  void write(Verdict verdict) {
    script_.step("ranges");
    open(verdict);
    for (std::uint64_t turn = 0; !path_.empty(); ++turn) {
      if (turn % 1024 == 0)
        maintain();
      const Frame& frame = path_.back();
      if (frame.next == premises_.size()) {
        close();
        continue;
      }
      position_.play(premises_[frame.next].arc);
      if (const auto known = written_.find(position_, opposite(frame.verdict)))
        supply(*known);
      else
        open(opposite(frame.verdict));
    }
    script_.step("covered");
  }

private:
  /// A move, and once it is proven, the step and the bounds of the lemma for what follows it.
  struct Premise {
    ArcId arc;
    std::uint32_t number = 0;
    std::vector<Bound> bounds{};
  };

  /// A position being proven. Its premises run from `first` to the next frame's, or to the end.
  struct Frame {
    Verdict verdict;
    std::size_t first;
    std::size_t next;
    std::uint32_t steps_before;
  };

  void maintain() {
    if (engine_.expired())
      throw proof::Unfinished();
    written_.recycle();
    if (written_.bytes() > engine_.spare_memory())
      written_.forget_cheapest();
  }

  void open(Verdict verdict) {
    path_.push_back({verdict, premises_.size(), premises_.size(), steps_});
    if (verdict == Verdict::Win)
      premises_.push_back({winning_move()});
    else
      for (const ArcId arc : position_.moves(position_.token()))
        if (position_.counts()[arc] > 0)
          premises_.push_back({arc});
  }

  /// Takes the lemma of the position after the top frame's next move, and goes back from there.
  void supply(const Lemma& lemma) {
    Premise& premise = premises_[path_.back().next++];
    premise.number = lemma.facts.number;
    premise.bounds.assign(lemma.bounds.begin(), lemma.bounds.end());
    position_.undo();
  }

  void close() {
    const Frame frame = path_.back();
    if (steps_ == UINT32_MAX - 1)
      throw std::length_error("the proof has too many steps");
    Lemma lemma = frame.verdict == Verdict::Win
                      ? write_won(premises_.back())
                      : write_lost(std::span(premises_).subspan(frame.first));
    assert(lemma.holds_at(position_.counts()));
    lemma.facts.number = steps_++;
    lemma.facts.work = steps_ - frame.steps_before;
    written_.add(position_.token(), lemma);
    premises_.resize(frame.first);
    path_.pop_back();
    if (!path_.empty())
      supply(lemma);
  }

  Vertex token_name() const { return root_.arc_set().vertices()[position_.token()].name; }

  Lemma write_won(const Premise& premise) {
    const Edge move = root_.arc_set().arcs()[premise.arc].names;
    script_.step("won", std::array{token_name(), move.from, move.to, steps_ - premise.number});
    return rule_.won_by(premise.arc, {{false}, premise.bounds});
  }

  Lemma write_lost(std::span<const Premise> premises) {
    numbers_.assign(1, token_name());
    rule_.begin_loss();
    for (auto premise = premises.begin(); const ArcId arc : position_.moves(position_.token())) {
      if (position_.counts()[arc] > 0) {
        numbers_.push_back(steps_ - premise->number);
        rule_.refuted_by(arc, {{true}, premise++->bounds});
      } else if (root_.counts()[arc] > 0) { // The proof knows no other arcs.
        numbers_.push_back(0);
        rule_.exhausted(arc);
      }
    }
    script_.step("lost", numbers_);
    return rule_.result();
  }

  ArcId winning_move() {
    if (position_.label(position_.token()).verdict == Verdict::Unknown)
      for (const Store* store : {&written_, &solved_})
        if (const auto move = most_general_win(*store))
          return *move;
    const Outcome outcome = solve(position_, order_, solved_, engine_, search::unlimited_nodes);
    if (outcome.verdict == Verdict::Lose)
      throw std::logic_error("the search has contradicted itself");
    if (outcome.verdict == Verdict::Unknown)
      throw proof::Unfinished();
    return *outcome.move;
  }

  std::optional<ArcId> most_general_win(const Store& store) {
    std::optional<ArcId> best;
    float least_tightness = std::numeric_limits<float>::infinity();
    for (const ArcId arc : position_.moves(position_.token())) {
      if (!position_.is_open(arc))
        continue;
      position_.play(arc);
      const auto lost = store.find(position_, Verdict::Lose);
      const float tightness = lost ? lost->tightness(position_.counts()) : least_tightness;
      if (position_.label(position_.token()).verdict == Verdict::Lose ||
          tightness < least_tightness) {
        best = arc;
        least_tightness = lost ? tightness : 0;
      }
      position_.undo();
    }
    return best;
  }

  const Position& root_;
  Position position_;
  Order order_;
  Store& solved_;
  search::Engine& engine_;
  proof::Script& script_;
  Store written_;
  Rule rule_;
  std::uint32_t steps_ = 0;
  std::vector<Frame> path_;
  std::vector<Premise> premises_;
  std::vector<std::uint32_t> numbers_;
};

} // namespace

void prove(const Position& root, Verdict verdict, Order order, Store& solved,
           search::Engine& engine, proof::Script& script) {
  Prover(root, order, solved, engine, script).write(verdict);
}

} // namespace whowins::geography::lemmas
