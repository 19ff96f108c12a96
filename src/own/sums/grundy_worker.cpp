#include "own/sums/grundy_worker.hpp"

#include "search/children.hpp"

namespace whowins::own {
namespace {

/// Keeps bounds apart from verdicts in the table. Checkpoints hold salted keys, so it must never
/// change.
constexpr Key grundy_salt{0xb8e1afed6a267e96, 0xba7c9045f12c7f99};
/// Ordering lists the moves of every part, which beyond this many would cost more than it saves.
constexpr std::size_t most_ordered = 4096;

} // namespace

// A position is won exactly if its value is at least 1, so that is the cap for a verdict. The root
// then starts from 0 whatever the table knows, since it must find the winning move too.
GrundyWorker::GrundyWorker(const AnyPosition& root, GrundyGoal goal, Shared shared)
    : Worker(shared) {
  const Key key = root.key(scratch_) ^ grundy_salt;
  if (goal == GrundyGoal::Verdict)
    push(root.clone_for_search(), key, {}, 1);
  else
    push(root.clone_for_search(), key, GrundyBound::of(table().find_bound(key)), no_cap);
}

bool GrundyWorker::run(std::uint64_t quota) {
  for (const std::uint64_t end = nodes() + quota;;) {
    Frame& frame = frames_.back();
    const Subquestion next = select(frame);
    if (next.cap == 0) {
      if (frames_.size() == 1 && frame.cap == no_cap)
        store(frame.key, search::TranspositionTable::LowerBound{frame.bound.code(),
                                                                search::add_work(0, nodes())});
      if (frames_.size() == 1)
        return true;
      pop();
    } else if (nodes() >= end) {
      return false;
    } else {
      const Term& term = frame.terms[frame.searched_term = next.term];
      frame.last_move = frame.options[frame.current].move;
      if (term.part >= split(frame, frame.last_move) ||
          (parts_[term.part]->key(scratch_) ^ grundy_salt) != term.key)
        throw std::logic_error("whowins: parts() gave two different lists for one position");
      push(std::move(parts_[term.part]), term.key, term.bound, next.cap);
    }
  }
}

void GrundyWorker::push(AnyPosition::Pointer position, Key key, GrundyBound bound,
                        std::uint32_t cap) {
  const std::size_t bytes_above = frames_.empty() ? 0 : stack_bytes();
  Frame& frame = frames_.emplace_back(Frame{std::move(position), key, bound, cap, count_node()});
  repetition_.check(frames_);
  if (!bound.is_exact)
    list_options(frame);
  drop_known_options(frame);
  while (!bound.is_exact && frame.bound.least < cap && frame.reached[frame.bound.least])
    ++frame.bound.least;
  if (frame.bound.least < cap && frame.options.size() <= most_ordered)
    order_options(frame);
  frame.path_bytes = bytes_above + sizeof(Frame) + sizes_.of_position(*frame.position) +
                     sizes_.of_moves(*frame.position, frame.options.capacity()) +
                     frame.terms.capacity() * sizeof(Term) +
                     frame.options.capacity() * sizeof(SumOption);
  LimitScope::check_memory(frame.path_bytes);
}

std::size_t GrundyWorker::split(const Frame& frame, std::uint32_t move) {
  poll_deadline(steps_per_call);
  return frame.position->split_after(move, parts_);
}

void GrundyWorker::list_options(Frame& frame) {
  const std::uint32_t count = frame.position->list_moves();
  if (count >= GrundyBound::most)
    throw std::length_error("whowins: a part of a sum has more than 33 million moves");
  LimitScope::check_memory(std::uint64_t{count} * (sizeof(SumOption) + 2 * sizeof(Term)));
  frame.reached.resize(std::max(count, frame.bound.least) + 1);
  frame.options.reserve(count);
  frame.terms.reserve(std::size_t{2} * count);
  for (std::uint32_t move = 0; move < count; ++move) {
    const std::size_t first = frame.terms.size();
    const std::size_t parts = split(frame, move);
    for (std::uint32_t part = 0; part < parts; ++part) {
      frame.terms.push_back({parts_[part]->key(scratch_) ^ grundy_salt, {}, part});
      table().prefetch(frame.terms.back().key);
    }
    frame.options.push_back({move, first, frame.terms.size()});
  }
}

// Work grows faster than a part's size, so an option that splits evenly comes early.
void GrundyWorker::order_options(Frame& frame) {
  for (SumOption& option : frame.options) {
    const std::span terms(frame.terms.data() + option.first_term,
                          frame.terms.data() + option.end_term);
    if (split(frame, option.move) != terms.size())
      throw std::logic_error("whowins: parts() gave two different lists for one position");
    for (Term& term : terms) {
      if (term.bound.is_exact)
        continue;
      term.size = parts_[term.part]->count_replies();
      term.bound.is_exact = term.size == 0;
      option.cost += std::uint64_t{term.size} * term.size;
    }
    std::ranges::sort(terms, {}, &Term::size);
  }
  std::ranges::sort(frame.options, {},
                    [](const SumOption& option) { return std::pair(option.cost, option.move); });
}

/// Brings the option's terms up to date from the table. With several open terms, the smallest needs
/// its exact value. With one, only the value that would make the sum `bound.least` matters.
GrundyWorker::Subquestion GrundyWorker::examine(Frame& frame, const SumOption& option) {
  poll_deadline();
  Subquestion next;
  std::uint32_t sum = 0;
  for (std::size_t index = option.end_term; index-- > option.first_term;) {
    Term& term = frame.terms[index];
    if (!term.bound.is_exact)
      if (const GrundyBound known = GrundyBound::of(table().find_bound(term.key));
          known.is_exact || known.least > term.bound.least)
        term.bound = known;
    if (term.bound.is_exact)
      sum ^= term.bound.least;
    else
      next = {next.open_terms + 1, index};
  }
  if (next.open_terms > 1) {
    next.cap = no_cap;
  } else if (next.open_terms == 1) {
    const std::uint32_t asked = frame.bound.least ^ sum;
    // If the part is already known to exceed that value, the option cannot have the value either.
    next.cap = frame.terms[next.term].bound.least > asked ? 0 : asked + 1;
  } else if (sum < frame.reached.size()) {
    frame.reached[sum] = true;
    if (sum == frame.bound.least)
      frame.last_move = option.move;
  }
  return next;
}

void GrundyWorker::drop_known_options(Frame& frame) {
  std::erase_if(frame.options,
                [&](const SumOption& option) { return examine(frame, option).open_terms == 0; });
  frame.current = frame.deferrals = 0;
}

/// Returns the next search below the frame. Its `cap` is 0 if the frame is done. An option that
/// another thread is searching is deferred.
GrundyWorker::Subquestion GrundyWorker::select(Frame& frame) {
  while (frame.bound.least < frame.cap && !frame.bound.is_exact) {
    if (frame.reached[frame.bound.least]) {
      ++frame.bound.least;
      if (frame.bound.least < frame.cap && !frame.reached[frame.bound.least])
        drop_known_options(frame);
    } else if (frame.current == frame.options.size()) {
      frame.bound.is_exact = true;
    } else if (const Subquestion next = examine(frame, frame.options[frame.current]);
               next.cap == 0) {
      ++frame.current;
    } else if (virtual_loss() != nullptr && virtual_loss()->below(frame.terms[next.term].key) > 0 &&
               frame.deferrals++ < frame.options.size()) {
      const std::span rest = std::span(frame.options).subspan(frame.current);
      std::ranges::rotate(rest, rest.begin() + 1);
    } else {
      return next;
    }
  }
  return {};
}

void GrundyWorker::pop() {
  const Key key = frames_.back().key;
  const GrundyBound bound = frames_.back().bound;
  const std::uint32_t work = search::add_work(0, nodes() - frames_.back().nodes_before);
  frames_.pop_back();
  if (frames_with_virtual_loss_ > frames_.size()) {
    virtual_loss()->leave(key);
    --frames_with_virtual_loss_;
  }
  store(key, search::TranspositionTable::LowerBound{bound.code(), work});
  frames_.back().terms[frames_.back().searched_term].bound = bound;
}

void GrundyWorker::synchronise() {
  for (std::size_t depth = 1; depth < std::min(frames_.size(), shared_depth); ++depth) {
    const GrundyBound known = GrundyBound::of(table().find_bound(frames_[depth].key));
    if (known.is_exact || known.least > frames_[depth].bound.least) {
      frames_[depth].bound = known;
      while (frames_.size() > depth)
        pop();
    } else if (depth == frames_with_virtual_loss_) {
      virtual_loss()->enter(frames_[frames_with_virtual_loss_++].key);
    }
  }
}

void GrundyWorker::unwind() {
  while (frames_.size() > 1)
    pop();
}

Outcome GrundyWorker::outcome() const {
  const Frame& root = frames_.front();
  if (root.bound.least == root.cap)
    return {Verdict::Win, root.last_move};
  return {root.bound.is_exact ? Verdict::Lose : Verdict::Unknown, root.last_move};
}

} // namespace whowins::own
