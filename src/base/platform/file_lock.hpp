#pragma once

#include <memory>
#include <string>

namespace whowins::platform {

/// An exclusive lock on a file that is replaced from time to time, such as a checkpoint.
///
/// On Linux the lock is on `FILE.lock` beside it. The system releases it however the process ends,
/// so a lock file that a killed process left behind does no harm. Standard C++ has no file locks,
/// so the portable version locks the file only within this process.
class FileLock {
public:
  /// Throws `InputError` if the file is already locked.
  explicit FileLock(const std::string& name);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

} // namespace whowins::platform
