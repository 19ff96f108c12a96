#pragma once

#include "own/knowledge.hpp"
#include "search/checkpoint_file.hpp"

namespace whowins::own {

/// The checkpoint of a user's game: the costliest entries of the table.
/// docs/internals/checkpoint-formats.md has the format.
class KnowledgeCheckpoint final : public search::Checkpoint {
public:
  /// The file is tied to `position` by a fingerprint, and refused for any other.
  KnowledgeCheckpoint(Knowledge& knowledge, const AnyPosition& position);

  void load(const std::string& path) override;
  void write(const platform::Sink& sink) override;

private:
  Knowledge& knowledge_;
  Key fingerprint_;
  bool may_draw_;
};

} // namespace whowins::own
