// Searches a sum of impartial games by the Sprague-Grundy theorem, and finds each part's value only
// as far as the question needs it. "Sums" in docs/internals/theory.md proves the bounds.
#pragma once

#include "own/position.hpp"
#include "search/worker.hpp"

#include <whowins/detail/size_sampler.hpp>

namespace whowins::own {

enum class GrundyGoal : bool {
  Verdict, ///< The outcome is the root's verdict and move.
  Value,   ///< The outcome is `Unknown` until the root's Grundy value is exact, and says no more.
};

/// Searches an impartial game, and throws `Repetition` at a cycle.
///
/// A part's value is the least that none of its options has, so it is found by asking the same
/// question of 0, 1, 2 and so on. An option is a sum. All its parts but the largest get their exact
/// values, which leaves one value to ask of the largest, and no higher one is ever looked for
/// there.
class GrundyWorker final : public search::Worker {
public:
  GrundyWorker(const AnyPosition& root, GrundyGoal goal, Shared shared);

  std::uint32_t least() const { return frames_.front().bound.least; }

  bool run(std::uint64_t quota) override;
  void synchronise() override;
  void unwind() override;
  Outcome outcome() const override;
  std::size_t stack_bytes() const override { return frames_.back().path_bytes; }

private:
  static constexpr std::uint32_t no_cap = UINT32_MAX;

  /// A lower bound on a Grundy value. Its `code` rises as more is known, so the table keeps the
  /// larger of two. Checkpoints hold codes, so they must never change.
  struct GrundyBound {
    static constexpr std::uint32_t most = search::TranspositionTable::LowerBound::most / 2;

    std::uint32_t least = 0;
    bool is_exact = false;

    static GrundyBound of(std::uint32_t code) { return {code / 2, code % 2 != 0}; }
    std::uint32_t code() const { return 2 * least + (is_exact ? 1 : 0); }
  };

  /// A part of an option.
  struct Term {
    Key key;
    GrundyBound bound;
    std::uint32_t part;
    std::uint32_t size = 0; ///< Its number of moves.
  };

  /// The position after a move, as a range of `terms`.
  struct SumOption {
    std::uint32_t move;
    std::size_t first_term;
    std::size_t end_term;
    std::uint64_t cost = 0; ///< An estimate, for ordering.
  };

  /// Every value below `bound.least` is that of an option, and no option before `current` has the
  /// value `bound.least`. The frame is done when the bound is exact or has reached `cap`.
  struct Frame {
    AnyPosition::Pointer position;
    Key key;
    GrundyBound bound;
    std::uint32_t cap;
    std::uint64_t nodes_before;
    std::vector<Term> terms{};
    std::vector<SumOption> options{}; ///< Those whose value is not known.
    std::vector<bool> reached{};      ///< By value: whether an option has it.
    std::size_t current = 0;
    std::size_t deferrals = 0;
    std::size_t searched_term = 0;
    std::uint32_t last_move = 0; ///< The one that reached `bound.least`, or was searched.
    std::size_t path_bytes = 0;
  };

  /// The search that must come next, to show whether an option has the value that is asked.
  struct Subquestion {
    std::size_t open_terms = 0; ///< The terms whose exact values are not known.
    std::size_t term = 0;       ///< The one to search.
    std::uint32_t cap = 0;      ///< Its search may stop at this bound. 0 if no search is needed.
  };

  void push(AnyPosition::Pointer position, Key key, GrundyBound bound, std::uint32_t cap);
  void list_options(Frame& frame);
  void order_options(Frame& frame);
  std::size_t split(const Frame& frame, std::uint32_t move);
  Subquestion examine(Frame& frame, const SumOption& option);
  void drop_known_options(Frame& frame);
  Subquestion select(Frame& frame);
  void pop();

  std::vector<Frame> frames_;
  std::size_t frames_with_virtual_loss_ = 1; ///< It counts the root, which has none.
  std::vector<AnyPosition::Pointer> parts_;
  Encoder scratch_{detail::Packed{}};
  detail::SizeSampler sizes_;
  detail::RepetitionWatch repetition_;
};

class GrundySearch final : public search::Search {
public:
  GrundySearch(const AnyPosition& root, GrundyGoal goal) : root_(root), goal_(goal) {}

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override {
    return std::make_unique<GrundyWorker>(root_, goal_, shared);
  }
  void conclude(const search::Worker& worker) override {
    least_ = static_cast<const GrundyWorker&>(worker).least();
  }
  /// The root's Grundy value, once a search for the `Value` has ended.
  std::uint32_t value() const { return least_; }

private:
  const AnyPosition& root_;
  GrundyGoal goal_;
  std::uint32_t least_ = 0;
};

} // namespace whowins::own
