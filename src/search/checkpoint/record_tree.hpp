// A section's records are a tree of moves, listed depth first.
#pragma once

#include "base/hash_tables.hpp"
#include "search/engine.hpp"

namespace whowins::checkpoint {

/// What is known of the position after a move. The move is made from the position of the last
/// record before it that has one less `depth`; at depth 1, from the root.
struct Record {
  std::uint32_t depth;
  search::PortableCursor::MoveName move;
  search::TranspositionTable::Entry entry;
  Key key{}; ///< Not in the text.
};

struct Section {
  std::unique_ptr<search::PortableCursor> root;
  std::vector<Record> records{};
};

/// The positions that have a record in some section, by half of their keys: a collision only costs
/// a record.
using Recorded = HashSet<std::uint64_t>;

/// Puts the records into the engine's table, and gives each its key. Drops those behind a move
/// that this release prunes. Throws `Interrupted` if the engine expires.
void replay(Section& section, search::Engine& engine);

/// The table cannot turn a key back into a position. So this walks from the root through those that
/// have cost at least `least_work`, and adds the ones that have no record, until the deadline.
void extend(Section& section, const search::Engine& engine, std::uint32_t least_work,
            Recorded& recorded, const Deadline& deadline);

/// Keeps the `most` records that cost the most, and the paths to them.
void keep_costliest(std::vector<Section>& sections, std::size_t most);

} // namespace whowins::checkpoint
