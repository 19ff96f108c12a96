#include "search/proof_number_worker.hpp"

#include "search/ablation.hpp"
#include "search/children.hpp"

#include <algorithm>
#include <cassert>

namespace whowins::search {
namespace {

/// The 1 + ε rule, with ε = 1/4: a child is searched until it is clearly worse than the second
/// best. This limits how often the search switches between the two.
std::uint64_t with_margin(std::uint64_t rival) {
  return rival + (ablation::uses("margin") ? rival / 4 : 0) + 1;
}

} // namespace

ProofNumberWorker::ProofNumberWorker(const Cursor& root, Shared shared)
    : Worker(shared), cursor_(root.clone()) {
  push(cursor_->key(), {ProofNumbers::infinite, ProofNumbers::infinite}, 0);
}

bool ProofNumberWorker::run(std::uint64_t quota) {
  const std::uint64_t end = nodes() + quota;
  for (;;) {
    const Selection next = select();
    const ProofNumbers thresholds = frames_.back().thresholds;
    if (next.numbers.proof >= thresholds.proof || next.numbers.disproof >= thresholds.disproof) {
      if (frames_.size() == 1)
        return true;
      pop(next.numbers);
      consult_table(false);
    } else if (nodes() >= end) {
      return false;
    } else {
      cursor_->play(children_[next.best].move);
      push(children_[next.best].key, next.best_thresholds, next.best);
    }
  }
}

std::span<Child> ProofNumberWorker::top_children() {
  return std::span(children_).subspan(frames_.back().first_child);
}

ProofNumberWorker::Selection ProofNumberWorker::select() {
  const Frame& frame = frames_.back();
  const ProofNumbers numbers = numbers_of(top_children());
  if (numbers.decided())
    return {numbers};

  const bool avoids_others =
      virtual_loss() != nullptr && ablation::uses("virtual-loss") && frames_.size() < shared_depth;
  const auto [best, thresholds] =
      most_proving(top_children(), numbers, frame.thresholds,
                   avoids_others ? virtual_loss() : nullptr, with_margin);
  return {numbers, frame.first_child + best, thresholds};
}

void ProofNumberWorker::push(Key key, ProofNumbers thresholds, std::size_t parent_entry) {
  assert(cursor_->key() == key && "a move leads where `expand` said that it would");
  frames_.push_back({key, thresholds, children_.size(), parent_entry, count_node()});
  add_virtual_loss(frames_.size() - 1);
  if (frames_.size() == 1 || !child_cache_.take(children_[parent_entry].handle, children_))
    cursor_->expand(children_);
  for (const Child& child : top_children()) {
    assert(child.numbers.valid());
    table().prefetch(child.key);
  }
  consult_table(true);
}

void ProofNumberWorker::pop(ProofNumbers numbers) {
  assert(frames_.size() > 1 && numbers.valid());
  const Frame frame = frames_.back();
  Child& entry = children_[frame.parent_entry];
  entry.numbers = numbers;
  if (!numbers.decided() && ablation::uses("child-cache"))
    entry.handle = child_cache_.put(top_children());
  entry.work = add_work(entry.work, nodes() - frame.nodes_before);
  store(frame.key, TranspositionTable::Entry{numbers, entry.work});
  if (frame.has_virtual_loss)
    virtual_loss()->leave(frame.key);
  children_.resize(frame.first_child);
  frames_.pop_back();
  cursor_->undo();
}

// After the first visit, an estimate is taken only if it raises the child's disproof number.
// Termination depends on that.
void ProofNumberWorker::consult_table(bool first_visit) {
  for (Child& child : top_children()) {
    if (child.numbers.decided())
      continue;
    const auto entry = table().find(child.key);
    if (entry && (first_visit || entry->numbers.decided() ||
                  entry->numbers.disproof > child.numbers.disproof)) {
      child.numbers = entry->numbers;
      child.work = std::max(child.work, entry->work);
    }
  }
}

void ProofNumberWorker::add_virtual_loss(std::size_t depth) {
  Frame& frame = frames_[depth];
  frame.has_virtual_loss = virtual_loss() != nullptr && depth > 0 && depth < shared_depth;
  if (frame.has_virtual_loss)
    virtual_loss()->enter(frame.key);
}

void ProofNumberWorker::synchronise() {
  for (std::size_t depth = 1; depth < std::min(frames_.size(), shared_depth); ++depth) {
    if (!frames_[depth].has_virtual_loss) // It was entered before the others joined.
      add_virtual_loss(depth);
    const auto entry = table().find(frames_[depth].key);
    if (!entry || !entry->numbers.decided())
      continue;
    while (frames_.size() > depth + 1)
      pop(select().numbers);
    pop(entry->numbers);
    consult_table(false);
  }
}

void ProofNumberWorker::unwind() {
  while (frames_.size() > 1)
    pop(select().numbers);
  consult_table(false);
}

Outcome ProofNumberWorker::outcome() const {
  assert(frames_.size() == 1);
  return outcome_of(children_);
}

std::size_t ProofNumberWorker::stack_bytes() const {
  return frames_.size() * sizeof(Frame) + children_.size() * sizeof(Child) + cursor_->bytes();
}

} // namespace whowins::search
