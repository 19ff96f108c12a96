// Not part of the public interface: the search for a game of one's own. docs/internals/search.md
// explains it.
#pragma once

#include <whowins/detail/size_sampler.hpp>

namespace whowins::detail {

/// Alpha-beta with a null window. `Position` is `AnyPosition`, or a final class derived from it, in
/// which case nothing in a node is virtual. A narrow search is of verdicts only.
///
/// Effort follows the subtree. Where those at one depth have been small, moves are played one at a
/// time until one suffices. Elsewhere all children are built, looked up and ranked before any is
/// searched, and large subtrees are shared among the threads.
template <class Position, bool IsWide>
class AlphaBeta final : public AnySearch {
public:
  AlphaBeta(const Position& root, Probe probe, const SharedState& shared)
      : probe_(probe), shared_(shared), table_(shared_table()) {
    slots_.push_back(root.clone_for_search());
    push(0, {at(0).key(scratch_)}, probe.need);
  }

  bool run(std::uint64_t quota) override {
    table_ = shared_table();
    // Clearing a local table takes as long as some thousands of nodes, so a short probe has none.
    if (local_.size == 0 && nodes >= local_buckets && table_.size > 4 * local_buckets &&
        !at(0).traits().is_interpreted)
      make_local_table();
    for (const std::uint64_t end = nodes + quota;;) {
      Frame& frame = frames_.back();
      if (!select(frame)) {
        if (frames_.size() == 1)
          return is_decided_ = true;
        pop(frame.best);
      } else if (nodes >= end) {
        return false;
      } else {
        descend(frame);
      }
    }
  }

  void synchronise() override {
    for (std::size_t depth = 1; depth < std::min(frames_.size(), most_shared_depth); ++depth) {
      const Frame& frame = frames_[depth];
      if (!frame.is_noted)
        continue;
      const Bounds known = table_.find(frame.key).bounds;
      if (known.lower < frame.need && known.upper >= frame.need)
        continue;
      while (frames_.size() > depth + 1)
        drop_frame();
      pop(known.lower >= frame.need ? known.lower : known.upper);
    }
  }

  Found found() const override {
    const Frame& root = frames_.front();
    if (is_decided_)
      return {root.best, root_move_};
    return {std::nullopt, root.next < children_.size() ? children_[root.next].move : root_move_};
  }

  std::size_t stack_bytes() const override {
    return frames_.size() * sizeof(Frame) + children_.size() * sizeof(Child) + frames_.back().bytes;
  }

private:
  // Work is counted in positions built or listed, and its means in sixteenths.
  static constexpr std::uint64_t unit_of_mean = 16;
  static constexpr std::uint64_t work_for_shared_table = 28;
  static constexpr std::uint64_t work_to_share = 256;
  static constexpr std::size_t local_buckets = IsWide ? 4096 : 8192;
  static constexpr std::size_t most_ranked = 4096;
  static constexpr std::size_t most_shared_depth = 128;
  /// Beyond this, children are built again when they are entered, and not kept.
  static constexpr std::size_t most_kept_bytes = std::size_t{1} << 20U;
  static constexpr std::uint32_t no_slot = UINT32_MAX;

  struct Child {
    Key key{};
    std::int64_t rank = 0; ///< The least is searched first.
    Step step{};
    std::uint32_t move = 0;
    std::uint32_t slot = no_slot;
  };

  /// Its open children run from `next` to the next frame's first, or to the end.
  struct Frame {
    Key key;
    Position* position;
    Score need;
    Score
        best; ///< Over the moves that are settled: a lower bound if it meets the need, else upper.
    std::uint64_t work_before;
    std::uint64_t nodes_before;
    std::size_t bytes; ///< Of positions and moves, here and above.
    std::size_t first_child;
    std::size_t next;
    std::uint32_t first_slot;
    std::uint32_t end_slot;
    std::uint32_t moves;
    std::uint32_t built;
    std::uint32_t deferrals;
    bool is_stale; ///< Whether the table may have learnt of a child since it was built.
    bool is_noted;
    bool is_local; ///< Whether its children are in this thread's own table.
  };

  Scale scale() const { return IsWide ? probe_.scale : Scale::Verdicts; }
  Position& at(std::size_t slot) const { return static_cast<Position&>(*slots_[slot]); }
  BoundsView<IsWide> shared_table() const {
    if constexpr (IsWide)
      return shared_.wide;
    else
      return shared_.narrow;
  }
  const BoundsView<IsWide>& table_below(const Frame& frame) const {
    return frame.is_local ? local_ : table_;
  }
  bool has_local_table() const { return local_.size > 0 && work_ < 3 * nodes; }
  // Visits to memory overlap where a position has many moves. Where it has few, each costs more
  // than a small subtree does, so those go to a table that fits this thread's cache.
  bool are_children_local() {
    return has_local_table() &&
           mean_work(frames_.size() + 1) < unit_of_mean * work_for_shared_table;
  }
  std::uint64_t& mean_work(std::size_t depth) {
    return mean_work_[std::min(depth, mean_work_.size() - 1)];
  }
  std::atomic<std::uint64_t>& note_of(Key key) const {
    return (*shared_.notes)[static_cast<std::size_t>(key.high) % shared_.notes->size()];
  }
  Step step_of(const Child& child) const {
    return IsWide || at(0).traits().has_player ? child.step : Step();
  }

