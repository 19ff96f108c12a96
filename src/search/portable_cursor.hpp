#pragma once

#include "search/cursor.hpp"

#include <array>
#include <functional>
#include <string_view>

namespace whowins::search {

/// Receives one line of a checkpoint: a word, and then numbers.
using LineSink = std::function<void(std::string_view word, std::span<const std::uint32_t> numbers)>;

/// A cursor whose position and moves can be serialised, for a checkpoint or another rank.
class PortableCursor : public Cursor {
public:
  /// A move in the terms of the rules, on which every release agrees.
  using MoveName = std::array<std::uint32_t, 2>;

  std::unique_ptr<Cursor> clone() const final { return copy(); }
  virtual std::unique_ptr<PortableCursor> copy() const = 0;
  virtual void write_position(const LineSink& line) const = 0;
  /// Appends all legal moves, including those that `expand` prunes.
  virtual void legal_moves(std::vector<std::uint32_t>& moves) const = 0;
  virtual MoveName name(std::uint32_t move) const = 0;
};

} // namespace whowins::search
