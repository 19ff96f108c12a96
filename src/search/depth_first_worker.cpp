#include "search/depth_first_worker.hpp"

#include "platform/limit_scope.hpp"
#include "search/children.hpp"

namespace whowins::search {

DepthFirstWorker::DepthFirstWorker(const Cursor& root, Shared shared)
    : Worker(shared), cursor_(root.clone()) {
  push(cursor_->key());
}

bool DepthFirstWorker::run(std::uint64_t quota) {
  for (const std::uint64_t end = nodes() + quota;;) {
    Frame& frame = frames_.back();
    if (!select(frame)) {
      if (frames_.size() == 1)
        return true;
      pop(frame.is_won ? Numbers::won() : Numbers::lost());
    } else if (nodes() >= end) {
      return false;
    } else {
      cursor_->play(children_[frame.current].move);
      push(children_[frame.current].key);
    }
  }
}

void DepthFirstWorker::push(Key key) {
  const std::size_t first = children_.size();
  Frame& frame = frames_.emplace_back(Frame{key, first, first, count_node()});
  repetition_.check(frames_);
  cursor_->expand(children_);
  if (children_.size() - first > 1024) // The pool looks only once in many nodes.
    LimitScope::check_memory(stack_bytes());
  if (children_.size() > first && children_.back().numbers.disproof == 0) {
    frame.is_won = true;
    return;
  }
  constexpr std::size_t most_prefetched = 256;
  for (const Child& child : std::span(children_).subspan(first) | std::views::take(most_prefetched))
    table().prefetch(child.key);
  for (Child& child : polled(std::span(children_).subspan(first))) {
    look_up(child);
    if (child.numbers.disproof == 0) {
      frame.is_won = true;
      return;
    }
  }
  set_aside_decided(frame);
  if (children_.size() - frame.current > 1) {
    cursor_->rank(std::span(children_).subspan(frame.current));
    set_aside_decided(frame);
  }
}

void DepthFirstWorker::look_up(Child& child) const {
  if (child.numbers.decided())
    return;
  if (const auto entry = table().find(child.key); entry && entry->numbers.decided()) {
    child.numbers = entry->numbers;
    child.work = entry->work;
  }
}

void DepthFirstWorker::set_aside_decided(Frame& frame) {
  for (Child& child : std::span(children_).subspan(frame.current))
    if (child.numbers.decided()) {
      frame.is_won |= child.numbers.disproof == 0;
      std::swap(child, children_[frame.current++]);
    }
}

/// Makes the best open child the current one. Returns false if the frame is decided.
bool DepthFirstWorker::select(Frame& frame) {
  const bool defers = virtual_loss() != nullptr && frame.has_searched;
  const auto cost = [&](const Child& child) {
    const bool is_taken = defers && virtual_loss()->below(child.key) > 0;
    return std::uint64_t{child.numbers.disproof + (is_taken ? Numbers::largest : 0)} << 32U |
           child.move;
  };
  for (; !frame.is_won && frame.current < children_.size(); ++frame.current) {
    const std::span open = std::span(children_).subspan(frame.current);
    poll_deadline(open.size());
    std::swap(open.front(), *std::ranges::min_element(open, {}, cost));
    if (frame.has_searched) // It may have been met below a brother.
      look_up(open.front());
    if (!open.front().numbers.decided())
      return true;
    frame.is_won = open.front().numbers.disproof == 0;
  }
  return false;
}

/// Leaves the top frame, with its verdict or with numbers that are not decided.
void DepthFirstWorker::pop(Numbers numbers) {
  const Frame frame = frames_.back();
  frames_.pop_back();
  if (announced_ > frames_.size()) {
    virtual_loss()->leave(frame.key);
    --announced_;
  }
  children_.resize(frame.first_child);
  cursor_->undo();

  Frame& parent = frames_.back();
  Child& child = children_[parent.current];
  child.work = add_work(child.work, nodes() - frame.nodes_before);
  if (!numbers.decided())
    return;
  child.numbers = numbers;
  store(frame.key, TranspositionTable::Entry{numbers, child.work});
  cursor_->learn(child);
  parent.is_won = numbers.disproof == 0;
  parent.has_searched = true;
  ++parent.current;
}

// Only frames that live until this call are announced: the rest are too small to share.
void DepthFirstWorker::synchronise() {
  for (std::size_t depth = 1; depth < std::min(frames_.size(), shared_depth); ++depth) {
    if (const auto entry = table().find(frames_[depth].key); entry && entry->numbers.decided()) {
      while (frames_.size() > depth + 1)
        pop({});
      pop(entry->numbers);
    } else if (depth == announced_) {
      virtual_loss()->enter(frames_[announced_++].key);
    }
  }
}

void DepthFirstWorker::unwind() {
  while (frames_.size() > 1)
    pop({});
}

Outcome DepthFirstWorker::outcome() const {
  assert(frames_.size() == 1);
  return outcome_of(children_);
}

std::size_t DepthFirstWorker::stack_bytes() const {
  return frames_.size() * sizeof(Frame) + children_.size() * sizeof(Child) + cursor_->bytes();
}

} // namespace whowins::search
