#pragma once

#include "checkpoint/format.hpp"
#include "geography/snapshot.hpp"

#include <boost/unordered/unordered_flat_map.hpp>

#include <unordered_set>

namespace whowins::checkpoint {

/// Carries what a session has found into the text of a checkpoint, and back.
class Keeper {
public:
  /// `heading` starts with `first_line`, and names the game and its position.
  Keeper(proof::Script heading, search::Session& session)
      : heading_(std::move(heading)), session_(session) {}

  /// Throws `text::InputError` if the file is damaged, or is about another position.
  void load(text::Lines& lines);
  /// Notes where a search of this many nodes has started.
  void note(const Cursor& root, std::uint64_t nodes);
  /// The results that cost the most. No search may be running.
  std::string save();

private:
  void replay(const std::vector<Record>& records, geography::Portable& cursor);

  proof::Script heading_;
  search::Session& session_;
  std::vector<std::unique_ptr<Cursor>> roots_; ///< All are portable.
  std::unordered_set<Key, KeyBits> root_keys_;
  /// So that a run with a small table hands on all that it was given.
  boost::unordered_flat_map<Key, search::Table::Entry, KeyBits> loaded_;
};

} // namespace whowins::checkpoint