  void make_local_table() {
    local_words_ = std::vector<std::atomic<std::uint64_t>>(local_buckets * table_.bucket_words + 8);
    const auto misalignment = reinterpret_cast<std::uintptr_t>(local_words_.data()) / 8 % 8;
    local_ = {local_words_.data() + 8 - misalignment, local_buckets};
  }

  /// Throws if the positions and moves that it holds have outgrown the limit.
  void require_memory(std::size_t bytes) {
    if (bytes > approved_bytes_) [[unlikely]] {
      check_limits(bytes);
      approved_bytes_ = bytes + (std::size_t{64} << 10U);
    }
  }

  void push(std::uint32_t slot, const Child& child, Score need) {
    Position& position = at(slot);
    const std::uint32_t moves = position.list_moves();
    const Score stuck = final_score(scale(), probe_.misere ? Verdict::Win : Verdict::Lose);
    const std::uint32_t first_slot =
        frames_.empty() ? 1 : std::max(frames_.back().end_slot, slot + 1);
    const std::size_t bytes = (frames_.empty() ? 0 : frames_.back().bytes) +
                              sizes_.of_position(position) + sizes_.of_moves(position, moves);
    require_memory(bytes);
    const bool is_noted =
        shared_.notes != nullptr && mean_work(frames_.size()) >= unit_of_mean * work_to_share;
    if (is_noted)
      note_of(child.key).store(child.key.high, std::memory_order_relaxed);
    frames_.push_back({child.key, &position, need, moves == 0 ? stuck : -unbounded, work_, nodes++,
                       bytes, children_.size(), children_.size(), first_slot, first_slot, moves, 0,
                       0, false, is_noted, are_children_local()});
    if (frames_.size() == next_watched_depth_) [[unlikely]]
      watch_for_repetition();
  }

  // A search that runs round a cycle goes ever deeper. One for a length has a depth of its own.
  void watch_for_repetition() {
    next_watched_depth_ *= 2;
    if (scale() == Scale::Lengths)
      return;
    std::vector<Key> path(frames_.size());
    std::ranges::transform(frames_, path.begin(), &Frame::key);
    check_repetition(std::move(path));
  }

  /// Makes the child to be searched the `next`. Returns false if the frame is decided.
  bool select(Frame& frame) {
    while (frame.best < frame.need) {
      if (frame.next == children_.size()) {
        if (frame.built == frame.moves)
          return false;
        build_children(frame);
      } else if (frame.is_stale && look_up(frame, children_[frame.next])) {
        ++frame.next;
      } else if (!put_off(frame)) {
        return true;
      }
    }
    return false;
  }

  /// As in ABDADA: all threads take the first child, and leave a later one to whoever is in it.
  bool put_off(Frame& frame) {
    if (!frame.is_stale || shared_.notes == nullptr ||
        mean_work(frames_.size()) < unit_of_mean * work_to_share ||
        frame.deferrals >= children_.size() - frame.next)
      return false;
    const auto next = children_.begin() + static_cast<std::ptrdiff_t>(frame.next);
    if (note_of(next->key).load(std::memory_order_relaxed) != next->key.high)
      return false;
    ++frame.deferrals;
    std::rotate(next, next + 1, children_.end());
    return true;
  }

  void hear(Frame& frame, const Child& child, Score after, std::uint64_t work) {
    const Score score = score_before(scale(), step_of(child), after);
    frame.best = std::max(frame.best, score);
    if (frames_.size() == 1 && (score >= frame.need || !root_move_ || work > root_work_)) {
      root_move_ = child.move;
      root_work_ = work;
    }
  }

  /// Returns whether the table settles the child.
  bool look_up(Frame& frame, const Child& child) {
    auto [known, work] = table_below(frame).find(child.key);
    if constexpr (IsWide)
      known = {std::max(known.lower, -highest(scale())), std::min(known.upper, highest(scale()))};
    const Score need = need_after(scale(), step_of(child), frame.need);
    if (known.lower < need && known.upper >= need)
      return false;
    hear(frame, child, known.lower >= need ? known.lower : known.upper,
         std::uint64_t{1} << 2 * work);
    return true;
  }

