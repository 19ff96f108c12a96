#include "base/platform/machine.hpp"

#include "base/platform/linux/cgroups.hpp"

#include <malloc.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>

namespace whowins::platform {

std::size_t physical_memory() {
  const std::int64_t bytes = std::int64_t{sysconf(_SC_PHYS_PAGES)} * sysconf(_SC_PAGESIZE);
  return static_cast<std::size_t>(std::min<std::uint64_t>(bytes, SIZE_MAX));
}

std::size_t default_memory() {
  std::uint64_t bytes = physical_memory();
  if (rlimit address_space{}; getrlimit(RLIMIT_AS, &address_space) == 0)
    bytes = std::min<std::uint64_t>(bytes, address_space.rlim_cur);
  return static_cast<std::size_t>(std::min(bytes, cgroup_limits().bytes) / 4);
}

std::size_t resident_memory() {
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::size_t allocated_memory() {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

std::bitset<1024> allowed_cores() {
  cpu_set_t allowed;
  const bool is_known = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
  std::bitset<1024> cores;
  for (std::size_t core = 0; core < cores.size(); ++core)
    cores[core] = !is_known || CPU_ISSET(core, &allowed);
  return cores;
}

unsigned available_cores() {
  cpu_set_t allowed;
  const std::int64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                                 ? CPU_COUNT(&allowed)
                                 : sysconf(_SC_NPROCESSORS_ONLN);
  return static_cast<unsigned>(std::clamp<std::int64_t>(cores, 1, cgroup_limits().cores));
}

} // namespace whowins::platform
