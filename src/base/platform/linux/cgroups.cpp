#include "base/platform/linux/cgroups.hpp"

#include <algorithm>
#include <fstream>
#include <vector>

namespace whowins::platform {
namespace {

/// The folders of this process's cgroup and its ancestors, under one controller of version 1 or,
/// for an empty name, under version 2. A line of the membership file is `id:controllers:path`.
std::vector<std::string> cgroup_folders(const std::string& root, const std::string& controller) {
  const std::string mount = root + "/sys/fs/cgroup/" + controller;
  std::vector<std::string> folders{mount};
  std::ifstream membership(root + "/proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(membership, id, ':') &&
                                          std::getline(membership, controllers, ':') &&
                                          std::getline(membership, path);)
    if (("," + controllers + ",").find("," + controller + ",") != std::string::npos)
      for (; path.size() > 1 && path.starts_with('/'); path.erase(path.rfind('/')))
        folders.push_back(mount + path);
  return folders;
}

/// The number in the given field of a file, counted from 0. Returns 0 if it is missing or "max".
std::int64_t number_in(const std::string& file, int field = 0) {
  std::ifstream numbers(file);
  for (std::int64_t number = 0; numbers >> number; --field)
    if (field == 0)
      return number;
  return 0;
}

} // namespace

CgroupLimits cgroup_limits(const std::string& root) {
  CgroupLimits limits;
  const auto limit_bytes = [&limits](std::int64_t bytes) {
    if (bytes > 0)
      limits.bytes = std::min(limits.bytes, static_cast<std::uint64_t>(bytes));
  };
  const auto limit_cores = [&limits](std::int64_t quota, std::int64_t period) {
    if (quota > 0 && period > 0)
      limits.cores = std::min(limits.cores, (quota + period - 1) / period);
  };
  for (const std::string& folder : cgroup_folders(root, "")) {
    limit_bytes(number_in(folder + "/memory.max"));
    limit_bytes(number_in(folder + "/memory.high"));
    limit_cores(number_in(folder + "/cpu.max"), number_in(folder + "/cpu.max", 1));
  }
  for (const std::string& folder : cgroup_folders(root, "memory"))
    limit_bytes(number_in(folder + "/memory.limit_in_bytes"));
  for (const std::string& folder : cgroup_folders(root, "cpu"))
    limit_cores(number_in(folder + "/cpu.cfs_quota_us"), number_in(folder + "/cpu.cfs_period_us"));
  return limits;
}

} // namespace whowins::platform
