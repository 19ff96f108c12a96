#include "base/platform/file_lock.hpp"

#include "base/platform/destination.hpp"
#include "base/platform/linux/descriptor.hpp"

#include <whowins/error.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstring>

namespace whowins::platform {

struct FileLock::Impl {
  std::filesystem::path path;
  Descriptor file{};
};

// The holder removes the lock file before it unlocks, so a lock on a file that has been unlinked is
// worthless and we try again. On a file system without locks, as on some clusters, we run unlocked.
FileLock::FileLock(const std::string& name) : impl_(new Impl{Destination(name).path += ".lock"}) {
  auto& [path, file] = *impl_;
  for (struct stat status{}; status.st_nlink == 0; fstat(file.number(), &status)) {
    file.reset(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
    if (!file.open())
      throw InputError(path.native(), {},
                       std::string("cannot write there: ") + std::strerror(errno));
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
      throw InputError(name, {}, "is in use by another solve");
  }
}

FileLock::~FileLock() {
  std::error_code ignored;
  // We never write to the lock file, so one that has content belongs to the user.
  if (std::filesystem::is_empty(impl_->path, ignored))
    std::filesystem::remove(impl_->path, ignored);
}

} // namespace whowins::platform
