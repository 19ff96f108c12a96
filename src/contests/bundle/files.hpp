#pragma once

#include <map>
#include <string>
#include <string_view>

namespace whowins::bundle {

/// The files that the build embeds in the program: the licence, those of examples/ and problems/,
/// and those of src/ that the problems include. A key is a path relative to one of those folders.
const std::map<std::string_view, std::string_view>& files();

/// The content of an embedded file. Throws `std::logic_error` if there is none with that path.
std::string file(std::string_view path);

} // namespace whowins::bundle
