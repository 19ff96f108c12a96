#include "base/platform/file_lock.hpp"

#include "base/platform/destination.hpp"

#include <whowins/error.hpp>

#include <mutex>
#include <set>

namespace whowins::platform {
namespace {

struct Claimed {
  std::mutex mutex;
  std::set<std::filesystem::path> paths;
};

Claimed& claimed() {
  static Claimed all;
  return all;
}

} // namespace

struct FileLock::Claim {
  std::filesystem::path path;
};

FileLock::FileLock(const std::string& name) : claim_(new Claim{Destination(name).path}) {
  const std::scoped_lock lock(claimed().mutex);
  if (!claimed().paths.insert(claim_->path).second)
    throw InputError(name, {}, "is in use by another solve");
}

FileLock::~FileLock() {
  const std::scoped_lock lock(claimed().mutex);
  claimed().paths.erase(claim_->path);
}

} // namespace whowins::platform
