#pragma once

#include "apps/python/python_position.hpp"

#include <whowins/detail/expander.hpp>

namespace whowins::python {

/// The store already tells positions apart and keeps them, so this only maps its numbers to those
/// of the sweep. They differ since the store also holds what other methods have met. It needs the
/// GIL.
class PythonExpander final : public detail::Expander {
public:
  using Number = PositionStore::Number;

  PythonExpander(PositionStore& store, bool is_splitting) : Expander(is_splitting), store_(store) {}

  Index add(const detail::AnyPosition& position) override {
    root_ = position.clone_for_search();
    return add_number(static_cast<const PythonPosition&>(position).number());
  }
  Index find(const detail::AnyPosition& position) const override {
    return find_number(static_cast<const PythonPosition&>(position).number());
  }

  Index add_number(Number number) {
    if (const Index known = find_number(number); known != none)
      return known;
    while (indices_.size() <= number)
      indices_.push_back(none);
    numbers_.push_back(number);
    poll(64);
    return indices_[number] = next_index();
  }
  /// It also takes `PositionStore::unknown`.
  Index find_number(Number number) const {
    return number < indices_.size() ? indices_[number] : none;
  }
  Number number_at(Index index) const { return numbers_[index]; }

  Verdict expand(Index index, detail::MoveStack& moves) override {
    PythonPosition known(store_, numbers_[index]);
    const detail::AnyPosition::Pointer root = std::move(root_);
    auto* const asked = static_cast<PythonPosition*>(root.get());
    PythonPosition& parent = asked != nullptr && asked->number() == known.number() ? *asked : known;
    if (parent.verdict() != Verdict::Unknown)
      return parent.verdict();
    const bool has_gain = parent.traits().has_gain;
    for (std::uint32_t move = 0, count = parent.list_moves(); move < count; ++move) {
      poll(128);
      if (splits) {
        parent.for_each_part_after(
            move, [&](Number part, py::handle) { moves.children.push_back(add_number(part)); });
        moves.children.push_back(detail::MoveStack::end_of_move);
      } else {
        const PythonPosition::Successor after = parent.successor(move);
        moves.push(add_number(after.number), {has_gain ? parent.gain(move) : 0, after.keeps_turn});
      }
    }
    return Verdict::Unknown;
  }

  std::size_t bytes() const override { return indices_.bytes() + numbers_.bytes(); }
  std::string show(Index index, std::uint32_t move) const override {
    return PythonPosition(store_, numbers_[index]).show(move);
  }

private:
  PositionStore& store_;
  /// The position that was added last. It may hold its moves already, which saves a call.
  detail::AnyPosition::Pointer root_;
  detail::GrowingArray<Index> indices_;
  detail::GrowingArray<Number> numbers_;
};

} // namespace whowins::python
