#pragma once

#include <map>
#include <string>
#include <string_view>

namespace whowins::bundle {

/// Files of examples/ and problems/, and those of src/ that the problems include, by their paths
/// inside those folders.
const std::map<std::string_view, std::string_view>& files();

/// Needs a file that is embedded.
std::string file(std::string_view path);

} // namespace whowins::bundle
