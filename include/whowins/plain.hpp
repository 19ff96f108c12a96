// Games whose positions are plain values, and whose rules are one function.
#pragma once

#include <whowins/detail/plain_values.hpp>
#include <whowins/hints.hpp>

#include <algorithm>

namespace whowins {

/// A game whose positions are values that an `Encoder` takes. `options` returns a range of the
/// positions that can come next, and a move is one of those.
template <class T, class Function>
struct Plain {
  using Value = T;
  using Options = Function;
  using Move = Value;
  using is_whowins_plain = void;
  static constexpr bool lists_parts = false;

  Value value;
  const Options* options;

  static Plain of(const Value& value, const Options* options) { return {value, options}; }
  const Value& only_value() const { return value; }

  auto moves() const { return (*options)(value); }
  void play(const Move& next) { value = next; }
  void encode(Encoder& out) const { out << value; }
};

/// A function that gives each option as the parts that it leaves. `splits` makes one.
template <class Function>
struct Splits {
  Function function;

  template <class Value>
    requires std::invocable<const Function&, const Value&>
  decltype(auto) operator()(const Value& value) const {
    return function(value);
  }
};

/// Wraps a function, for `solve` or `table`, whose options are each a range, a pair or a tuple of
/// parts. Play goes on in the sum of the parts.
template <class Function>
Splits<Function> splits(Function function) {
  return {std::move(function)};
}

/// A sum of plain values under one function of `Splits`. A move is all the parts after it.
template <class T, class Function>
struct PlainSum {
  using Value = T;
  using Options = Function;
  using Move = std::vector<Value>;
  using is_whowins_plain = void;
  static constexpr bool lists_parts = true;
  static constexpr Hints hints{.parts = true};

  std::vector<Value> values;
  const Options* options;

  static PlainSum of(const Value& value, const Options* options) { return {{value}, options}; }
  const Value& only_value() const { return values.front(); }

  /// A part that has no move is left out from here on, so that sums that play alike are equal.
  std::vector<Move> moves() const {
    std::vector<Move> list;
    Move parts;
    Move live;
    std::vector<std::size_t> ends; // For each live part, where its moves end in the list.
    for (const Value& value : values) {
      const std::size_t first = list.size();
      for (auto&& option : (*options)(value)) {
        parts.clear();
        detail::for_each_item(option, [&](const Value& part) { parts.push_back(part); });
        list.push_back(parts);
      }
      if (list.size() > first) {
        live.push_back(value);
        ends.push_back(list.size());
      }
    }
    std::size_t move = 0;
    for (auto moved = live.begin(); const std::size_t end : ends) {
      for (; move < end; ++move) {
        list[move].insert(list[move].begin(), live.begin(), moved);
        list[move].insert(list[move].end(), moved + 1, live.end());
      }
      ++moved;
    }
    return list;
  }

  void play(const Move& after) { values = after; }

  /// The order of the parts does not matter, so plain ones are sorted.
  void encode(Encoder& out) const {
    if constexpr (detail::is_plain<Value>) {
      if (values.size() > 1) {
        std::vector<Value> sorted = values;
        std::ranges::sort(sorted, {}, [](const Value& part) { return detail::quick_hash(part); });
        out << sorted;
        return;
      }
    }
    out << values;
  }

  auto parts() const {
    return values | std::views::transform([this](const Value& part) { return of(part, options); });
  }
};

namespace detail {

template <class Value, class Options>
struct GameOfFunction {
  using Type = Plain<Value, Options>;
};
template <class Value, class Function>
struct GameOfFunction<Value, Splits<Function>> {
  using Type = PlainSum<Value, Splits<Function>>;
};

} // namespace detail

/// The game that a function of options, or of `splits`, defines on these values.
template <class Value, class Options>
using PlainGame = typename detail::GameOfFunction<Value, Options>::Type;

} // namespace whowins
