#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace whowins::cli {

using Sink = std::function<void(std::string_view)>;

/// Refuses, before any long work, an output that is the input or that could not be written.
void require_writable(const std::string& path, const std::string& input);

/// Refuses two outputs that are one file.
void require_distinct(std::initializer_list<std::optional<std::string>> paths);

/// Replaces the file in one step with what `produce` gives to the sink. After a failure or a crash
/// the old file is whole. A pipe or a device is simply written to.
void replace_file(const std::string& path, const std::function<void(const Sink&)>& produce);

} // namespace whowins::cli
