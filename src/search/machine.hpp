#pragma once

#include <cstddef>

namespace whowins::search {

/// A quarter of the least of the machine's memory, this process's cgroup limits and its address
/// space.
std::size_t default_memory();

/// The cores that this process may run on, or its cgroups' CPU quota if that is less.
unsigned available_cores();

} // namespace whowins::search
