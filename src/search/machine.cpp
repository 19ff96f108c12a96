#include "search/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

namespace whowins::search {
namespace {

/// This process's cgroup (version 2) and its ancestors: a limit on any of them binds.
std::vector<std::string> cgroup_folders() {
  const std::string mount = "/sys/fs/cgroup";
  std::vector<std::string> folders{mount};
  std::ifstream membership("/proc/self/cgroup");
  for (std::string line; std::getline(membership, line);)
    if (line.starts_with("0::/"))
      for (std::string path = line.substr(3); path.size() > 1; path.erase(path.rfind('/')))
        folders.push_back(mount + path);
  return folders;
}

} // namespace

std::size_t default_memory() {
  auto bytes = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  const auto obey = [&bytes](const std::string& file) {
    if (std::size_t limit = 0; std::ifstream(file) >> limit) // "max" does not parse.
      bytes = std::min(bytes, limit);
  };
  for (const std::string& folder : cgroup_folders())
    obey(folder + "/memory.max");
  obey("/sys/fs/cgroup/memory/memory.limit_in_bytes"); // Version 1.
  if (rlimit address_space{}; getrlimit(RLIMIT_AS, &address_space) == 0)
    bytes = std::min<std::size_t>(bytes, address_space.rlim_cur);
  return bytes / 4;
}

unsigned available_cores() {
  cpu_set_t allowed;
  std::int64_t cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                           ? CPU_COUNT(&allowed)
                           : sysconf(_SC_NPROCESSORS_ONLN);
  for (const std::string& folder : cgroup_folders()) {
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (std::ifstream(folder + "/cpu.max") >> quota >> period && period > 0)
      cores = std::min(cores, (quota + period - 1) / period);
  }
  return static_cast<unsigned>(std::max<std::int64_t>(cores, 1));
}

} // namespace whowins::search
