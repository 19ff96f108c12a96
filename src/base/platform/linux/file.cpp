#include "base/platform/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace whowins::platform {
namespace {

OpenFile adopt(int descriptor, const char* mode) {
  if (descriptor < 0)
    return nullptr;
  OpenFile file(fdopen(descriptor, mode));
  if (!file)
    close(descriptor);
  return file;
}

} // namespace

// Without O_NONBLOCK, a named pipe would not open until it had a writer.
OpenFile open_input(const std::string& path) {
  return adopt(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                           : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK),
               "r");
}

std::ptrdiff_t read_some(std::FILE* file, std::span<char> bytes) {
  constexpr int timeout_ms = 50;
  if (pollfd input{fileno(file), POLLIN, 0}; poll(&input, 1, timeout_ms) > 0)
    return read(input.fd, bytes.data(), bytes.size());
  errno = EAGAIN;
  return -1;
}

OpenFile open_scratch(const std::string& folder) {
  std::string name = folder + "/whowins-XXXXXX";
  OpenFile file = adopt(mkostemp(name.data(), O_CLOEXEC), "w+");
  return file && unlink(name.c_str()) == 0 ? std::move(file) : nullptr;
}

} // namespace whowins::platform
