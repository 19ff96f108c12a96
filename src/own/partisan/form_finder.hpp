#pragma once

#include "own/partisan/partisan_cache.hpp"

#include <whowins/detail/size_sampler.hpp>

namespace whowins::own {

/// Finds a position's canonical form from those of its options, each of which is the sum of its
/// parts. It stores the form of every part in the table. Its stack is on the heap, so it can pause.
class FormFinder {
public:
  FormFinder(PartisanCache& cache, std::size_t thread)
      : cache_(cache), calculator_(cache.calculator(thread)), thread_(thread) {}

  /// Abandons any earlier work, and turns to this position, whose key with Left to move is given.
  /// The work fails if it must add two forms whose sizes have a product above `most_size`.
  void start(const AnyPosition& position, Key key, std::uint64_t most_size = UINT64_MAX);
  /// Works until the form is found, or fails, or that many more nodes were visited. Throws
  /// `Repetition` at a cycle.
  void run(std::uint64_t quota);
  void stop() { depth_ = 0; }

  bool is_running() const { return depth_ > 0; }
  /// Null until it is found.
  const Form* form() const { return form_; }
  /// Two for each position, since it lists the moves of both sides.
  std::uint64_t nodes() const { return nodes_; }
  std::size_t stack_bytes() const { return depth_ > 0 ? frames_[depth_ - 1].path_bytes : 0; }

private:
  /// A part of an option.
  struct Term {
    AnyPosition::Pointer position;
    Key key;
  };

  /// It has split the options of one side, and is adding up the terms of each in turn.
  struct Frame {
    AnyPosition* position = nullptr;
    Key key;
    std::uint64_t nodes_before = 0;
    std::size_t path_bytes = 0;
    Side side = Side::Left;
    Options options;         ///< The forms that have been found.
    std::vector<Term> terms; ///< Those beyond the last option are kept for reuse.
    std::vector<std::size_t> option_ends;
    std::size_t next_term = 0;
    const Form* sum = nullptr; ///< Of the current option's terms before `next_term`.
  };

  void push(Term& term);
  void begin_side(Frame& frame, Side side);
  void split_options(Frame& frame, Side side);
  void add_option(Frame& frame, std::size_t parts);
  void add_term(Frame& frame, const Form* form);
  void store(const Frame& frame, const Form* form);
  void pop();

  PartisanCache& cache_;
  Calculator& calculator_;
  std::size_t thread_;
  /// The first has no position, and has one option, which is what `start` was given. Those beyond
  /// `depth_` are kept for the memory that they own.
  std::vector<Frame> frames_{1};
  std::size_t depth_ = 0;
  std::uint64_t most_size_ = 0;
  const Form* form_ = nullptr;
  std::uint64_t nodes_ = 0;
  std::vector<AnyPosition::Pointer> split_;
  Encoder scratch_{detail::Packed{}};
  detail::SizeSampler sizes_;
  detail::RepetitionWatch repetition_;
};

} // namespace whowins::own
