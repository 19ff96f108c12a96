#include "base/platform/file.hpp"

namespace whowins::platform {

OpenFile open_input(const std::string& path) {
  return OpenFile(path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
}

std::ptrdiff_t read_some(std::FILE* file, std::span<char> bytes) {
  std::clearerr(file);
  const std::size_t count = std::fread(bytes.data(), 1, bytes.size(), file);
  return count == 0 && std::ferror(file) != 0 ? -1 : static_cast<std::ptrdiff_t>(count);
}

OpenFile open_scratch(const std::string& /*folder*/) {
  return OpenFile(std::tmpfile());
}

} // namespace whowins::platform