  /// Calls `look` with the position after the move, and with whether the turn is kept. Unless the
  /// game undoes its moves, that position stays in the slot.
  template <class Look>
  void look_after(Frame& frame, std::uint32_t move, std::uint32_t slot, Look look) {
    if constexpr (requires { frame.position->play_and_undo(move, look); }) {
      frame.position->play_and_undo(move, look);
    } else {
      if (slot == slots_.size())
        slots_.emplace_back();
      const bool keeps_turn = frame.position->play(move, slots_[slot]);
      look(at(slot), keeps_turn);
    }
  }

  /// Builds one more child, or all.
  void build_children(Frame& frame) {
    constexpr bool undoes =
        requires(void (*look)(Position&, bool)) { frame.position->play_and_undo(0, look); };
    const AnyPosition::Traits traits = frame.position->traits();
    const std::uint64_t mean = frames_.size() == 1 ? UINT32_MAX : mean_work(frames_.size() - 1);
    const bool builds_all = frames_.size() == 1 || traits.has_estimate ||
                            (frame.built == 0 && mean >= unit_of_mean * frame.moves);
    const std::uint32_t end = builds_all ? frame.moves : frame.built + 1;
    children_.resize(frame.next = frame.first_child);
    frame.end_slot = frame.first_slot;
    frame.is_stale = false;

    for (; frame.built < end && frame.best < frame.need; ++frame.built) {
      if (++work_; frame.built % 64 == 63)
        check_limits(stack_bytes() + children_.size() * sizeof(Child));
      const std::uint32_t move = frame.built;
      const Score gain = IsWide && traits.has_gain ? frame.position->gain(move) : 0;
      look_after(frame, move, frame.end_slot, [&](Position& after, bool keeps_turn) {
        const Step step{gain, keeps_turn};
        if (const Verdict known = after.verdict(); known != Verdict::Unknown)
          return hear(frame, {{}, 0, step, move}, final_score(scale(), known), 0);
        const Key key = after.key(scratch_);
        table_below(frame).prefetch(key);
        const Score estimate = traits.has_estimate && frame.moves > 1 ? after.estimate() : 0;
        Child& child = children_.emplace_back(); // Copying one in would stall on its fresh fields.
        child.key.low = key.low;
        child.key.high = key.high;
        child.rank = (step.keeps_turn ? -estimate : estimate) - gain;
        child.step = step;
        child.move = move;
        const std::uint64_t most_slots = std::uint64_t{frame.first_slot} + frame.moves;
        const bool keeps =
            !undoes && (!builds_all || most_slots * sizes_.of_position(after) <= most_kept_bytes);
        child.slot = keeps ? frame.end_slot++ : no_slot;
      });
    }
    frame.bytes += builds_all ? (frame.end_slot - frame.first_slot) * sizes_.latest_position() : 0;
    drop_children(frame, [&](const Child& child) { return look_up(frame, child); });
    if (children_.size() - frame.next < 2 || frame.best >= frame.need)
      return;
    if (!traits.has_estimate)
      rank_children(frame, frame.moves <= most_ranked);
    sort_children(frame);
  }

  template <class IsSettled>
  void drop_children(Frame& frame, IsSettled is_settled) {
    std::size_t kept = frame.next;
    for (std::size_t index = kept; index < children_.size() && frame.best < frame.need; ++index) {
      if (index % 1024 == 1023)
        check_limits(0);
      if (!is_settled(children_[index]) && kept++ != index)
        children_[kept - 1] = children_[index];
    }
    children_.resize(kept);
  }

  // Gains and further turns come first. Then the fewer replies a move leaves, the smaller its proof
  // is likely to be, and the history breaks ties.
  void rank_children(Frame& frame, bool counts_replies) {
    drop_children(frame, [&](Child& child) {
      constexpr Score most_gain = Score{1} << 28U;
      const Step step = step_of(child);
      child.rank = -(2 * std::clamp(step.gain, -most_gain, most_gain) + (step.keeps_turn ? 1 : 0)) *
                   (Score{1} << 32U);
      if (!counts_replies)
        return false;
      std::uint32_t replies = 0;
      const auto count = [&replies](Position& after, bool /*keeps_turn*/ = false) {
        replies = after.count_replies();
      };
      if (++work_ % 16 == 0)
        check_limits(0);
      child.slot != no_slot ? count(at(child.slot))
                            : look_after(frame, child.move, frame.end_slot, count);
      if (replies == 0)
        hear(frame, child, final_score(scale(), probe_.misere ? Verdict::Win : Verdict::Lose), 0);
      child.rank += Score{std::min(replies, 0xFFFFU)} << 16U | failure_rate(frame, child);
      return replies == 0;
    });
  }

