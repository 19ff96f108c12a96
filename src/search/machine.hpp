#pragma once

#include <cstddef>

namespace whowins::search {

/// The least of the machine's memory, the limits of this process's cgroups, and its address space.
std::size_t available_memory();

/// The cores that this process may run on, or its cgroups' CPU quota if that is less.
unsigned available_cores();

} // namespace whowins::search
