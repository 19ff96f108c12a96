#include "geography/directed/lemmas/worker.hpp"

#include <cassert>

namespace whowins::geography::lemmas {
namespace {

constexpr ProofNumbers no_limits{ProofNumbers::infinite, ProofNumbers::infinite};

ProofNumbers numbers_for(Verdict verdict) {
  return verdict == Verdict::Win ? ProofNumbers::won() : ProofNumbers::lost();
}

} // namespace

LemmaWorker::LemmaWorker(LabelledPosition root, Common& common, Shared shared)
    : search::Worker(shared), position_(std::move(root)), common_(common),
      priors_(common.store.priors(shared.thread)), label_lemmas_(position_),
      deriver_(position_.counts().size()) {
  push(no_limits, 0);
}

bool LemmaWorker::run(std::uint64_t quota) {
  if (virtual_loss() != nullptr && !joined_)
    announce_path();
  for (const std::uint64_t end = nodes() + quota;;) {
    if (joined_ && common_.stale_subtrees.load(std::memory_order_acquire) != stale_subtrees_seen_)
      drop_stale_work();
    const ProofNumbers numbers = search::numbers_of(top_children());
    const ProofNumbers thresholds = frames_.back().thresholds;
    if (numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof) {
      if (frames_.size() == 1) {
        // A root that was decided without a search is as cheap to decide again.
        if (nodes() > 1)
          derive(numbers.verdict());
        return true;
      }
      leave(numbers);
    } else if (nodes() >= end) {
      return false;
    } else {
      enter(common_.order == Order::DepthFirst ? choose_depth_first() : choose_by_numbers(numbers));
    }
  }
}

// Once a position's best move has failed, the position is likely lost, and all its moves must be
// searched. Only then do workers take different moves, as in Young Brothers Wait.
LemmaWorker::Choice LemmaWorker::choose_depth_first() {
  const auto moves = top_children();
  const auto is_open = [](const Child& child) { return !child.numbers.decided(); };
  auto best = moves.end();
  if (joined_ && frames_.back().has_refuted)
    best = std::ranges::find_if(moves, [&](const Child& child) {
      return is_open(child) && virtual_loss()->below(child.key) == 0;
    });
  if (best == moves.end())
    best = std::ranges::find_if(moves, is_open);
  return {frames_.back().first_child + (best - moves.begin()), no_limits};
}

LemmaWorker::Choice LemmaWorker::choose_by_numbers(ProofNumbers numbers) {
  const auto [best, thresholds] =
      search::most_proving(top_children(), numbers, frames_.back().thresholds, virtual_loss(),
                           [](std::uint64_t rival) { return 2 * rival + 1; });
  return {frames_.back().first_child + best, thresholds};
}

void LemmaWorker::enter(Choice choice) {
  position_.play(children_[choice.child].move);
  // If no node has been searched since the parent's `push`, its lookups need not be repeated.
  const bool is_fresh = nodes() == frames_.back().nodes_before + 1;
  const bool has_lemma =
      is_fresh ? seeks_only_losses() &&
                     set_premise(choice.child, common_.store.find(position_, Verdict::Win))
               : look_up(choice.child);
  if (has_lemma)
    position_.undo();
  else
    push(choice.thresholds, choice.child);
}

void LemmaWorker::push(ProofNumbers thresholds, std::size_t parent_entry) {
  frames_.push_back({position_.key(), thresholds, children_.size(), parent_entry, count_node()});
  if (joined_)
    virtual_loss()->enter(frames_.back().key);
  for (const ArcId arc : position_.moves(position_.token()))
    if (position_.is_open(arc))
      children_.push_back(make_child(arc));
  premises_.resize(children_.size());
  const auto moves = top_children();
  if (common_.order == Order::ProofNumbers)
    for (Child& child : moves)
      if (const auto entry = table().find(child.key); entry && !child.numbers.decided()) {
        child.work = entry->work;
        child.numbers = entry->numbers.decided() ? child.numbers : entry->numbers;
      }
  // The likeliest win comes first, so a lemma for it spares the lookups of the others.
  std::ranges::sort(moves, {}, [](const Child& child) {
    return std::uint64_t{child.numbers.disproof} << 32U | child.move;
  });
  for (std::size_t index = frames_.back().first_child; index < children_.size(); ++index) {
    Child& child = children_[index];
    if (!child.numbers.decided()) {
      position_.play(child.move);
      set_premise(index, seeks_only_losses() ? common_.store.find(position_, Verdict::Lose)
                                             : common_.store.find(position_));
      position_.undo();
    }
    if (child.numbers.disproof == 0)
      break;
  }
}

Child LemmaWorker::make_child(ArcId arc) {
  position_.play(arc);
  Child child{position_.key(), {}, arc};
  if (const Verdict label = position_.label(position_.token()).verdict; label != Verdict::Unknown) {
    child.numbers = numbers_for(label);
  } else if (common_.order == Order::DepthFirst) {
    child.numbers = priors_.depth_first_numbers(arc, position_);
  } else {
    table().prefetch(child.key);
    child.numbers = priors_.proof_numbers(arc, position_);
  }
  position_.undo();
  return child;
}

/// Records the result of a child's lookup, and returns whether a lemma was found.
bool LemmaWorker::set_premise(std::size_t child, const std::optional<Lemma>& lemma) {
  premises_[child] = lemma;
  if (lemma)
    children_[child].numbers = numbers_for(lemma->verdict());
  return lemma.has_value();
}

void LemmaWorker::leave(ProofNumbers numbers) {
  const Frame& frame = frames_.back();
  Child& entry = children_[frame.parent_entry];
  entry.numbers = numbers;
  entry.work = search::add_work(entry.work, nodes() - frame.nodes_before);
  if (numbers.decided()) {
    premises_[frame.parent_entry] = derive(numbers.verdict());
    priors_.note_verdict(entry.move, numbers.verdict());
  }
  if (common_.order == Order::ProofNumbers)
    priors_.note_numbers(entry.move, position_, numbers);
  // Other workers below a decided position are wasting their time. Raising `stale_subtrees` tells
  // them to check their paths against the table. This worker need not check its own.
  const bool makes_others_stale =
      joined_ && numbers.decided() && virtual_loss()->below(frame.key) > 1;
  if (common_.order == Order::ProofNumbers || makes_others_stale)
    store(frame.key, search::TranspositionTable::Entry{numbers, entry.work});
  if (makes_others_stale && common_.stale_subtrees++ == stale_subtrees_seen_)
    ++stale_subtrees_seen_;
  pop();
  frames_.back().has_refuted |= numbers.proof == 0;
}

void LemmaWorker::pop() {
  if (joined_)
    virtual_loss()->leave(frames_.back().key);
  children_.resize(frames_.back().first_child);
  premises_.resize(children_.size());
  frames_.pop_back();
  position_.undo();
}

/// Calls `use` with a decided child's lemma, in the position after its move.
template <class Use>
void LemmaWorker::with_premise(std::size_t child, Use use) {
  position_.play(children_[child].move);
  use(premises_[child] ? *premises_[child] : label_lemmas_.of(position_.token()));
  position_.undo();
}

/// Derives and stores the lemma of the position on top of the stack.
Lemma LemmaWorker::derive(Verdict verdict) {
  const Frame& frame = frames_.back();
  if (verdict == Verdict::Win) {
    const auto moves = top_children();
    const auto winner =
        std::ranges::find(moves, 0U, [](const Child& child) { return child.numbers.disproof; });
    with_premise(frame.first_child + (winner - moves.begin()),
                 [&](const Lemma& lost) { deriver_.won_by(winner->move, lost); });
  } else {
    deriver_.begin_loss();
    for (const ArcId arc : position_.moves(position_.token()))
      if (position_.counts()[arc] == 0)
        deriver_.exhausted(arc);
      else if (!position_.is_open(arc))
        deriver_.refuted_by(arc, label_lemmas_.of(position_.target(arc)));
    for (std::size_t child = frame.first_child; child < children_.size(); ++child)
      with_premise(child,
                   [&](const Lemma& won) { deriver_.refuted_by(children_[child].move, won); });
  }
  Lemma lemma = deriver_.result();
  assert(lemma.verdict() == verdict && lemma.holds_at(position_.counts()));
  lemma.facts.work =
      frames_.size() == 1 ? search::add_work(0, nodes()) : children_[frame.parent_entry].work;
  return common_.store.add(position_.token(), lemma);
}

void LemmaWorker::announce_path() {
  joined_ = true;
  for (const Frame& frame : frames_)
    virtual_loss()->enter(frame.key);
}

/// Backs up out of the shallowest position on the path that another worker has decided.
void LemmaWorker::drop_stale_work() {
  stale_subtrees_seen_ = common_.stale_subtrees.load(std::memory_order_acquire);
  for (std::size_t depth = 1; depth < frames_.size(); ++depth) {
    const auto entry = table().find(frames_[depth].key);
    if (!entry || !entry->numbers.decided())
      continue;
    while (frames_.size() > depth + 1)
      leave(search::numbers_of(top_children()));
    const std::size_t child = frames_.back().parent_entry;
    if (look_up(child)) {
      pop();
      frames_.back().has_refuted |= children_[child].numbers.proof == 0;
    }
    return;
  }
}

void LemmaWorker::unwind() {
  while (frames_.size() > 1)
    leave(search::numbers_of(top_children()));
}

void LemmaWorker::copy_premises() {
  std::vector<std::vector<CountRange>> copies;
  for (std::optional<Lemma>& lemma : premises_)
    if (lemma)
      lemma->ranges = copies.emplace_back(lemma->ranges.begin(), lemma->ranges.end());
  copied_ranges_ = std::move(copies);
}

std::size_t LemmaWorker::stack_bytes() const {
  return frames_.size() * sizeof(Frame) + position_.bytes() +
         children_.size() * (sizeof(Child) + sizeof(premises_.front()));
}

} // namespace whowins::geography::lemmas
