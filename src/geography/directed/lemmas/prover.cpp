#include "geography/directed/lemmas/prover.hpp"

#include "geography/directed/lemmas/search.hpp"

#include <cassert>

namespace whowins::geography::lemmas {
namespace {

class RangeProofWriter {
public:
  RangeProofWriter(const LabelledPosition& root, Order order, Store& solved, search::Engine& engine,
                   proof::Script& script)
      : root_(root), position_(root), order_(order), solved_(solved), engine_(engine),
        script_(script), written_(root.arc_set()), deriver_(root.counts().size()) {}

  void write(Verdict verdict) {
    script_.step("ranges");
    push_goal(verdict);
    for (std::uint64_t turn = 0; !path_.empty(); ++turn) {
      if (turn % 1024 == 0)
        maintain();
      const Frame& frame = path_.back();
      if (frame.next == subgoals_.size()) {
        finish_goal();
        continue;
      }
      position_.play(subgoals_[frame.next].arc);
      if (const auto known = written_.find(position_, opposite(frame.verdict)))
        back_up(*known);
      else
        push_goal(opposite(frame.verdict));
    }
    script_.step("covered");
  }

private:
  /// A move whose resulting position must be proved. Once it is, this holds the step number and the
  /// ranges of its lemma.
  struct Subgoal {
    ArcId arc;
    std::uint32_t number = 0;
    std::vector<CountRange> ranges{};
  };

  /// A position being proved. Its subgoals run from `first` to the next frame's, or to the end.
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

  void push_goal(Verdict verdict) {
    path_.push_back({verdict, subgoals_.size(), subgoals_.size(), steps_});
    if (verdict == Verdict::Win)
      subgoals_.push_back({winning_move()});
    else
      for (const ArcId arc : position_.moves(position_.token()))
        if (position_.counts()[arc] > 0)
          subgoals_.push_back({arc});
  }

  /// Records the lemma of the position after the top frame's next move, and undoes that move.
  void back_up(const Lemma& lemma) {
    Subgoal& subgoal = subgoals_[path_.back().next++];
    subgoal.number = lemma.facts.number;
    subgoal.ranges.assign(lemma.ranges.begin(), lemma.ranges.end());
    position_.undo();
  }

  void finish_goal() {
    const Frame frame = path_.back();
    if (steps_ == UINT32_MAX - 1)
      throw std::length_error("the proof has too many steps");
    Lemma lemma = frame.verdict == Verdict::Win
                      ? write_won(subgoals_.back())
                      : write_lost(std::span(subgoals_).subspan(frame.first));
    assert(lemma.holds_at(position_.counts()));
    lemma.facts.number = steps_++;
    lemma.facts.work = steps_ - frame.steps_before;
    written_.add(position_.token(), lemma);
    subgoals_.resize(frame.first);
    path_.pop_back();
    if (!path_.empty())
      back_up(lemma);
  }

  Vertex token_name() const { return root_.arc_set().vertices()[position_.token()].name; }

  Lemma write_won(const Subgoal& subgoal) {
    const Edge move = root_.arc_set().arcs()[subgoal.arc].names;
    script_.step("won", std::array{token_name(), move.from, move.to, steps_ - subgoal.number});
    return deriver_.won_by(subgoal.arc, {{false}, subgoal.ranges});
  }

  Lemma write_lost(std::span<const Subgoal> subgoals) {
    numbers_.assign(1, token_name());
    deriver_.begin_loss();
    for (auto subgoal = subgoals.begin(); const ArcId arc : position_.moves(position_.token())) {
      if (position_.counts()[arc] > 0) {
        numbers_.push_back(steps_ - subgoal->number);
        deriver_.refuted_by(arc, {{true}, subgoal++->ranges});
      } else if (root_.counts()[arc] > 0) { // The proof omits arcs that the root lacks.
        numbers_.push_back(0);
        deriver_.exhausted(arc);
      }
    }
    script_.step("lost", numbers_);
    return deriver_.result();
  }

  /// Prefers a move to a lemma that is written already, which adds no steps to the proof.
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

  const LabelledPosition& root_;
  LabelledPosition position_;
  Order order_;
  Store& solved_;
  search::Engine& engine_;
  proof::Script& script_;
  Store written_; ///< The lemmas that the proof has so far.
  LemmaDeriver deriver_;
  std::uint32_t steps_ = 0;
  std::vector<Frame> path_;
  std::vector<Subgoal> subgoals_;
  std::vector<std::uint32_t> numbers_;
};

} // namespace

void prove(const LabelledPosition& root, Verdict verdict, Order order, Store& solved,
           search::Engine& engine, proof::Script& script) {
  RangeProofWriter(root, order, solved, engine, script).write(verdict);
}

} // namespace whowins::geography::lemmas
