#pragma once

#include <whowins/detail/any_table.hpp>
#include <whowins/detail/position_expander.hpp>
#include <whowins/solver.hpp>

namespace whowins {

namespace detail {

/// A row without its move. Throws if the table is complete, and lacks the position.
template <class Move>
Row<Move> typed(const Row<std::uint32_t>& found, Expander::Index index, const AnyTable& table) {
  if (index == Expander::none && table.stop_reason() == StopReason::None)
    throw std::out_of_range("whowins: no start of the table reaches this position");
  return {found.verdict, found.length, found.grundy, found.grundy_missing, found.value};
}

} // namespace detail

/// A row for each position that some starts reach. In a sum, these are the starts and the parts.
template <Game G>
class Table {
  using Position = detail::TypedPosition<G>;
  using Expander = detail::PositionExpander<Position>;

public:
  using Move = typename G::Move;

  explicit Table(const std::vector<G>& starts, const Limits& limits = {}, const Setup& setup = {})
      : table_(limits, setup) {
    if (!starts.empty())
      table_.fill({Position(starts.front()), Position(starts.back()),
                   [](bool splits) { return std::make_unique<Expander>(splits); },
                   [&starts](detail::Expander& expander) {
                     for (const G& start : starts)
                       expander.add(Position(start));
                   }});
  }

  /// If this is not `None`, some positions are missing, or are `Unknown`.
  StopReason stop_reason() const { return table_.stop_reason(); }
  Statistics statistics() const { return table_.statistics(); }
  std::size_t size() const { return table_.size(); }
  /// In the order in which they were met, which begins with the starts.
  const G& position(std::size_t index) const {
    const auto& expander = static_cast<const Expander&>(*table_.expander());
    return expander.at(static_cast<detail::Expander::Index>(index)).game();
  }
  bool contains(const G& game) const { return find(Position(game)) != Expander::none; }

  /// Throws `std::out_of_range` if the table is complete, and lacks the position.
  Row<Move> operator[](const G& game) const {
    Position position(game);
    const detail::Expander::Index index = find(position);
    const Row<std::uint32_t> found = table_.row(index);
    Row<Move> row = detail::typed<Move>(found, index, table_);
    // A position with the same key, such as a mirror image, may have other moves.
    if (const auto move = found.best_move ? table_.best_move(index, position) : std::nullopt)
      row.best_move.emplace(position.move(*move));
    return row;
  }

private:
  detail::Expander::Index find(const Position& position) const {
    return size() > 0 ? table_.expander()->find(position) : Expander::none;
  }

  detail::AnyTable table_;
};

/// The same for plain values. It keeps its own copy of the function.
template <class Value, class Options>
class PlainTable {
  using G = PlainGame<Value, Options>;
  using Expander = detail::ValueExpander<G>;

public:
  using Move = typename G::Move;

  PlainTable(const std::vector<Value>& starts, const Options& options, const Limits& limits,
             const Setup& setup)
      : options_(std::make_unique<Options>(options)), table_(limits, setup) {
    if (!starts.empty())
      table_.fill(
          {position_of(starts.front()), position_of(starts.back()),
           [this](bool splits) { return std::make_unique<Expander>(options_.get(), splits); },
           [&starts](detail::Expander& expander) {
             for (const Value& start : starts)
               static_cast<Expander&>(expander).add_value(start);
           }});
  }

  StopReason stop_reason() const { return table_.stop_reason(); }
  Statistics statistics() const { return table_.statistics(); }
  std::size_t size() const { return table_.size(); }
  const Value& position(std::size_t index) const {
    return values().at(static_cast<detail::Expander::Index>(index));
  }
  bool contains(const Value& value) const { return find(value) != Expander::none; }

  Row<Move> operator[](const Value& value) const {
    const detail::Expander::Index index = find(value);
    const Row<std::uint32_t> found = table_.row(index);
    Row<Move> row = detail::typed<Move>(found, index, table_);
    if (!found.best_move)
      return row;
    if constexpr (!detail::is_plain<Value>) { // Values that encode alike may have other options.
      detail::TypedPosition<G> position = position_of(value);
      if (const auto move = table_.best_move(index, position))
        row.best_move.emplace(position.move(*move));
    } else if constexpr (G::lists_parts) {
      const std::span option = table_.best_option(index);
      row.best_move.emplace().reserve(option.size());
      for (const detail::Expander::Index part : option)
        row.best_move->push_back(values().at(part));
    } else {
      row.best_move = values().at(table_.best_option(index).front());
    }
    return row;
  }

private:
  detail::TypedPosition<G> position_of(const Value& value) const {
    return detail::TypedPosition<G>(G::of(value, options_.get()));
  }
  const Expander& values() const { return static_cast<const Expander&>(*table_.expander()); }
  detail::Expander::Index find(const Value& value) const {
    return size() > 0 ? values().find_value(value) : Expander::none;
  }

  std::unique_ptr<const Options> options_;
  detail::AnyTable table_;
};

template <Game G>
Table<G> table(const std::vector<G>& starts, const Limits& limits = {}, const Setup& setup = {}) {
  return Table<G>(starts, limits, setup);
}

template <class Value, std::invocable<const Value&> Options>
PlainTable<Value, Options> table(const std::vector<Value>& starts, Options options,
                                 const Limits& limits = {}, const Setup& setup = {}) {
  return {starts, options, limits, setup};
}

} // namespace whowins
