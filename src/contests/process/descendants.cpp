#include "contests/process/descendants.hpp"

#include "base/text/strings.hpp"

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <numeric>
#include <sstream>
#include <string>

namespace whowins::process {
namespace {

std::string content_of(const std::filesystem::path& path) {
  std::string content;
  std::getline(std::ifstream(path), content, '\0');
  return content;
}

/// The processes or threads in a folder of /proc. Errors are ignored, because they may exit while
/// they are being listed.
std::vector<std::filesystem::path> numbered_entries(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error))
    if (text::is_digit(entry->path().filename().native().front()))
      entries.push_back(entry->path());
  return entries;
}

/// A process's proportional set size (PSS), which divides each page among those that share it.
std::size_t proportional_bytes(pid_t id) {
  const std::string sums = content_of("/proc/" + std::to_string(id) + "/smaps_rollup");
  const std::size_t at = sums.find("\nPss:");
  return at == sums.npos ? 0 : std::strtoull(&sums[at + 5], nullptr, 10) << 10U;
}

} // namespace

Descendants Descendants::now() {
  struct Listed {
    pid_t id;
    double ticks;
    std::size_t pages;
  };
  std::multimap<pid_t, Listed> by_parent;
  for (const auto& folder : numbered_entries("/proc")) {
    // The name is in parentheses and may contain anything, so parse from the last ')'. The three
    // empty strings make the indices match the field numbers in proc(5).
    const std::string stat = content_of(folder / "stat");
    std::istringstream rest(stat.substr(stat.rfind(')') + 1));
    std::vector<std::string> fields(3);
    while (fields.size() <= 24 && rest >> fields.emplace_back()) {
    }
    if (!rest)
      continue;
    double ticks = 0;
    for (std::size_t field = 14; field <= 17; ++field) // utime, stime, cutime and cstime.
      ticks += std::stod(fields[field]);
    by_parent.insert({std::stoi(fields[4]), {std::stoi(stat), ticks, std::stoul(fields[24])}});
  }

  Descendants found;
  for (std::vector<pid_t> parents{getpid()}; !parents.empty();) {
    const auto child = by_parent.extract(parents.back());
    if (child.empty()) {
      parents.pop_back();
      continue;
    }
    parents.push_back(child.mapped().id);
    found.ids.push_back(child.mapped().id);
    found.cpu_seconds += child.mapped().ticks / static_cast<double>(sysconf(_SC_CLK_TCK));
    found.resident_bytes += child.mapped().pages * sysconf(_SC_PAGESIZE);
  }
  if (found.ids.size() > 1) // PSS costs a walk of the page tables, and one process needs none.
    found.resident_bytes = std::transform_reduce(found.ids.begin(), found.ids.end(), std::size_t{0},
                                                 std::plus(), proportional_bytes);
  return found;
}

bool Descendants::are_blocked_on_input() const {
  bool reads = false;
  for (const pid_t id : ids) {
    for (const auto& thread : numbered_entries("/proc/" + std::to_string(id) + "/task")) {
      const std::string place = content_of(thread / "wchan");
      if (place.find("sleep") != std::string::npos)
        return false;
      reads = reads || place.find("pipe_read") != std::string::npos || place == "pipe_wait";
    }
  }
  return reads;
}

} // namespace whowins::process
