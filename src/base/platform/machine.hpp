#pragma once

#include <bitset>
#include <cstddef>

namespace whowins::platform {

/// The machine's memory, or all that a `size_t` can count. The portable form assumes 4 GiB.
std::size_t physical_memory();

/// A quarter of the least of the machine's memory, this process's cgroup limits and its address
/// space.
std::size_t default_memory();

/// The bytes of this process that are in memory; 0 if the system does not say.
std::size_t resident_memory();

/// The bytes that `malloc` has handed out to all threads; 0 if it does not say. It walks the lists
/// of free blocks, so it can take long.
std::size_t allocated_memory();

/// The cores that this process may run on; all, if the system does not say.
std::bitset<1024> allowed_cores();

/// How many those are, or its cgroups' CPU quota if that is less.
unsigned available_cores();

} // namespace whowins::platform
