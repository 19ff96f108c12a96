#include "work_clock.hpp"

#include <execinfo.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <set>
#include <sstream>

namespace {

std::uint64_t blocks = 0;
std::uint64_t most_blocks = UINT32_MAX;
std::uint64_t overdue_at = 0;
std::uint64_t watched_until = 0;
using Stack = std::array<void*, 16>;
std::array<Stack, 256> stacks;
std::size_t stack_count = 0;

} // namespace

// NOLINTBEGIN: the compiler and the C library fix these names.
extern "C" void __sanitizer_cov_trace_pc() {
  if (++blocks == overdue_at && blocks < watched_until && stack_count < stacks.size())
    backtrace(stacks[stack_count++].data(), std::tuple_size_v<Stack>);
}

extern "C" int clock_gettime(clockid_t, timespec* now) noexcept {
  using whowins::testing::blocks_per_second;
  overdue_at = blocks + most_blocks;
  *now = {static_cast<time_t>(blocks / blocks_per_second),
          static_cast<long>(blocks % blocks_per_second * 1'000'000'000 / blocks_per_second)};
  return 0;
}
// NOLINTEND

namespace whowins::testing {

WorkMeter::WorkMeter(std::uint64_t most, double watched_seconds) : start_(blocks) {
  most_blocks = most;
  watched_until = blocks + static_cast<std::uint64_t>(watched_seconds * blocks_per_second);
  overdue_at = blocks + most;
  stack_count = 0;
}

double WorkMeter::seconds() const {
  return static_cast<double>(blocks - start_) / blocks_per_second;
}

std::string WorkMeter::long_stretches() const {
  std::string lines;
  for (const Stack& stack : std::set(stacks.begin(), stacks.begin() + stack_count)) {
    std::ostringstream command;
    command << "addr2line -i -e /proc/" << getpid() << "/exe";
    for (void* const address : stack)
      command << ' ' << address;
    command << " | grep -oE '(src|include/whowins)/[^ ]*' | head -4 | paste -s";
    std::FILE* const places = popen(command.str().c_str(), "r");
    for (int c = 0; (c = std::fgetc(places)) != EOF;)
      lines += static_cast<char>(c);
    pclose(places);
  }
  return lines;
}

} // namespace whowins::testing
