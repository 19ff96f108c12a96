#pragma once

#include "base/platform/file_lock.hpp"
#include "base/platform/output_file.hpp"
#include "search/engine.hpp"

namespace whowins::search {

/// What a checkpoint holds of an engine, in some format.
class Checkpoint {
public:
  virtual ~Checkpoint() = default;

  /// Throws `InputError` if the file is damaged, or is about another position.
  virtual void load(const std::string& path) = 0;
  /// Hears where a search of this many nodes has started.
  virtual void note(const PortableCursor& /*root*/, std::uint64_t /*nodes*/) {}
  /// No search may be running.
  virtual void write(const platform::Sink& sink) = 0;
};

/// Resumes an engine from a file if that exists, and saves to it at intervals.
class CheckpointFile {
public:
  using Warn = std::function<void(const std::string&)>;

  /// Throws `InputError` if it is no ordinary file, or another solve is using it. `warn` hears of a
  /// save that fails in the middle of a search.
  CheckpointFile(std::string path, Deadline::Seconds interval, Engine& engine, Warn warn = {});
  ~CheckpointFile();
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;

  /// Nothing is saved until this has succeeded, so a file that was refused is never replaced.
  void resume(std::unique_ptr<Checkpoint> content);
  bool is_resumed() const { return content_ != nullptr; }
  /// Does nothing if the file has all that the engine knows.
  void save();

private:
  void save_if_due();
  void plan_pause(Deadline::Seconds cost_of_last);

  std::string path_;
  Deadline::Seconds interval_;
  Engine& engine_;
  Warn warn_;
  platform::FileLock lock_;
  std::unique_ptr<Checkpoint> content_;
  std::optional<std::uint64_t> nodes_saved_;
};

} // namespace whowins::search
