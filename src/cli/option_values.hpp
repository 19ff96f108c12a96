// The values that options take. Faults throw `text::InputError`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace whowins::cli {

/// "512M", "2G", "1.5GiB". A bare number is in megabytes, as contests state it.
std::size_t parse_size(const std::string& size);
double parse_seconds(const std::string& option, const std::string& seconds);
std::uint64_t parse_count(const std::string& option, const std::string& digits);

} // namespace whowins::cli
