#pragma once

#include <cstdint>
#include <string>

namespace whowins::platform {

/// The tightest limits of this process's cgroups, of version 1 or 2, and of their ancestors.
struct CgroupLimits {
  std::uint64_t bytes = UINT64_MAX;
  std::int64_t cores = INT64_MAX;
};
/// Reads `/proc` and `/sys` under `root`.
CgroupLimits cgroup_limits(const std::string& root = {});

} // namespace whowins::platform
