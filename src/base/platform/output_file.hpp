#pragma once

#include "base/platform/deadline.hpp"

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace whowins::platform {

using Sink = std::function<void(std::string_view)>;

/// Refuses, before any long work, an output that could not be written.
void require_writable(const std::string& name);

/// Returns the name of a checkpoint, or refuses one that could not be replaced in one step.
std::string require_replaceable(const std::string& name);

/// Refuses two outputs that are one file.
void require_distinct(std::span<const std::string> names);

/// Writes what `produce` gives to the sink. An ordinary file keeps its permissions, and after a
/// failure or a crash its old content is whole. Throws `std::system_error`. The Linux form also
/// keeps the owner, and gives up on a pipe as an `OutputStream` does.
void write_file(const std::string& name, const Deadline& deadline,
                const std::function<void(const Sink&)>& produce);

} // namespace whowins::platform
