#pragma once

#include <cstdio>
#include <memory>
#include <span>
#include <string>

namespace whowins::platform {

struct CloseFile {
  void operator()(std::FILE* file) const {
    if (file != stdin)
      std::fclose(file);
  }
};
/// Where a function returns none, `errno` says why.
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// For `read_some`. "-" is standard input.
OpenFile open_input(const std::string& path);

/// The count of bytes read: 0 at the end, and -1 with `errno` for a failure. In the Linux form, a
/// pipe that stays silent for a moment fails with `EAGAIN`; the portable form waits for it.
std::ptrdiff_t read_some(std::FILE* file, std::span<char> bytes);

/// A nameless file to write and read back. The portable form leaves the folder to the system.
OpenFile open_scratch(const std::string& folder);

} // namespace whowins::platform
