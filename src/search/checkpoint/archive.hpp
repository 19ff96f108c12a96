#pragma once

#include "search/checkpoint/format.hpp"
#include "search/checkpoint/record_tree.hpp"
#include "search/checkpoint_file.hpp"

#include <unordered_set>

namespace whowins::checkpoint {

/// Carries what an engine has found into the text of a checkpoint, and back. It keeps as many
/// records as the engine's memory pays for, or as it was given, up to a million.
class Archive final : public search::Checkpoint {
public:
  /// `heading` starts with `first_line`, names the game and its position, and ends with `input`.
  /// A game that is never searched has no `read_part`.
  Archive(std::string heading, ReadPart read_part, search::Engine& engine);

  /// Uses nothing of a file unless all of it is sound.
  void read(text::Lines& lines);
  void load(const std::string& path) override;
  void note(const search::PortableCursor& root, std::uint64_t nodes) override;
  void write(const platform::Sink& sink) override;

private:
  /// Adds the engine's results, the costliest first, until the deadline.
  void gather(const Deadline& deadline);
  void require_heading(LineReader& reader, const text::Lines& lines) const;

  ReadPart read_part_;
  search::Engine& engine_;
  std::size_t most_records_;
  std::size_t lemmas_given_ = 0;
  std::string heading_;
  std::vector<Section> sections_;
  std::unordered_set<Key, KeyBits> root_keys_;
};

} // namespace whowins::checkpoint
