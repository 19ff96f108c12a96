#include "cli/commands.hpp"

#include <stdexcept>

namespace whowins::cli {

Exit run_export(const Invocation& invocation) {
  throw std::logic_error("no writer for " + invocation.package_format + " in " + invocation.file);
}

} // namespace whowins::cli
