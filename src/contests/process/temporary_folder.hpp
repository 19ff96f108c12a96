#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace whowins::process {

/// A private temporary folder, removed with all it holds.
class TemporaryFolder {
public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  std::string path(std::string_view name) const { return folder_ / name; }
  /// Writes a file in the folder, and returns its path.
  std::string write(std::string_view name, std::string_view content) const;

private:
  std::filesystem::path folder_;
};

} // namespace whowins::process
