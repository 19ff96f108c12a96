#pragma once

#include "search/repetition.hpp"
#include "search/worker.hpp"

#include <whowins/detail/size_sampler.hpp>

namespace whowins::own {

using detail::AnyPosition;

/// Decides whether some move from the root of an impartial game leads to a given Grundy value. The
/// outcome is `Win` if one does. Without a value, it finds the root's own. Throws `Repetition`.
///
/// A part's value is the least that none of its options has, so it is found by asking the same
/// question of 0, 1, 2 and so on. An option is a sum. All its parts but the largest get their exact
/// values, which leaves one value to ask of the largest, and no higher one is ever looked for
/// there.
class GrundyWorker final : public search::Worker {
public:
  GrundyWorker(const AnyPosition& root, std::optional<std::uint32_t> value, Shared shared);

  std::uint32_t least() const { return frames_.front().bound.least; }

  bool run(std::uint64_t quota) override;
  void synchronise() override;
  void unwind() override;
  Outcome outcome() const override;
  std::size_t stack_bytes() const override { return frames_.back().bytes_so_far; }

private:
  /// What is known of a Grundy value. Its code rises as more is known, and checkpoints hold it.
  struct Bound {
    static constexpr std::uint32_t most = search::TranspositionTable::LowerBound::most / 2;

    std::uint32_t least = 0;
    bool is_exact = false;

    static Bound of(std::uint32_t code) { return {code / 2, code % 2 != 0}; }
    std::uint32_t code() const { return 2 * least + (is_exact ? 1 : 0); }
  };

  /// A part of an option.
  struct Term {
    Key key;
    Bound bound;
    std::uint32_t part;
    std::uint32_t size = 0; ///< Its number of moves.
  };

  struct Option {
    std::uint32_t move;
    std::size_t first_term;
    std::size_t end_term;
    std::uint64_t cost = 0;
  };

  /// Every value below `bound.least` is that of an option, and no option before `current` has the
  /// value `bound.least`. The frame is done when the bound is exact or has reached `cap`.
  struct Frame {
    AnyPosition::Pointer position;
    Key key;
    Bound bound;
    std::uint32_t cap;
    std::uint64_t nodes_before;
    std::vector<Term> terms{};
    std::vector<Option> options{}; ///< Those whose value is not known.
    std::vector<bool> reached{};   ///< By value: whether an option has it.
    std::size_t current = 0;
    std::size_t deferrals = 0;
    std::size_t searched_term = 0;
    std::uint32_t last_move = 0; ///< The one that reached `bound.least`, or was searched.
    std::size_t bytes_so_far = 0;
  };

  /// What an option still needs, to show whether it has the value that is asked.
  struct Need {
    std::size_t open_terms = 0;
    std::size_t term = 0;
    std::uint32_t cap = 0; ///< 0 if it needs nothing.
  };

  void push(AnyPosition::Pointer position, Key key, Bound bound, std::uint32_t cap);
  void list_options(Frame& frame);
  void order_options(Frame& frame);
  std::size_t split(const Frame& frame, std::uint32_t move);
  Need examine(Frame& frame, const Option& option);
  void drop_known_options(Frame& frame);
  Need select(Frame& frame);
  void pop();

  std::vector<Frame> frames_;
  std::size_t announced_ = 1; ///< The frames below the root and before this one have virtual loss.
  std::vector<AnyPosition::Pointer> parts_;
  Encoder scratch_{detail::Packed{}};
  detail::SizeSampler sizes_;
  search::RepetitionWatch repetition_;
};

class GrundySearch final : public search::Search {
public:
  GrundySearch(const AnyPosition& root, std::optional<std::uint32_t> value)
      : root_(root), value_(value) {}

  std::unique_ptr<search::Worker> make_worker(search::Worker::Shared shared) override {
    return std::make_unique<GrundyWorker>(root_, value_, shared);
  }
  void conclude(const search::Worker& worker) override {
    least_ = static_cast<const GrundyWorker&>(worker).least();
  }
  /// Of a root that is decided, if none was asked about.
  std::uint32_t value() const { return least_; }

private:
  const AnyPosition& root_;
  std::optional<std::uint32_t> value_;
  std::uint32_t least_ = 0;
};

} // namespace whowins::own
