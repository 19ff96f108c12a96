#pragma once

#include "base/platform/deadline.hpp"

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace whowins::platform {

using Sink = std::function<void(std::string_view)>;

/// Throws `InputError` if the output cannot be written. Call it before any long work.
void require_writable(const std::string& name);

/// Returns `name`, or throws `InputError` if a checkpoint there could not be replaced atomically.
std::string require_replaceable(const std::string& name);

/// Throws `InputError` if two of the outputs are the same file.
void require_distinct(std::span<const std::string> names);

/// Writes what `produce` passes to its sink, or throws `std::system_error`. Where its folder
/// allows, a regular file is replaced atomically, so a failure or a crash leaves the old content
/// intact. The file keeps its permissions. The Linux version also keeps the owner if it may, and
/// gives up on a blocked pipe as `OutputStream` does.
void write_file(const std::string& name, const Deadline& deadline,
                const std::function<void(const Sink&)>& produce);

} // namespace whowins::platform
