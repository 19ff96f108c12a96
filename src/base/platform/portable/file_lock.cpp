#include "base/platform/file_lock.hpp"

#include "base/platform/destination.hpp"

#include <whowins/error.hpp>

#include <mutex>
#include <set>

namespace whowins::platform {
namespace {

struct LockRegistry {
  std::mutex mutex;
  std::set<std::filesystem::path> paths;
};

LockRegistry& lock_registry() {
  static LockRegistry all;
  return all;
}

} // namespace

struct FileLock::Impl {
  std::filesystem::path path;
};

FileLock::FileLock(const std::string& name) : impl_(new Impl{Destination(name).path}) {
  const std::scoped_lock lock(lock_registry().mutex);
  if (!lock_registry().paths.insert(impl_->path).second)
    throw InputError(name, {}, "is in use by another solve");
}

FileLock::~FileLock() {
  const std::scoped_lock lock(lock_registry().mutex);
  lock_registry().paths.erase(impl_->path);
}

} // namespace whowins::platform
