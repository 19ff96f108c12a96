// Reads what a compiler for the Java virtual machine has made.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whowins::judge {

/// The classes in and below a folder that have a method `main`, each named with its package. The
/// public ones come first.
std::vector<std::string> main_classes(const std::filesystem::path& folder);

} // namespace whowins::judge
