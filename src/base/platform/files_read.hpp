#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace whowins::platform {

/// The files that a piece of work has read, which none of its outputs may replace. An option need
/// not name them all: a dictionary brings its file of affixes along, for one.
class FilesRead {
public:
  /// While one lives, each file that its thread reads is added to `files`.
  class Recorder {
  public:
    explicit Recorder(FilesRead& files);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

  private:
    FilesRead* outer_;
  };

  /// For whatever opens a file to read it. "-" is standard input.
  static void record(const std::string& name);

  /// Throws `InputError` if `output` is one of the files, under any of its names.
  void protect_from(const std::string& output) const;

private:
  std::vector<std::filesystem::path> paths_;
};

} // namespace whowins::platform
