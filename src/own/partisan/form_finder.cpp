#include "own/partisan/form_finder.hpp"

namespace whowins::own {

void FormFinder::start(const AnyPosition& position, Key key, std::uint64_t most_size) {
  depth_ = 1;
  form_ = nullptr;
  most_size_ = most_size;
  frames_.front().key = key;
  frames_.front().nodes_before = nodes_;
  begin_side(frames_.front(), Side::Left);
  add_option(frames_.front(), position.split(split_));
}

void FormFinder::run(std::uint64_t quota) {
  for (const std::uint64_t end = nodes_ + quota; is_running();) {
    Frame& frame = frames_[depth_ - 1];
    FormList& found = frame.options[frame.side];
    if (depth_ == 1 && !found.empty()) {
      store(frame, form_ = found.front());
      stop();
    } else if (found.size() == frame.option_ends.size()) {
      if (frame.side == Side::Left)
        split_options(frame, Side::Right);
      else
        pop();
    } else if (frame.next_term == frame.option_ends[found.size()]) {
      found.push_back(std::exchange(frame.sum, cache_.forms.zero()));
    } else if (Term& term = frame.terms[frame.next_term];
               const Form::Id known = cache_.table.view().find(term.key).exact()) {
      add_term(frame, cache_.forms.at(known));
    } else if (nodes_ < end) {
      push(term);
    } else {
      return;
    }
  }
}

// When `frames_` grows, its vectors move but their terms stay in place.
void FormFinder::push(Term& term) {
  const std::size_t bytes_above = stack_bytes();
  Frame& frame = depth_++ < frames_.size() ? frames_[depth_ - 1] : frames_.emplace_back();
  frame.position = term.position.get();
  frame.key = term.key;
  frame.nodes_before = std::exchange(nodes_, nodes_ + 2);
  frame.path_bytes = bytes_above + sizeof(Frame);
  repetition_.check(std::span(frames_).subspan(1, depth_ - 1));
  split_options(frame, Side::Left);
}

void FormFinder::begin_side(Frame& frame, Side side) {
  frame.side = side;
  frame.options[side].clear();
  frame.option_ends.clear();
  frame.next_term = 0;
  frame.sum = cache_.forms.zero();
}

void FormFinder::split_options(Frame& frame, Side side) {
  begin_side(frame, side);
  AnyPosition& position = *frame.position;
  position.set_side(side);
  const std::uint32_t count = position.list_moves();
  frame.path_bytes += sizes_.of_moves(position, count);
  const std::size_t term_bytes = sizeof(Term) + sizes_.of_position(position);
  // Each thread starts at another move, so that they mostly work on different positions.
  const std::uint64_t first = thread_ * (frame.key.high >> 40U);
  for (std::uint64_t move = first; move < first + count; ++move) {
    poll_deadline(steps_per_call);
    const std::size_t parts =
        position.split_after(static_cast<std::uint32_t>(move % count), split_);
    LimitScope::check_memory(frame.path_bytes += parts * term_bytes + 2 * sizeof(void*));
    add_option(frame, parts);
  }
  position.forget_moves();
}

/// Takes that many positions from `split_`, and leaves unused ones in their place.
void FormFinder::add_option(Frame& frame, std::size_t parts) {
  std::size_t end = frame.option_ends.empty() ? 0 : frame.option_ends.back();
  for (AnyPosition::Pointer& part : std::span(split_).first(parts)) {
    Term& term = end++ < frame.terms.size() ? frame.terms[end - 1] : frame.terms.emplace_back();
    term.key = part->key(scratch_);
    term.position.swap(part);
    cache_.table.view().prefetch(term.key);
  }
  frame.option_ends.push_back(end);
}

void FormFinder::add_term(Frame& frame, const Form* form) {
  if (std::uint64_t{frame.sum->size} * form->size > most_size_)
    return stop();
  frame.sum = calculator_.sum(frame.sum, form);
  ++frame.next_term;
}

void FormFinder::store(const Frame& frame, const Form* form) {
  const bool is_new = cache_.table.view().update(frame.key, [&](SumBounds& bounds) {
    bounds.lost.fill(form->id);
    // A form answers every question about its part, so it is worth more than it cost.
    bounds.work = std::max(bounds.work, detail::log_of_work(16 * (nodes_ - frame.nodes_before)));
  });
  cache_.table.count_keys(is_new ? 1 : 0);
}

void FormFinder::pop() {
  const Form* const form = calculator_.simplify(frames_[depth_ - 1].options);
  store(frames_[depth_ - 1], form);
  add_term(frames_[--depth_ - 1], form);
}

} // namespace whowins::own
