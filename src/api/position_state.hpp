#pragma once

#include "base/platform/files_read.hpp"
#include "games/game.hpp"

namespace whowins::detail {

/// The implementation behind the public `Position`.
struct PositionState {
  const games::Game& game;
  input::Settings settings;
  std::unique_ptr<games::Playable> playable;
  std::string graph_line{}; ///< See `Report::graph`.
  std::vector<std::string> history{};
  platform::FilesRead files{}; ///< The input files, which no output may overwrite.

  /// Writes the heading that ties a proof or a checkpoint to this position: the game, the options
  /// and the fingerprint.
  void write_heading(const input::Settings& options, proof::Script& script) const;
};

} // namespace whowins::detail
