#include "cli/commands.hpp"

#include <unistd.h>

#include <filesystem>

namespace whowins::cli {

// The server is a program of its own, since its libraries would slow every start of this one.
Exit run_serve(const Invocation& invocation) {
  const std::string server =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("whowins-serve");
  const std::string port = std::to_string(invocation.port);
  execl(server.c_str(), server.c_str(), "--port", port.c_str(), nullptr);
  throw std::runtime_error(server + " is not there: build it with 'scripts/run serve', or with "
                                    "the CMake option WHOWINS_SERVE");
}

} // namespace whowins::cli
