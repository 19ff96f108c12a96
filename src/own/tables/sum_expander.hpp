#pragma once

#include "own/tables/component.hpp"

namespace whowins::own {

/// Plays whole sums of a game whose moves are lists of parts. A table needs that where Grundy
/// values cannot be added: in misère play, and where play can repeat. A sum is the sorted list of
/// its parts that have a move, and each part that is met is also a sum by itself.
class SumExpander final : public Expander {
public:
  explicit SumExpander(std::unique_ptr<Expander> parts);

  Index add(const AnyPosition& position) override;
  Index find(const AnyPosition& position) const override;
  Verdict expand(Index index, detail::MoveStack& moves) override;
  std::size_t bytes() const override;

  /// Returns the sum that is this part alone, and adds it if it is new.
  Index add_part(Index part);
  /// `none` if it has not been added.
  Index find_part(Index part) const { return part < known_.size() ? known_[part].alone : none; }
  /// The parts that a move of a part leaves, as the game gave them.
  std::span<const Index> option(Index part, std::uint32_t move) const;

private:
  struct KnownPart {
    Index alone = none;
    // Its moves lie in this range of `options_`.
    std::size_t first = 0;
    std::size_t end = 0;
  };

  bool has_move(Index part) const { return known_[part].first < known_[part].end; }
  std::span<const Index> parts_of(Index sum) const;
  Index find_sum(std::span<const Index> sorted) const;
  Index add_sum(std::span<const Index> sorted);

  std::unique_ptr<Expander> parts_;
  GrowingArray<KnownPart> known_;
  detail::MoveStack options_;
  detail::HashIndex index_;
  GrowingArray<Index> members_;      ///< The parts of each sum in turn.
  GrowingArray<std::size_t> starts_; ///< Where each sum starts there, and where the last ends.
};

} // namespace whowins::own
