// A node is a sum of a few large parts, less a target. The target is a canonical form, into which
// every part whose own form is known has been folded. A move is made in a large part, or in the
// target. "Sums of partisan games" in docs/internals/search.md explains the choices.
#include "own/partisan/sum_search.hpp"

#include "own/partisan/form_finder.hpp"
#include "own/partisan/sum_table.hpp"

#include <whowins/detail/subtree_work.hpp>

#include <random>

namespace whowins::own {
namespace {

/// The nodes that may go into finding a part's form, for each time that it was searched in a sum.
constexpr std::uint64_t form_nodes_per_visit = 16;
/// Smaller subtrees end too soon for it to matter that two threads search the same one.
constexpr std::uint64_t nodes_for_deferring = 16;

class SumWorker final : public search::Worker {
public:
  using InProgress = std::unique_ptr<detail::PositionsInProgress>;

  SumWorker(const AnyPosition& root, PartisanCache& cache, const InProgress& in_progress,
            Shared shared)
      : Worker(shared), cache_(cache), table_(cache, shared.thread), in_progress_(in_progress),
        finder_(cache, shared.thread), root_side_(root.side()) {
    AnyPosition& whole = *slots_.emplace_back(root.clone_for_search());
    used_slots_ = 1;
    whole.set_side(Side::Left);
    parts_.push_back({whole.key(scratch_), &whole});
  }

  bool run(std::uint64_t quota) override {
    const bool is_decided = search(nodes() + quota);
    table_.report_new_keys();
    return is_decided;
  }

  void synchronise() override {
    for (std::size_t depth = 1; depth < std::min(frames_.size(), shared_depth); ++depth)
      if (const Frame& frame = frames_[depth];
          table_.wins(table_.find(frame.sum.key), frame.sum.target, frame.side).has_value()) {
        finder_.stop();
        while (frames_.size() > depth)
          drop_frame();
      }
  }

  void unwind() override {}
  /// Without a verdict, the guess is the move that is being searched.
  Outcome outcome() const override {
    const std::size_t end = frames_.size() > 1 ? frames_[1].first_child : children_.size();
    const bool is_open = verdict_ == Verdict::Unknown && end > 0 && frames_[0].next_child < end;
    return {verdict_, is_open ? children_[frames_[0].next_child].move : root_move_};
  }
  std::uint64_t batch() const override { return 256; }
  std::size_t stack_bytes() const override {
    return frames_.capacity() * sizeof(Frame) + parts_.capacity() * sizeof(LargePart) +
           children_.capacity() * sizeof(Sum) + used_slots_ * slot_bytes_ + finder_.stack_bytes();
  }

private:
  /// A node, with what its parent needs to know of it.
  struct Sum : SumNode {
    std::uint32_t move = 0;          ///< The one that leads here, if it is made in a part.
    std::uint32_t visited_parts = 0; ///< How many of them `count_visits` has seen.
    float rank = 0;
  };

  /// Its open children are those of `children_` from `next_child` on, while it is the top frame.
  struct Frame {
    Key key; ///< Of the parts, the target and the side together.
    Sum sum;
    Side side;
    std::size_t first_child;
    std::size_t next_child;
    std::size_t parts_before;
    std::size_t slots_before;
    std::uint64_t nodes_before;
    std::size_t deferrals = 0;
    bool is_won = false;
    bool is_in_progress = false;
  };

  bool search(std::uint64_t end) {
    if (frames_.empty())
      push({{parts_.front().key, cache_.forms.zero(), 0, 1}}, root_side_);
    for (;;) {
      Frame& frame = frames_.back();
      if (!finder_.is_running() && !select_child(frame)) {
        if (frames_.size() == 1) {
          table_.store(frame.sum, frame.side, frame.is_won, nodes());
          verdict_ = frame.is_won ? Verdict::Win : Verdict::Lose;
          return true;
        }
        pop();
      } else if (nodes() >= end) {
        return false;
      } else if (finder_.is_running()) {
        find_form(end - nodes());
      } else if (!count_visits(children_[frame.next_child])) {
        push(children_[frame.next_child], opponent(frame.side));
      }
    }
  }

  // When to find a part's form.

  /// Searching parts together multiplies their costs, whereas a form is paid for once. So this
  /// counts how often each part is searched beside another, and each time that the count has
  /// doubled, it starts to look for the part's form within a budget. Returns whether it has.
  bool count_visits(Sum& sum) {
    const std::span parts = parts_of(sum);
    while (parts.size() > 1 && sum.visited_parts < parts.size() && !cache_.forms.is_crowded()) {
      const LargePart& part = parts[sum.visited_parts++];
      const SumBounds bounds = table_.find(part.key);
      // The count is kept as its logarithm, which therefore rises at random, and ever more rarely.
      const std::uint64_t visits = std::uint64_t{1} << bounds.visits;
      if (bounds.exact() != 0 || random_() % visits > 1)
        continue;
      table_.update(part.key,
                    [&](SumBounds& known) { known.visits = std::min(bounds.visits + 1, 30U); });
      finder_.start(*part.position, part.key, SumTable::most_folded_size);
      form_budget_ = form_nodes_per_visit * visits;
      return true;
    }
    return false;
  }

