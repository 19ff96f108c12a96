// Not part of the public interface: null-window alpha-beta for a game of one's own, with enhanced
// transposition cutoffs, and threads that share the work as in ABDADA. "Games of your own" in
// docs/internals/search.md explains it, and "Scores and bounds" in theory.md proves its bounds.
#pragma once

#include <whowins/detail/move_ordering.hpp>
#include <whowins/detail/probe_tables.hpp>
#include <whowins/detail/size_sampler.hpp>
#include <whowins/detail/subtree_work.hpp>

namespace whowins::detail {

/// `Position` is `AnyPosition`, or a final class derived from it, in which case no call in a node
/// is virtual. With `IsWide` it searches for points or lengths, and without it only for verdicts.
template <class Position, bool IsWide>
class AlphaBeta final : public AnySearch {
public:
  AlphaBeta(const Position& root, Probe probe, const ProbeSharing& shared)
      : probe_(probe), shared_(shared) {
    slots_.push_back(root.clone_for_search());
    push(0, at(0).key(scratch_), probe.need);
  }

  bool run(std::uint64_t quota) override {
    tables_.refresh(shared_);
    if (!at(0).traits().is_interpreted) // A call into Python costs far more than a cache miss.
      tables_.make_local_if_due(nodes);
    for (const std::uint64_t end = nodes + quota;;) {
      Frame& frame = frames_.back();
      if (!select_child(frame)) {
        if (frames_.size() == 1) {
          store(frame.best, work_); // A later question may have this root as a child.
          return is_decided_ = true;
        }
        pop(frame.best);
      } else if (nodes >= end) {
        return false;
      } else {
        descend(frame);
      }
    }
  }

  void synchronise() override {
    constexpr std::size_t most_depth = 128; // Threads meet near the root.
    for (std::size_t depth = 1; depth < std::min(frames_.size(), most_depth); ++depth) {
      const Frame& frame = frames_[depth];
      if (!frame.is_in_progress)
        continue;
      const Bounds known = tables_.shared().find(frame.key).bounds;
      if (!known.settle(frame.need))
        continue;
      const Score score = known.settling(frame.need);
      while (frames_.size() > depth + 1)
        drop_frame();
      pop(score);
    }
  }

  ProbeResult result() const override {
    const Frame& root = frames_.front();
    if (is_decided_)
      return {root.best, root_move_};
    return {std::nullopt,
            root.next_child < children_.size() ? children_[root.next_child].move : root_move_};
  }

  std::size_t stack_bytes() const override {
    return frames_.size() * sizeof(Frame) + children_.size() * sizeof(RankedChild) +
           frames_.back().path_bytes;
  }

private:
  /// A subtree of less work than this is not worth keeping other threads out of.
  static constexpr std::uint64_t work_for_deferring = 256;
  static constexpr std::uint32_t no_slot = RankedChild::no_slot;

  /// A position on the path. It is done once `best` reaches `need`, or all its moves are settled.
  struct Frame {
    Key key;
    Position* position;
    Score need;
    Score best; ///< The most that a settled move is worth, as a bound.

    std::uint32_t move_count;
    std::uint32_t generated = 0; ///< How many of the moves have been turned into children.
    std::uint32_t deferrals = 0;
    // Its children lie in `children_` from `first_child` on, and are settled up to `next_child`.
    std::size_t first_child;
    std::size_t next_child = first_child;
    // Those of their positions that it keeps lie in this range of `slots_`.
    std::uint32_t first_slot;
    std::uint32_t end_slot = first_slot;

    std::uint64_t work_before;
    std::uint64_t nodes_before;
    std::size_t path_bytes; ///< The positions and moves of this frame and those before it.
    bool is_in_progress;    ///< Whether it has told the other threads that it is being searched.
    bool uses_local_table;  ///< Whether its children are looked up and stored there.
    /// Whether a child has been searched since the rest were looked up, which may have settled
    /// them.
    bool has_searched = false;
  };

  Scale scale() const { return IsWide ? probe_.scale : Scale::Verdicts; }
  Score score_without_moves() const {
    return final_score(scale(), verdict_without_moves(probe_.misere));
  }
  Position& at(std::size_t slot) const { return static_cast<Position&>(*slots_[slot]); }
  /// For most games this is a constant, which lets the compiler drop the arithmetic on it.
  MoveEffect effect_of(const RankedChild& child) const {
    return IsWide || at(0).traits().has_player ? child.effect : MoveEffect();
  }

