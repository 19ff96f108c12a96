// The checkpoint of a built-in game, which holds the costliest results of an engine's table and
// cache. "A checkpoint of a built-in game, version 2" in docs/internals/checkpoint-formats.md
// specifies the file.
#pragma once

#include "search/checkpoint/format.hpp"
#include "search/checkpoint/record_tree.hpp"
#include "search/checkpoint_file.hpp"

#include <unordered_set>

namespace whowins::checkpoint {

/// Saves an engine's results as the text of a checkpoint, and loads them again. It keeps as many
/// records as the engine's memory allows, or as it loaded if that is more, up to a million.
class Archive final : public search::Checkpoint {
public:
  /// `heading` starts with `first_line`, names the game and its position, and ends with the `input`
  /// line. `read_part` is null for a game that is never searched.
  Archive(std::string heading, ReadPart read_part, search::Engine& engine);

  /// Parses and verifies the whole file before it puts anything into the engine.
  void read(text::Lines& lines);
  void load(const std::string& path) override;
  void note(const search::PortableCursor& root, std::uint64_t nodes) override;
  void write(const platform::Sink& sink) override;

private:
  /// Turns the results in the engine's table into records, the costliest first, until the deadline.
  void gather(const Deadline& deadline);
  void require_heading(LineReader& reader, const text::Lines& lines) const;

  ReadPart read_part_;
  search::Engine& engine_;
  std::size_t max_records_;
  std::size_t lemmas_loaded_ = 0;
  std::string heading_;
  std::vector<Section> sections_;
  std::unordered_set<Key, KeyHash> root_keys_;
};

} // namespace whowins::checkpoint
