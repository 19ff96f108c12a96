// Not part of the public interface: the compiled part of a `Table`.
#pragma once

#include <whowins/analysis.hpp>
#include <whowins/detail/expander.hpp>

namespace whowins::detail {

struct TableState;

/// A `Table` for any game. The number of a row is the one that its expander gives the position.
class AnyTable {
public:
  using Index = Expander::Index;

  /// The game that a table is for.
  struct Source {
    // These two starts are checked for mistakes in the rules.
    const AnyPosition& first;
    const AnyPosition& last;
    /// It may be called again, for a table without parts. An expander may split although it is not
    /// asked to, if its game has no other form.
    std::function<std::unique_ptr<Expander>(bool splits)> make_expander;
    /// Adds every start to an expander that it has made.
    std::function<void(Expander&)> add_starts;
  };

  AnyTable(const Limits& limits, const Setup& setup);
  AnyTable(AnyTable&&) noexcept;
  AnyTable& operator=(AnyTable&&) noexcept;
  ~AnyTable();

  void fill(const Source& source);
  /// Null if the table has no start.
  const Expander* expander() const { return expander_; }
  std::size_t size() const { return expander_ != nullptr ? expander_->size() : 0; }
  StopReason stop_reason() const;
  Statistics statistics() const;

  /// Its move is a place in the list of the position that was met first. It takes `none` too.
  Row<std::uint32_t> row(Index index) const;
  /// What the best move of a row that has one leaves: one position, or else the parts.
  std::span<const Index> best_option(Index index) const;
  /// The same as a move of this very position, whose moves it leaves listed.
  std::optional<std::uint32_t> best_move(Index index, AnyPosition& position) const;

private:
  /// Returns whether it has settled every row.
  bool sweep(const Source& source, bool splits);

  std::unique_ptr<TableState> state_;
  const Expander* expander_ = nullptr;
};

} // namespace whowins::detail