  void find_form(std::uint64_t quota) {
    const std::uint64_t before = finder_.nodes();
    try {
      finder_.run(std::min(quota, form_budget_));
    } catch (const FormOverflow&) {
      finder_.stop();
    }
    const std::uint64_t spent = finder_.nodes() - before;
    set_nodes(nodes() + spent);
    if (finder_.is_running() && spent == 0)
      finder_.stop();
    form_budget_ -= std::min(spent, form_budget_);
  }

  // The path.

  static Key key_of_node(const Sum& sum, Side side) {
    return sum.key ^ detail::key_of(std::array<std::uint64_t, 1>{2 * sum.target->id +
                                                                 static_cast<unsigned>(side)});
  }

  void push(Sum sum, Side side) {
    Frame& frame =
        frames_.emplace_back(Frame{key_of_node(sum, side), sum, side, children_.size(),
                                   children_.size(), parts_.size(), used_slots_, count_node()});
    repetition_.check(frames_);
    frame.is_in_progress = is_worth_deferring(frames_.size() - 1);
    if (frame.is_in_progress)
      in_progress_->insert(frame.key);
    expand(frame);
    LimitScope::check_memory(stack_bytes());
  }

  void pop() {
    const bool is_won = frames_.back().is_won;
    const std::uint64_t work = nodes() - frames_.back().nodes_before;
    table_.store(frames_.back().sum, frames_.back().side, is_won, work);
    subtree_work_.record(frames_.size() - 1, work);
    drop_frame();
    Frame& parent = frames_.back();
    back_up(parent, children_[parent.next_child++], is_won, work);
  }

  void drop_frame() {
    const Frame& frame = frames_.back();
    if (frame.is_in_progress)
      in_progress_->erase(frame.key);
    children_.resize(frame.first_child);
    parts_.resize(frame.parts_before);
    used_slots_ = frame.slots_before;
    frames_.pop_back();
  }

  /// The root remembers a move that wins, or else the one that took the most work to refute.
  void back_up(Frame& frame, const Sum& child, bool is_child_won, std::uint64_t work) {
    frame.is_won = !is_child_won;
    if (frames_.size() == 1 && (frame.is_won || !root_move_ || work > root_move_work_)) {
      root_move_ = child.move;
      root_move_work_ = work;
    }
  }

  /// Returns whether the table settles the child, and backs it up if so.
  bool look_up(Frame& frame, Sum& child) {
    const std::optional<bool> is_won = table_.settle(child, parts_, opponent(frame.side));
    if (is_won)
      back_up(frame, child, *is_won, 0);
    return is_won.has_value();
  }

  /// Makes `next_child` the one to search. Returns false if the frame is done.
  bool select_child(Frame& frame) {
    while (!frame.is_won && frame.next_child < children_.size()) {
      if (look_up(frame, children_[frame.next_child]))
        ++frame.next_child;
      else if (!defer(frame))
        return true;
    }
    return false;
  }

  bool is_worth_deferring(std::size_t depth) const {
    return in_progress_ && subtree_work_.is_at_least(depth, nodes_for_deferring);
  }

  /// Moves the next child to the back if another thread is searching it.
  bool defer(Frame& frame) {
    const std::span open = std::span(children_).subspan(frame.next_child);
    if (!is_worth_deferring(frames_.size()) || frame.deferrals >= open.size() ||
        !in_progress_->contains(key_of_node(open.front(), opponent(frame.side))))
      return false;
    ++frame.deferrals;
    std::ranges::rotate(open, open.begin() + 1);
    return true;
  }

  // The children.

  std::span<LargePart> parts_of(const Sum& sum) {
    return std::span(parts_).subspan(sum.first_part, sum.end_part - sum.first_part);
  }

  /// Lists the children that the table does not settle, best first, unless one of them wins.
  void expand(Frame& frame) {
    // The target is subtracted, so a side's moves in it are the opponent's options.
    for (const Form* option : cache_.forms.options(frame.sum.target, opponent(frame.side))) {
      Sum child = copy_of(frame.sum);
      child.target = option;
      if (offer(frame, child); frame.is_won)
        return;
    }
    for (std::uint32_t part = frame.sum.first_part; part < frame.sum.end_part && !frame.is_won;
         ++part)
      move_in_part(frame, part);
    const std::span open = std::span(children_).subspan(frame.first_child);
    if (frame.is_won || open.size() < 2)
      return;
    for (Sum& child : open)
      if (rank(frame, child); frame.is_won)
        return;
    // Ties keep the game's own order, since an order that stays the same meets more transpositions.
    std::ranges::sort(open, {},
                      [](const Sum& child) { return std::pair(child.rank, child.first_part); });
  }

