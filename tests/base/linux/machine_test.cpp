#include "base/platform/linux/cgroups.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

namespace whowins::testing {
namespace {

platform::CgroupLimits
limits_under(std::initializer_list<std::pair<const char*, const char*>> files) {
  std::string root = ::testing::TempDir() + "cgroups-XXXXXX";
  EXPECT_NE(mkdtemp(root.data()), nullptr);
  for (const auto& [name, content] : files) {
    std::filesystem::create_directories(std::filesystem::path(root + name).parent_path());
    std::ofstream(root + name) << content;
  }
  const platform::CgroupLimits limits = platform::cgroup_limits(root);
  std::filesystem::remove_all(root);
  return limits;
}

TEST(Cgroups, AnAncestorsLimitAppliesInVersionOne) {
  const auto limits = limits_under(
      {{"/proc/self/cgroup", "5:cpuset:/\n4:memory:/slurm/job/step\n3:cpu,cpuacct:/job\n"},
       {"/sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712"},
       {"/sys/fs/cgroup/memory/slurm/job/memory.limit_in_bytes", "1000000"},
       {"/sys/fs/cgroup/memory/slurm/job/step/memory.limit_in_bytes", "2000000"},
       {"/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1"},
       {"/sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "250000"},
       {"/sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000"}});
  EXPECT_EQ(limits.bytes, 1'000'000U);
  EXPECT_EQ(limits.cores, 3);
}

TEST(Cgroups, TheThrottlingLimitAppliesToo) {
  const auto limits = limits_under({{"/proc/self/cgroup", "0::/job\n"},
                                    {"/sys/fs/cgroup/job/memory.max", "5000"},
                                    {"/sys/fs/cgroup/job/memory.high", "3000"}});
  EXPECT_EQ(limits.bytes, 3000U);
}

TEST(Cgroups, AnAncestorsLimitAppliesInVersionTwo) {
  const auto limits = limits_under({{"/proc/self/cgroup", "0::/job/step\n"},
                                    {"/sys/fs/cgroup/job/memory.max", "5000"},
                                    {"/sys/fs/cgroup/job/cpu.max", "max 100000"},
                                    {"/sys/fs/cgroup/job/step/memory.max", "max"},
                                    {"/sys/fs/cgroup/job/step/cpu.max", "200000 100000"}});
  EXPECT_EQ(limits.bytes, 5000U);
  EXPECT_EQ(limits.cores, 2);
}

} // namespace
} // namespace whowins::testing
