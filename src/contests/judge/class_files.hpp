// Finds the entry points of a compiled JVM program by parsing its .class files.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whowins::judge {

/// The fully qualified names of the classes in and below `folder` that have a `main` method. The
/// public classes come first.
std::vector<std::string> main_classes(const std::filesystem::path& folder);

} // namespace whowins::judge
