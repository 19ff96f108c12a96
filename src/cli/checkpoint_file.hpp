#pragma once

#include "checkpoint/keeper.hpp"
#include "cli/invocation.hpp"

namespace whowins::cli {

/// The file of --checkpoint: resumes a session from it if it exists, and saves to it at intervals.
class CheckpointFile {
public:
  CheckpointFile(const Invocation& invocation, const games::Playable& position,
                 search::Session& session);
  ~CheckpointFile();
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;

  /// Does nothing if the file has all that the session knows.
  void save();

private:
  void save_if_due();
  void plan_next_save(std::chrono::duration<double> cost_of_last);

  const Invocation& invocation_;
  search::Session& session_;
  checkpoint::Keeper keeper_;
  std::optional<std::uint64_t> nodes_saved_;
};

} // namespace whowins::cli
