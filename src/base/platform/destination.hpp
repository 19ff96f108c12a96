#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace whowins::platform {

/// What the name of an output refers to after symbolic links are followed, and so how to write it.
struct Destination {
  enum class Kind : std::uint8_t {
    File,      ///< A regular file, existing or new, that can be replaced atomically.
    InPlace,   ///< A device, a pipe, or a file whose folder does not let it be replaced.
    Descriptor ///< A descriptor that this process has open, such as `/dev/stdout`.
  };

  explicit Destination(const std::string& name);

  /// Sets `errno` if it returns false.
  bool is_writable() const;
  /// A fresh name in the folder of a `File`, where the new content is written and then renamed.
  std::filesystem::path temporary_path() const;

  Kind kind = Kind::File;
  std::filesystem::path path;
  int descriptor = -1;
};

} // namespace whowins::platform
