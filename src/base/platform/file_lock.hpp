#pragma once

#include <memory>
#include <string>

namespace whowins::platform {

/// Claims a file that is replaced from time to time. The Linux form locks `FILE.lock` beside it.
/// The system drops that lock when the process ends in any way, so a file that a killed one left is
/// no obstacle. Standard C++ has no such lock, so the portable form binds only its own process.
class FileLock {
public:
  /// Throws `InputError` if another holds it.
  explicit FileLock(const std::string& name);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

private:
  struct Claim;
  std::unique_ptr<Claim> claim_;
};

} // namespace whowins::platform