  /// Returns whether the table settles the child.
  bool look_up(Frame& frame, const RankedChild& child) {
    auto [known, log_work] = tables_.get(frame.uses_local_table).find(child.key);
    // No score lies beyond the scale, so a need out there is settled. That ends a probe for a
    // length.
    if constexpr (IsWide)
      known = {std::max(known.lower, -highest(scale())), std::min(known.upper, highest(scale()))};
    const Score need = need_after(scale(), effect_of(child), frame.need);
    if (!known.settle(need))
      return false;
    back_up(frame, child, known.settling(need), work_of_log(log_work));
    return true;
  }

  /// Stores the score of the top frame.
  void store(Score score, std::uint64_t work) {
    constexpr Bounds unknown = BoundsView<IsWide>::unknown;
    const Frame& frame = frames_.back();
    const Bounds bounds =
        score >= frame.need ? Bounds{score, unknown.upper} : Bounds{unknown.lower, score};
    const bool is_local = frames_.size() > 1 && frames_[frames_.size() - 2].uses_local_table;
    if (tables_.store(frame.key, bounds, work, is_local, tables_.is_local_useful(work_, nodes)))
      ++new_keys;
  }

  // The path.

  void push(std::uint32_t slot, Key key, Score need) {
    Position& position = at(slot);
    const std::uint32_t move_count = position.list_moves();
    const std::size_t depth = frames_.size();
    const std::size_t bytes = (depth == 0 ? 0 : frames_.back().path_bytes) +
                              sizes_.of_position(position) + sizes_.of_moves(position, move_count);
    if (bytes > approved_bytes_) [[unlikely]] {
      check_limits(bytes);
      approved_bytes_ = bytes + (std::size_t{64} << 10U);
    }
    const bool is_in_progress = is_worth_deferring(depth);
    if (is_in_progress)
      shared_.in_progress->insert(key);
    frames_.push_back(
        {.key = key,
         .position = &position,
         .need = need,
         .best = move_count == 0 ? score_without_moves() : -unbounded,
         .move_count = move_count,
         .first_child = children_.size(),
         .first_slot = depth == 0 ? 1 : std::max(frames_.back().end_slot, slot + 1),
         .work_before = work_,
         .nodes_before = nodes++,
         .path_bytes = bytes,
         .is_in_progress = is_in_progress,
         .uses_local_table = tables_.is_local_useful(work_, nodes) &&
                             !subtree_work_.is_at_least(depth + 1, tables_.work_for_shared_table)});
    if (scale() != Scale::Lengths) // The need of a length bounds the depth, even on a cycle.
      repetition_.check(frames_);
  }

  void descend(Frame& frame) {
    const RankedChild& child = children_[frame.next_child];
    if (child.slot == no_slot)
      play_into(frame, child.move, frame.end_slot);
    push(child.slot != no_slot ? child.slot : frame.end_slot, child.key,
         need_after(scale(), effect_of(child), frame.need));
  }

  /// Leaves the top frame with a score that settles it, and backs that up to its parent.
  void pop(Score score) {
    const Frame& frame = frames_.back();
    const std::uint64_t work = work_ - frame.work_before;
    const std::uint64_t subtree_nodes = nodes - frame.nodes_before;
    store(score, work);
    if (subtree_nodes >= shared_.costly_nodes)
      costly_results.push_back({frame.key, frame.need, score >= frame.need, subtree_nodes});
    subtree_work_.record(frames_.size() - 1, work);
    drop_frame();

    Frame& parent = frames_.back();
    const RankedChild& child = children_[parent.next_child++];
    back_up(parent, child, score, work);
    parent.has_searched = true;
    // Short searches say little about a move, and are so many that they would outweigh the rest.
    if (subtree_nodes >= 64 && !parent.position->traits().has_estimate)
      history_.record(parent.position->move_hash(child.move), frames_.size(),
                      parent.best >= parent.need);
  }

  void drop_frame() {
    const Frame& frame = frames_.back();
    if (frame.is_in_progress)
      shared_.in_progress->erase(frame.key);
    frame.position->forget_moves();
    children_.resize(frame.first_child);
    frames_.pop_back();
  }

