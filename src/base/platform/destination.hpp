#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace whowins::platform {

/// What the name of an output stands for, once its links are followed.
struct Destination {
  enum class Kind : std::uint8_t {
    File,      ///< An ordinary file, or none yet, that can be replaced in one step.
    InPlace,   ///< A device, a pipe, or a file whose folder does not let it be replaced.
    Descriptor ///< One that this process has open, as `/dev/stdout` is.
  };

  explicit Destination(const std::string& name);

  /// Sets `errno` if it returns false.
  bool is_writable() const;
  /// A new name beside a `File`, under which its next content is written.
  std::filesystem::path draft() const;

  Kind kind = Kind::File;
  std::filesystem::path path;
  int descriptor = -1;
};

} // namespace whowins::platform
