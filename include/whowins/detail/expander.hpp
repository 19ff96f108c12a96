// Not part of the public interface: the part of a sweep that is compiled with the game.
#pragma once

#include <whowins/detail/any_position.hpp>
#include <whowins/detail/growing_array.hpp>
#include <whowins/detail/hash_index.hpp>

#include <functional>

namespace whowins::detail {

/// The moves of the positions on a sweep's path, with those of the deepest on top.
struct MoveStack {
  /// Where an expander splits, a move is the numbers of its parts, and then this.
  static constexpr HashIndex::Index end_of_move = HashIndex::none;

  void push(HashIndex::Index child, MoveEffect effect) {
    if (effect != MoveEffect()) {
      effects.extend_to(children.size());
      effects.push_back(effect);
    }
    children.push_back(child);
  }
  MoveEffect effect(std::size_t place) const {
    return place < effects.size() ? effects[place] : MoveEffect();
  }
  void truncate(std::size_t size) {
    children.truncate(size);
    effects.truncate(size);
  }

  GrowingArray<HashIndex::Index> children;
  /// Parallel to `children`, as far as the last move that has an effect. Most games have none.
  GrowingArray<MoveEffect> effects;
};

/// Numbers the positions of a game from 0 as it meets them, and lists where their moves lead. So a
/// sweep makes one virtual call for each position, and sees its moves only as integers.
class Expander {
public:
  using Index = HashIndex::Index;
  static constexpr Index none = HashIndex::none;

  explicit Expander(bool is_splitting) : splits(is_splitting) {}
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  virtual ~Expander() = default;

  /// Returns the position's number, and gives it the next one if it is new.
  virtual Index add(const AnyPosition& position) = 0;
  /// `none` if the position has not been met.
  virtual Index find(const AnyPosition& position) const = 0;
  /// Returns the game's own verdict. If that is `Unknown`, it pushes the position's moves.
  virtual Verdict expand(Index index, MoveStack& moves) = 0;
  /// Says that only the number of this position is still needed.
  virtual void release(Index /*index*/) {}
  virtual std::size_t bytes() const = 0;
  /// For a message: a move of a position that has not been released. It may be empty.
  virtual std::string show(Index /*index*/, std::uint32_t /*move*/) const { return {}; }

  std::size_t size() const { return size_; }

  /// Counts work, and checks the limits now and then. A step is about a nanosecond, or a new byte.
  void poll(std::size_t steps) {
    if (steps_ += steps; steps_ >= steps_per_check) [[unlikely]] {
      steps_ = 0;
      check_limits();
    }
  }

  /// Whether a move leads to the parts of a sum, and not to one position.
  const bool splits;
  /// It throws if a limit has been passed.
  std::function<void()> check_limits = [] {};

protected:
  /// A call of the game's own code may be slow, so the limits are checked after at most 64.
  static constexpr std::size_t steps_per_check = 65'536;
  static constexpr std::size_t steps_per_call = steps_per_check / 64;

  Index next_index() { return static_cast<Index>(size_++); }

private:
  std::size_t size_ = 0;
  std::size_t steps_ = 0;
};

} // namespace whowins::detail
