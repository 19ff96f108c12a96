// Converts between the transposition table and the records of a checkpoint. Keys can differ between
// releases, so records name positions by moves: they form a tree, which is listed in preorder.
#pragma once

#include "base/hash_tables.hpp"
#include "search/engine.hpp"

namespace whowins::checkpoint {

/// What is known of the position after a move. The move is played from the position of the nearest
/// earlier record of `depth - 1`, or from the root if `depth` is 1.
struct MoveRecord {
  std::uint32_t depth;
  search::PortableCursor::MoveName move;
  search::TranspositionTable::Entry entry;
  Key key{}; ///< Not saved; `replay` computes it again.
};

/// A position from which a search started, and what is known below it.
struct Section {
  std::unique_ptr<search::PortableCursor> root;
  std::vector<MoveRecord> records{};
};

/// The positions that have a record in some section. Half of each key is enough, since a collision
/// only loses a record.
using RecordedKeys = HashSet<std::uint64_t>;

/// Puts the records into the engine's table, and gives each its key. Drops the subtree of any move
/// that this release prunes. Throws `Interrupted` if the engine reaches a limit.
void replay(Section& section, search::Engine& engine);

/// Adds records for the table's entries that have cost at least `least_work`, until the deadline. A
/// key cannot be turned back into a position, so it finds them by walking down from the root.
void extend(Section& section, const search::Engine& engine, std::uint32_t least_work,
            RecordedKeys& recorded, const Deadline& deadline);

/// Keeps the `most` records that cost the most, and the paths to them.
void keep_costliest(std::vector<Section>& sections, std::size_t most);

} // namespace whowins::checkpoint
