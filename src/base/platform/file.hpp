// Input files and temporary files. There is one implementation in linux/, and one in portable/ that
// uses only standard C++.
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
/// An owned stream. When a function below returns null, `errno` says why.
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// Opens a file for `read_some`. "-" is standard input.
OpenFile open_input(const std::string& path);

/// Returns the number of bytes read: 0 at the end of the file, and -1 with `errno` set on failure.
/// On Linux, a pipe that has no data for 50 ms fails with `EAGAIN`; the portable version blocks.
std::ptrdiff_t read_some(std::FILE* file, std::span<char> bytes);

/// Opens an unnamed temporary file to write and read back. The portable version ignores `folder`.
OpenFile open_scratch(const std::string& folder);

} // namespace whowins::platform
