#pragma once

#include <map>
#include <string>
#include <string_view>

namespace whowins::exporting {

/// The files of problems/, and those of src/ that they include, by their paths inside those
/// folders.
const std::map<std::string_view, std::string_view>& embedded_files();

/// Needs a file that is embedded.
std::string embedded(std::string_view path);

} // namespace whowins::exporting
