// Not part of the public interface: the expander for a game whose positions are plain values.
#pragma once

#include <whowins/detail/expander.hpp>
#include <whowins/detail/plain_values.hpp>

namespace whowins::detail {

template <Game G>
class TypedPosition;

/// `G` is a `Plain` or a `PlainSum`. This keeps bare values and compares them with `==`, so a move
/// costs one look-up in the index, and neither a position nor a key is made for it.
template <class G>
class ValueExpander final : public Expander {
public:
  using Value = typename G::Value;

  /// `options` must outlive it.
  ValueExpander(const typename G::Options* options, bool is_splitting)
      : Expander(is_splitting || G::lists_parts), options_(options) {}

  Index add(const AnyPosition& position) override { return add_value(value_of(position)); }
  Index find(const AnyPosition& position) const override { return find_value(value_of(position)); }
  const Value& at(Index index) const { return values_[index].value; }

  Index find_value(const Value& value) const {
    if (const std::uint64_t place = place_in_run(value); place < run_length_)
      return static_cast<Index>(place);
    return index_.find(hash_of(value), [&](Index index) { return is_same(at(index), value); });
  }

  Index add_value(const Value& value) {
    if (const std::uint64_t place = place_in_run(value); place < run_length_) [[likely]]
      return static_cast<Index>(place);
    const Index known = find_value(value);
    return known != none ? known : add_new(value);
  }

  Verdict expand(Index index, MoveStack& moves) override {
    const Value parent = at(index); // A lazy range may refer to it while `values_` grows.
    push_all((*options_)(parent), moves.children);
    return Verdict::Unknown;
  }

  // A vector that grows holds its old items too.
  std::size_t bytes() const override {
    return index_.bytes() + 2 * size() * sizeof(Value) + heap_bytes_;
  }

private:
  /// A vector of bare `bool` could give no reference.
  struct Stored {
    Value value;
  };

  /// It is apart from the call of the game's function, so that each loop has the registers to
  /// itself.
  template <class Options>
  [[gnu::flatten, gnu::noinline]] void push_all(Options&& options, GrowingArray<Index>& stack) {
    GrowingArray<Index>::Appender children(stack);
    const auto push = [&](const Value& child) { children.push_back(add_value(child)); };
    const bool ends_moves = G::lists_parts || splits;
    for (std::size_t count = 0; auto&& option : options) {
      if constexpr (G::lists_parts)
        for_each_item(option, push);
      else
        push(option);
      if (ends_moves)
        children.push_back(MoveStack::end_of_move);
      // A list that is in memory has an end, and making its items calls no code of the game's.
      if (!std::ranges::contiguous_range<Options> && ++count % 64 == 0) [[unlikely]]
        poll(steps_per_check / 4);
    }
  }

  static const Value& value_of(const AnyPosition& position) {
    return static_cast<const TypedPosition<G>&>(position).game().only_value();
  }

  // For a type that is not plain, only its encoding says when two values are equal.
  Key key_of_value(const Value& value) const {
    scratch_.clear();
    scratch_ << value;
    return key_of(scratch_.words());
  }
  std::uint64_t hash_of(const Value& value) const {
    if constexpr (is_plain<Value>)
      return quick_hash(value);
    else
      return key_of_value(value).low;
  }
  /// For two values of one tag. An integer of up to 32 bits is its own tag.
  bool is_same(const Value& one, const Value& other) const {
    if constexpr (is_plain<Value>)
      return (Word<Value> && sizeof(Value) <= 4) || are_equal(one, other);
    else
      return key_of_value(one) == key_of_value(other);
  }

  /// The starts of a table are mostly a range of integers. So the first values need no index, as
  /// long as each is one more than the last. This is a value's place in that *run*, if it is there.
  std::uint64_t place_in_run([[maybe_unused]] const Value& value) const {
    if constexpr (Word<Value>)
      return static_cast<std::uint64_t>(value) - run_start_;
    else
      return UINT64_MAX;
  }

  [[gnu::noinline]] Index add_new(const Value& value) {
    constexpr std::size_t allocation_overhead = std::is_trivially_destructible_v<Value> ? 0 : 16;
    const std::size_t heap_bytes = visible_heap_bytes(value) + allocation_overhead;
    heap_bytes_ += heap_bytes;
    poll(64 + sizeof(Value) + heap_bytes);
    if (size() == 0)
      run_start_ = place_in_run(value);
    if (run_length_ == size() && place_in_run(value) == size())
      ++run_length_;
    else
      index_.add(hash_of(value), static_cast<Index>(size()));
    values_.push_back({value});
    return next_index();
  }

  const typename G::Options* options_;
  std::uint64_t run_start_ = 0;
  std::uint64_t run_length_ = 0;
  HashIndex index_;
  std::vector<Stored> values_;
  std::size_t heap_bytes_ = 0;
  mutable Encoder scratch_{Packed{}};
};

} // namespace whowins::detail
