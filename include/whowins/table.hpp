#pragma once

#include <whowins/solver.hpp>

namespace whowins {

namespace detail {

struct TableState;

/// A `Table` for any game.
class AnyTable {
public:
  AnyTable(const Limits& limits, const Setup& setup);
  AnyTable(AnyTable&&) noexcept;
  AnyTable& operator=(AnyTable&&) noexcept;
  ~AnyTable();

  /// `start` makes the one with that number, if there is one.
  void fill(const std::function<AnyPosition::Pointer(std::size_t)>& start);
  std::size_t size() const;
  const AnyPosition& position(std::size_t index) const;
  std::optional<std::size_t> find(const AnyPosition& position) const;
  /// Without its move.
  Row<std::uint32_t> row(std::size_t index) const;
  /// Needs a position that is in the table, and leaves its moves listed.
  std::optional<std::uint32_t> best_move(AnyPosition& position) const;
  StopReason stop_reason() const;
  Statistics statistics() const;

private:
  std::unique_ptr<TableState> state_;
};

} // namespace detail

/// A row for each position that some starts reach. In a sum, these are the starts and the parts.
template <Game G>
class Table {
public:
  using Move = typename G::Move;

  explicit Table(const std::vector<G>& starts, const Limits& limits = {}, const Setup& setup = {})
      : table_(limits, setup) {
    table_.fill([&starts](std::size_t index) {
      return index < starts.size() ? detail::TypedPosition<G>(starts[index]).clone() : nullptr;
    });
  }

  /// If this is not `None`, some positions are missing, or are `Unknown`.
  StopReason stop_reason() const { return table_.stop_reason(); }
  Statistics statistics() const { return table_.statistics(); }
  std::size_t size() const { return table_.size(); }
  /// In the order in which they were met.
  const G& position(std::size_t index) const {
    return static_cast<const detail::TypedPosition<G>&>(table_.position(index)).game();
  }
  bool contains(const G& game) const {
    return table_.find(detail::TypedPosition<G>(game)).has_value();
  }

  /// Throws `std::out_of_range` if the table is complete, and lacks the position.
  Row<Move> operator[](const G& game) const {
    detail::TypedPosition<G> position(game);
    const std::optional<std::size_t> index = table_.find(position);
    if (!index && stop_reason() == StopReason::None)
      throw std::out_of_range("whowins: no start of the table reaches this position");
    const Row<std::uint32_t> found = index ? table_.row(*index) : Row<std::uint32_t>();
    Row<Move> row{found.verdict, found.length, found.grundy, found.grundy_missing, found.value};
    if (const auto move = index ? table_.best_move(position) : std::nullopt)
      row.best_move.emplace(position.move(*move));
    return row;
  }

private:
  detail::AnyTable table_;
};

/// The same for plain values. It keeps its own copy of the function.
template <class Value, class Options>
class PlainTable {
  using Position = Plain<Value, Options>;

public:
  PlainTable(const std::vector<Value>& starts, const Options& options, const Limits& limits,
             const Setup& setup)
      : options_(std::make_unique<Options>(options)), table_(positions_of(starts), limits, setup) {}

  StopReason stop_reason() const { return table_.stop_reason(); }
  Statistics statistics() const { return table_.statistics(); }
  std::size_t size() const { return table_.size(); }
  const Value& position(std::size_t index) const { return table_.position(index).value; }
  bool contains(const Value& value) const { return table_.contains({value, options_.get()}); }
  Row<Value> operator[](const Value& value) const { return table_[{value, options_.get()}]; }

private:
  std::vector<Position> positions_of(const std::vector<Value>& values) const {
    std::vector<Position> positions;
    positions.reserve(values.size());
    for (const Value& value : values)
      positions.push_back({value, options_.get()});
    return positions;
  }

  std::unique_ptr<const Options> options_;
  Table<Position> table_;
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