  void sort_children(const Frame& frame) {
    const auto first = children_.begin() + static_cast<std::ptrdiff_t>(frame.next);
    if (std::uint32_t comparisons = 0; children_.end() - first > 24)
      return std::sort(first, children_.end(), [&](const Child& one, const Child& other) {
        if (++comparisons % 4096 == 0)
          check_limits(0);
        return one.rank != other.rank ? one.rank < other.rank : one.move < other.move;
      });
    for (auto last = first; last != children_.end(); ++last)
      for (auto place = last; place != first && place->rank < (place - 1)->rank; --place)
        std::iter_swap(place, place - 1);
  }

  /// The history heuristic: for each player and move, how often it has lately failed.
  std::uint16_t& failure_rate(const Frame& frame, const Child& child) {
    constexpr unsigned bits = 13;
    if (failure_rates_.empty())
      failure_rates_.assign(std::size_t{2} << bits, UINT16_MAX / 2);
    const std::uint64_t code = frame.position->code_of(child.move);
    const auto slot =
        static_cast<std::size_t>((code ^ code >> 29U) * 0x9e3779b97f4a7c15 >> (64 - bits));
    return failure_rates_[2 * slot + frames_.size() % 2];
  }

  void descend(Frame& frame) {
    const Child& child = children_[frame.next];
    if (child.slot == no_slot) {
      if (frame.end_slot == slots_.size())
        slots_.emplace_back();
      frame.position->play(child.move, slots_[frame.end_slot]);
    }
    push(child.slot != no_slot ? child.slot : frame.end_slot, child,
         need_after(scale(), step_of(child), frame.need));
  }

  void drop_frame() {
    const Frame& frame = frames_.back();
    if (frame.is_noted && note_of(frame.key).load(std::memory_order_relaxed) == frame.key.high)
      note_of(frame.key).store(0, std::memory_order_relaxed);
    frame.position->forget_moves();
    children_.resize(frame.first_child);
    frames_.pop_back();
  }

  /// Leaves the top frame with a score that decides it.
  void pop(Score score) {
    const Frame& frame = frames_.back();
    const std::uint64_t work = work_ - frame.work_before;
    const std::uint64_t cost = nodes - frame.nodes_before;
    const bool is_met = score >= frame.need;
    const Bounds bounds{is_met ? score : table_.nothing.lower,
                        is_met ? table_.nothing.upper : score};
    const auto log_work = static_cast<unsigned>(std::bit_width(work)) / 2;
    const bool is_local = frames_[frames_.size() - 2].is_local;
    if (is_local)
      local_.store(frame.key, {bounds, 1});
    const bool is_small =
        has_local_table() && work < 4 * work_for_shared_table; // Not worth growing for.
    if (!(is_local && is_small) && table_.store(frame.key, {bounds, std::min(log_work + 1, 15U)}))
      new_keys += is_small ? 0 : 1;
    if (cost >= shared_.costly_nodes)
      costly.push_back({frame.key, frame.need, is_met, cost});
    std::uint64_t& mean = mean_work(frames_.size() - 1);
    mean = mean == unseen ? unit_of_mean * work : mean - mean / unit_of_mean + work;
    drop_frame();

    Frame& parent = frames_.back();
    const Child& child = children_[parent.next++];
    hear(parent, child, score, work);
    parent.is_stale = true;
    // A short search says little about a move, and there are so many that they would drown the
    // rest.
    if (cost >= 64 && !parent.position->traits().has_estimate) {
      std::uint16_t& rate = failure_rate(parent, child);
      rate = static_cast<std::uint16_t>(
          rate + ((parent.best >= parent.need ? 0 : UINT16_MAX) - rate) / 64);
    }
  }

  static constexpr std::uint64_t unseen = UINT32_MAX;

  const Probe probe_;
  const SharedState& shared_;
  BoundsView<IsWide> table_;
  BoundsView<IsWide> local_{};
  std::vector<std::atomic<std::uint64_t>> local_words_;
  std::vector<AnyPosition::Pointer> slots_; ///< Those beyond the path are kept for their memory.
  std::vector<Frame> frames_;
  std::vector<Child> children_;
  /// By depth, a running mean of the work of its subtrees. The last is for all that are deeper.
  std::vector<std::uint64_t> mean_work_ = [] {
    std::vector<std::uint64_t> means(128, unseen);
    means.back() = 0;
    return means;
  }();
  std::vector<std::uint16_t> failure_rates_;
  Encoder scratch_{Packed{}};
  std::uint64_t work_ = 0;
  SizeSampler sizes_;
  std::size_t approved_bytes_ = 0;
  std::size_t next_watched_depth_ = 128;
  std::optional<std::uint32_t> root_move_;
  std::uint64_t root_work_ = 0;
  bool is_decided_ = false;
};

} // namespace whowins::detail
