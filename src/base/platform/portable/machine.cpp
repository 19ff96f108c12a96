#include "base/platform/machine.hpp"

#include <algorithm>
#include <cstdint>
#include <thread>

namespace whowins::platform {

std::size_t physical_memory() {
  return static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{4} << 30U, SIZE_MAX));
}

std::size_t default_memory() {
  return physical_memory() / 4;
}

std::size_t resident_memory() {
  return 0;
}

std::size_t allocated_memory() {
  return 0;
}

std::bitset<1024> allowed_cores() {
  return std::bitset<1024>().set();
}

unsigned available_cores() {
  return std::max(std::thread::hardware_concurrency(), 1U);
}

} // namespace whowins::platform