  /// Takes in the score of the position after a move. The root also remembers its best move, which
  /// is one that meets the need, or else the one that took the most work to refute.
  void back_up(Frame& frame, const RankedChild& child, Score after, std::uint64_t work) {
    const Score score = score_before(scale(), effect_of(child), after);
    frame.best = std::max(frame.best, score);
    if (frames_.size() == 1 && (score >= frame.need || !root_move_ || work > root_move_work_)) {
      root_move_ = child.move;
      root_move_work_ = work;
    }
  }

  // The choice of a child.

  /// Makes `next_child` the one to search. Returns false if the frame is done.
  bool select_child(Frame& frame) {
    while (frame.best < frame.need) {
      if (frame.next_child == children_.size()) {
        if (frame.generated == frame.move_count)
          return false;
        expand(frame);
      } else if (frame.has_searched && look_up(frame, children_[frame.next_child])) {
        ++frame.next_child;
      } else if (!defer(frame)) {
        return true;
      }
    }
    return false;
  }

  bool is_worth_deferring(std::size_t depth) const {
    return shared_.in_progress != nullptr && subtree_work_.is_at_least(depth, work_for_deferring);
  }

  /// Moves the next child to the back if another thread is searching it. All threads search the
  /// first child, since it is the likeliest to cause a cutoff.
  bool defer(Frame& frame) {
    if (!frame.has_searched || !is_worth_deferring(frames_.size()) ||
        frame.deferrals >= children_.size() - frame.next_child)
      return false;
    const std::span open = open_children(frame);
    if (!shared_.in_progress->contains(open.front().key))
      return false;
    ++frame.deferrals;
    std::rotate(open.begin(), open.begin() + 1, open.end());
    return true;
  }

  std::span<RankedChild> open_children(const Frame& frame) {
    return std::span(children_).subspan(frame.next_child);
  }

  /// Replaces the frame's settled children with new ones, which it looks up and sorts.
  void expand(Frame& frame) {
    children_.resize(frame.next_child = frame.first_child);
    frame.end_slot = frame.first_slot;
    frame.has_searched = false;

    const bool all_at_once = should_generate_all(frame);
    const std::uint32_t end = all_at_once ? frame.move_count : frame.generated + 1;
    for (; frame.generated < end && frame.best < frame.need; ++frame.generated)
      generate_child(frame, frame.generated, all_at_once);
    if (all_at_once)
      frame.path_bytes += (frame.end_slot - frame.first_slot) * sizes_.latest_position();

    erase_settled(frame, [&](const RankedChild& child) { return look_up(frame, child); });
    if (children_.size() - frame.next_child < 2 || frame.best >= frame.need)
      return;
    if (!frame.position->traits().has_estimate)
      erase_settled(frame, [&](RankedChild& child) { return rank_or_settle(frame, child); });
    sort_by_rank(open_children(frame));
  }

  /// Ordering needs all children. Where subtrees have taken less work than generating those does,
  /// it is quicker to try one move at a time.
  bool should_generate_all(const Frame& frame) const {
    return frame.position->traits().has_estimate ||
           (!probe_.is_unordered && frame.generated == 0 &&
            (frames_.size() == 1 ||
             subtree_work_.is_at_least(frames_.size() - 1, frame.move_count)));
  }

  /// Appends the move's child, unless the game's own verdict or bounds settle it.
  void generate_child(Frame& frame, std::uint32_t move, bool has_siblings) {
    if (++work_; move % 64 == 63)
      check_limits(stack_bytes() + children_.size() * sizeof(RankedChild));
    const AnyPosition::Traits traits = frame.position->traits();
    const Score gain = IsWide && traits.has_gain ? frame.position->gain(move) : 0;
    visit_after(frame, move, [&](Position& after, bool keeps_turn) {
      const MoveEffect effect{gain, keeps_turn};
      if (const Verdict known = after.verdict(); known != Verdict::Unknown)
        return back_up(frame, {.effect = effect, .move = move}, final_score(scale(), known), 0);
      if (after.traits().has_bounds && !probe_.misere) {
        const Bounds known = on_scale(scale(), after.bounds());
        if (const Score need = need_after(scale(), effect, frame.need); known.settle(need))
          return back_up(frame, {.effect = effect, .move = move}, known.settling(need), 0);
      }
      const Key key = after.key(scratch_);
      tables_.get(frame.uses_local_table).prefetch(key);
      const Score estimate = traits.has_estimate && frame.move_count > 1 ? after.estimate() : 0;
      // The fields are set in place, since copying a child that was just written stalls the
      // processor.
      RankedChild& child = children_.emplace_back();
      child.key.low = key.low;
      child.key.high = key.high;
      child.rank = rank_by_estimate(effect, estimate);
      child.effect = effect;
      child.move = move;
      child.slot = should_keep(frame, after, has_siblings) ? frame.end_slot++ : no_slot;
    });
  }

