#pragma once

#include <bitset>
#include <cstddef>

namespace whowins::platform {

/// The machine's memory in bytes, capped at `SIZE_MAX`. The portable version assumes 4 GiB.
std::size_t physical_memory();

/// The memory limit if the user sets none: a quarter of the machine's memory, of this process's
/// cgroup limit or of its address space limit, whichever is least.
std::size_t default_memory();

/// The bytes of this process that are in memory; 0 if the system does not say.
std::size_t resident_memory();

/// The bytes that `malloc` has handed out to all threads; 0 if it does not say. It walks the lists
/// of free blocks, so it can take long.
std::size_t allocated_memory();

/// The cores that this process may run on; all, if the system does not say.
std::bitset<1024> allowed_cores();

/// The number of allowed cores, or the CPU quota of this process's cgroups if that is less.
unsigned available_cores();

} // namespace whowins::platform
