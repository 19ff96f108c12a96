#pragma once

#include "base/platform/deadline.hpp"

#include <string>

namespace whowins::cli {

/// Refuses, before any long work, a kind of picture that could not be made.
void require_drawable(const std::string& path);
/// Writes a picture in the kind that the path's ending names.
void write_picture(const std::string& path, const std::string& dot, const Deadline& deadline);

} // namespace whowins::cli
