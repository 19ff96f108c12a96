#pragma once

#include "base/platform/deadline.hpp"

#include <string>

namespace whowins::cli {

/// Throws unless the path ends in .dot, or ends in .svg and Graphviz is installed. Call it before
/// the search, so that a long one is not wasted.
void require_drawable(const std::string& path);
/// Writes the DOT source `dot`, rendered as SVG if the path ends in .svg.
void write_picture(const std::string& path, const std::string& dot, const Deadline& deadline);

} // namespace whowins::cli
