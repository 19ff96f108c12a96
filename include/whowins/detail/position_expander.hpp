// Not part of the public interface: the expander for any game.
#pragma once

#include <whowins/detail/expander.hpp>
#include <whowins/detail/size_sampler.hpp>

#include <deque>

namespace whowins::detail {

/// Tells positions apart by their keys. `Position` is `AnyPosition`, or a `TypedPosition`, in which
/// case no call for a move is virtual.
template <class Position>
class PositionExpander final : public Expander {
public:
  using Expander::Expander;

  Index add(const AnyPosition& position) override {
    const Key key = key_of(position);
    const Index known = find(key);
    return known != none ? known : add_new(typed(position), key);
  }
  Index find(const AnyPosition& position) const override { return find(key_of(position)); }
  const Position& at(Index index) const { return typed(*positions_[index]); }

  Verdict expand(Index index, MoveStack& moves) override {
    if (const Verdict given = at(index).verdict(); given != Verdict::Unknown)
      return given;
    // The moves are listed in a copy, so that a position that is kept holds no list.
    const AnyPosition::Pointer copy = at(index).clone();
    auto& parent = static_cast<Position&>(*copy);
    for (std::uint32_t move = 0, count = parent.list_moves(); move < count; ++move) {
      poll(steps_per_call);
      if (splits) {
        for (std::size_t part = 0, parts = parent.split_after(move, parts_); part < parts; ++part)
          moves.children.push_back(add(*parts_[part]));
        moves.children.push_back(MoveStack::end_of_move);
      } else {
        const bool keeps_turn = parent.play(move, next_);
        moves.push(add(*next_), {parent.traits().has_gain ? parent.gain(move) : 0, keeps_turn});
      }
    }
    return Verdict::Unknown;
  }

  void release(Index index) override {
    positions_[index].reset();
    held_bytes_ -= held_bytes_ / held_count_--;
  }

  std::size_t bytes() const override {
    return keys_.bytes() + index_.bytes() + size() * sizeof(AnyPosition::Pointer) + held_bytes_;
  }

  std::string show(Index index, std::uint32_t move) const override {
    const AnyPosition::Pointer copy = at(index).clone();
    return move < copy->list_moves() ? copy->show(move) : "";
  }

private:
  static const Position& typed(const AnyPosition& position) {
    return static_cast<const Position&>(position);
  }

  // Two positions may encode alike and differ only in their verdict(), so that is mixed in.
  Key key_of(const AnyPosition& position) const {
    const Key verdict{0, static_cast<std::uint64_t>(typed(position).verdict())};
    return typed(position).key(scratch_) ^ verdict;
  }

  Index find(Key key) const {
    return index_.find(key.low, [&](Index index) { return keys_[index] == key; });
  }

  Index add_new(const Position& position, Key key) {
    constexpr std::size_t allocation_overhead = 16;
    const std::size_t bytes = sizes_.of_position(position) + allocation_overhead;
    held_bytes_ += bytes;
    ++held_count_;
    poll(bytes);
    index_.add(key.low, static_cast<Index>(size()));
    keys_.push_back(key);
    positions_.push_back(position.clone());
    return next_index();
  }

  HashIndex index_;
  GrowingArray<Key> keys_;
  std::deque<AnyPosition::Pointer> positions_; ///< Null once it is released.
  std::size_t held_count_ = 0;
  std::size_t held_bytes_ = 0;
  SizeSampler sizes_;
  // These are reused from one move to the next.
  AnyPosition::Pointer next_;
  std::vector<AnyPosition::Pointer> parts_;
  mutable Encoder scratch_{Packed{}};
};

} // namespace whowins::detail
