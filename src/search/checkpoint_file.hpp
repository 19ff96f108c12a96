#pragma once

#include "base/platform/file_lock.hpp"
#include "base/platform/output_file.hpp"
#include "search/engine.hpp"

namespace whowins::search {

/// The content of a checkpoint: an engine's results, in a format that the subclass defines.
class Checkpoint {
public:
  virtual ~Checkpoint() = default;

  /// Throws `InputError` if the file is damaged, or is about another position.
  virtual void load(const std::string& path) = 0;
  /// Reports that a search from `root` has taken `nodes` nodes so far.
  virtual void note(const PortableCursor& /*root*/, std::uint64_t /*nodes*/) {}
  /// Writes the checkpoint. No search may be running.
  virtual void write(const platform::Sink& sink) = 0;
};

/// Resumes an engine from a file if that exists, and saves to it at intervals.
class CheckpointFile {
public:
  using Warn = std::function<void(const std::string&)>;

  /// Throws `InputError` if `path` is not a regular file, or another solve is using it. `warn` is
  /// called if a save fails in the middle of a search.
  CheckpointFile(std::string path, Deadline::Seconds interval, Engine& engine, Warn warn = {});
  ~CheckpointFile();
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;

  /// Loads the file, if it exists, into `content`, and starts the periodic saves. Nothing is saved
  /// until this has succeeded, so a file that was rejected is never overwritten.
  void resume(std::unique_ptr<Checkpoint> content);
  bool is_resumed() const { return content_ != nullptr; }
  /// Saves now, unless no node has been searched since the last save or load.
  void save();

private:
  void save_if_due();
  void schedule_save(Deadline::Seconds last_save_time);

  std::string path_;
  Deadline::Seconds interval_;
  Engine& engine_;
  Warn warn_;
  platform::FileLock lock_;
  std::unique_ptr<Checkpoint> content_;
  std::optional<std::uint64_t> nodes_saved_;
};

} // namespace whowins::search
