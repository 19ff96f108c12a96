#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whowins::platform {

/// The files that a command has read, so that none of its outputs overwrites one. They are recorded
/// as they are opened, since options do not name them all: a dictionary also has an affix file.
class FilesRead {
public:
  /// While a recorder exists, each file that its thread opens for reading is added to `files`.
  class Recorder {
  public:
    explicit Recorder(FilesRead& files);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

  private:
    FilesRead* outer_;
  };

  /// Must be called for each file that is opened for reading. "-" is standard input.
  static void record(const std::string& name);

  /// Throws `InputError` if `output` is one of the files, under any of its names.
  void protect_from(const std::string& output) const;

private:
  std::vector<std::filesystem::path> paths_;
};

} // namespace whowins::platform
