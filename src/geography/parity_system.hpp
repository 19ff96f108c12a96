#pragma once

#include "search/session.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace whowins::geography {

/// Equations over GF(2), each saying that some unknowns sum to zero, kept in echelon form.
///
/// A row holds only its non-zero 64-bit blocks, so grids and trees stay sparse and dense systems
/// still work a word at a time.
class ParitySystem {
public:
  static constexpr std::size_t most_bytes = std::size_t{2} << 30U;

  explicit ParitySystem(std::size_t unknowns) : rows_(unknowns) {}

  /// An unknown listed twice cancels. Returns false once the rows take more than `most_bytes`.
  bool add(std::vector<std::uint32_t> unknowns);

  /// For each unknown, whether some solution sets it. Empty if the session expires first.
  std::optional<std::vector<bool>> settable(search::Session& session) const;

  /// The unknowns that are set in some solution that sets the given one, which must be settable.
  std::vector<std::uint32_t> solution_with(std::uint32_t unknown) const;

private:
  struct Block {
    std::uint32_t index;
    std::uint64_t bits;
  };
  using Row = std::vector<Block>; ///< In rising order.

  /// Gives each unknown its value in the next 64 basic solutions, one a bit. Each sets one free
  /// unknown, from `next_free` on. Returns false if there are no more.
  bool next_solutions(std::size_t& next_free, std::vector<std::uint64_t>& values) const;

  std::vector<Row> rows_; ///< By highest unknown; empty for a free one.
  std::size_t blocks_ = 0;
};

} // namespace whowins::geography