  void offer(Frame& frame, Sum& child) {
    if (!look_up(frame, child))
      children_.push_back(child);
  }

  /// Each child is looked up after the next two are made, so that its entries have time to load.
  void move_in_part(Frame& frame, std::uint32_t part) {
    AnyPosition& position = *parts_[part].position;
    position.set_side(frame.side);
    const std::uint32_t count = position.list_moves();
    slot_bytes_ = sizes_.of_position(position) + sizes_.of_moves(position, count);
    constexpr std::uint32_t lag = 2;
    std::array<Sum, 4> waiting;
    for (std::uint32_t move = 0; move < count + lag && !frame.is_won; ++move) {
      if (move < count)
        waiting[move % waiting.size()] = child_after(frame.sum, part, move);
      if (move >= lag)
        offer(frame, waiting[(move - lag) % waiting.size()]);
    }
  }

  Sum child_after(const Sum& sum, std::uint32_t part, std::uint32_t move) {
    poll_deadline(steps_per_call);
    if (move % 64 == 63)
      LimitScope::check_memory(stack_bytes());
    Sum child = copy_of(sum, part);
    child.move = move;
    const std::size_t pieces = parts_[part].position->split_after(move, split_);
    for (std::size_t piece = 0; piece < pieces; ++piece)
      add_part(child, split_[piece]);
    return child;
  }

  /// A copy of the sum at the end of `parts_`, so that more can be added. One may be left out.
  Sum copy_of(const Sum& sum, std::uint32_t left_out = UINT32_MAX) {
    const auto first = static_cast<std::uint32_t>(parts_.size());
    for (std::uint32_t part = sum.first_part; part < sum.end_part; ++part)
      if (part != left_out)
        parts_.push_back(parts_[part]);
    return {{{}, sum.target, first, static_cast<std::uint32_t>(parts_.size())}};
  }

  /// Takes the position, and leaves an unused one in its place.
  void add_part(Sum& sum, AnyPosition::Pointer& position) {
    const Key key = position->key(scratch_);
    table_.prefetch(key);
    parts_.push_back({key, position.get()});
    ++sum.end_part;
    position.swap(used_slots_++ < slots_.size() ? slots_[used_slots_ - 1] : slots_.emplace_back());
  }

  std::uint64_t count_moves(const Sum& sum, Side side) {
    std::uint64_t count = 0;
    for (LargePart& part : parts_of(sum)) {
      if (part.move_counts[side] == LargePart::uncounted) {
        poll_deadline(steps_per_call);
        part.position->set_side(side);
        part.move_counts[side] = part.position->count_replies();
      }
      count += part.move_counts[side];
    }
    return count;
  }

  /// A move is good if it leaves the opponent few moves, the mover many, and a target that the
  /// mover can reach. It is quick to decide if it splits a part, or changes none. One that leaves
  /// the opponent no move at all wins.
  void rank(Frame& frame, Sum& child) {
    const Side mover = frame.side;
    const auto own = static_cast<double>(count_moves(child, mover));
    // The opponent's moves are counted last, since that list is kept, and is needed next.
    const auto replies = static_cast<double>(count_moves(child, opponent(mover)));
    if (replies == 0 && cache_.forms.options(child.target, mover).empty())
      back_up(frame, child, false, 0);
    const BySide<double>& stops = child.target->stops;
    child.rank = static_cast<float>(
        replies - own / 2 + sign_of(mover) * (stops[Side::Left] + stops[Side::Right]) / 2 -
        2.0 * (child.end_part - child.first_part) - (child.key == frame.sum.key ? 1 : 0));
  }

  PartisanCache& cache_;
  SumTable table_;
  const InProgress& in_progress_;
  FormFinder finder_;
  std::uint64_t form_budget_ = 0;
  std::minstd_rand random_;

  // Four stacks, of which each frame owns what was added after it.
  std::vector<Frame> frames_;
  std::vector<Sum> children_;
  std::vector<LargePart> parts_;
  /// The positions of the parts. Those beyond `used_slots_` are kept for reuse.
  std::vector<AnyPosition::Pointer> slots_;
  std::size_t used_slots_ = 0;
  std::size_t slot_bytes_ = 0;

  std::vector<AnyPosition::Pointer> split_;
  Encoder scratch_{detail::Packed{}};
  detail::SizeSampler sizes_;
  detail::RepetitionWatch repetition_;
  detail::SubtreeWork subtree_work_;

  Side root_side_;
  Verdict verdict_ = Verdict::Unknown;
  std::optional<std::uint32_t> root_move_;
  std::uint64_t root_move_work_ = 0;
};

} // namespace

std::unique_ptr<search::Worker> SumSearch::make_worker(search::Worker::Shared shared) {
  if (shared.thread > 0 && !in_progress_)
    in_progress_ = std::make_unique<detail::PositionsInProgress>();
  return std::make_unique<SumWorker>(root_, cache_, in_progress_, shared);
}

} // namespace whowins::own