  /// A position that is not kept is made again if it is searched.
  bool should_keep(const Frame& frame, const Position& after, bool has_siblings) {
    constexpr std::size_t most_bytes = std::size_t{1} << 20U;
    const std::uint64_t most_slots = std::uint64_t{frame.first_slot} + frame.move_count;
    return !can_undo && (!has_siblings || most_slots * sizes_.of_position(after) <= most_bytes);
  }

  /// Ranks the child by its replies. Returns true if it has none, which settles it.
  bool rank_or_settle(Frame& frame, RankedChild& child) {
    constexpr std::size_t most_moves = 4096; // Beyond this, counting costs more than it saves.
    if (frame.move_count > most_moves) {
      child.rank = rank_by_replies(effect_of(child), 0, 0);
      return false;
    }
    if (++work_ % 16 == 0)
      check_limits(0);
    // The frame has two moves at least, so a forecast is never 0, and settles nothing.
    std::uint32_t replies = frame.move_count - 1;
    if (!forecast_.is_reliable()) {
      if (child.slot != no_slot)
        replies = at(child.slot).count_replies();
      else
        visit_after(frame, child.move,
                    [&](Position& after, bool) { replies = after.count_replies(); });
      forecast_.record(frame.move_count, replies);
    }
    if (replies == 0)
      back_up(frame, child, score_without_moves(), 0);
    child.rank = rank_by_replies(
        effect_of(child), replies,
        history_.failure_rate(frame.position->move_hash(child.move), frames_.size()));
    return replies == 0;
  }

  /// Keeps the open children that `settle` does not settle. A cutoff discards all that are left.
  template <class Settle>
  void erase_settled(Frame& frame, Settle settle) {
    std::size_t kept = frame.next_child;
    for (std::size_t index = kept; index < children_.size() && frame.best < frame.need; ++index) {
      if (index % 1024 == 1023)
        check_limits(0);
      if (!settle(children_[index]) && kept++ != index)
        children_[kept - 1] = children_[index];
    }
    children_.resize(kept);
  }

  static constexpr bool can_undo = requires(Position& position, void (*visit)(Position&, bool)) {
    position.play_and_undo(0, visit);
  };

  /// Returns whether the turn is kept.
  bool play_into(Frame& frame, std::uint32_t move, std::uint32_t slot) {
    if (slot == slots_.size())
      slots_.emplace_back();
    return frame.position->play(move, slots_[slot]);
  }

  /// Calls `visit` with the position after the move, and with whether the turn is kept. Unless the
  /// game undoes its moves, that position stays in the frame's `end_slot`.
  template <class Visit>
  void visit_after(Frame& frame, std::uint32_t move, Visit visit) {
    if constexpr (can_undo) {
      frame.position->play_and_undo(move, visit);
    } else {
      const bool keeps_turn = play_into(frame, move, frame.end_slot);
      visit(at(frame.end_slot), keeps_turn);
    }
  }

  const Probe probe_;
  const ProbeSharing& shared_;
  ProbeTables<IsWide> tables_;
  /// Positions, reused as on a stack. Those above its top are kept for the memory that they own.
  std::vector<AnyPosition::Pointer> slots_;
  std::vector<Frame> frames_;
  std::vector<RankedChild> children_;
  std::uint64_t work_ = 0; ///< As `SubtreeWork` defines it.
  MoveHistory history_;
  ReplyForecast forecast_;
  Encoder scratch_{Packed{}};
  SizeSampler sizes_;
  std::size_t approved_bytes_ = 0; ///< The path may grow to this before the limit is checked again.
  RepetitionWatch repetition_;
  std::optional<std::uint32_t> root_move_;
  std::uint64_t root_move_work_ = 0;
  bool is_decided_ = false;
  SubtreeWork subtree_work_;
};

} // namespace whowins::detail
