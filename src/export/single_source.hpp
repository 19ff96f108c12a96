#pragma once

#include <string>

namespace whowins::exporting {

/// An embedded program as one file that needs only the standard library: each quoted include is
/// replaced by the header, and by the header's .cpp if that is embedded too.
std::string single_source(const std::string& path);

} // namespace whowins::exporting
