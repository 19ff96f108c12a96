#pragma once

#include "export/package.hpp"

#include <span>
#include <string>

namespace whowins::cli {

/// Refuses anything but an empty folder, or a name for a new one that could be made.
void require_empty_folder(const std::string& folder);

/// Writes all the files into a new or empty folder. After a failure or a stop, it is as it was.
void fill_folder(const std::string& folder, std::span<const exporting::File> files);

} // namespace whowins::cli
