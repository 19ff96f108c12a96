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

struct FileLock::Claim {
  std::filesystem::path path;
  Descriptor file{};
};

// A holder removes the file before letting go, so a lock counts only on a file that still has its
// name. Where the file system has no locks, as some clusters' have not, the work goes on without.
FileLock::FileLock(const std::string& name) : claim_(new Claim{Destination(name).path += ".lock"}) {
  auto& [path, file] = *claim_;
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
  if (std::filesystem::is_empty(claim_->path, ignored)) // Else it was the user's own.
    std::filesystem::remove(claim_->path, ignored);
}

} // namespace whowins::platform
