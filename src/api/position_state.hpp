#pragma once

#include "base/platform/files_read.hpp"
#include "games/game.hpp"

namespace whowins::detail {

struct PositionState {
  const games::Game& game;
  input::Settings settings;
  std::unique_ptr<games::Playable> playable;
  std::string graph_line{};
  std::vector<std::string> history{};
  platform::FilesRead files{}; ///< Those from which it was made.

  /// What a stored file is about: the game, these options and the position's fingerprint.
  void write_heading(const input::Settings& options, proof::Script& script) const;
};

} // namespace whowins::detail
