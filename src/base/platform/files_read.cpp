#include "base/platform/files_read.hpp"

#include <whowins/error.hpp>

#include <utility>

namespace whowins::platform {
namespace {

constinit thread_local FilesRead* being_recorded = nullptr;

} // namespace

FilesRead::Recorder::Recorder(FilesRead& files) : outer_(std::exchange(being_recorded, &files)) {}

FilesRead::Recorder::~Recorder() {
  being_recorded = outer_;
}

// The path is absolute, since the working folder may change before an output is written.
void FilesRead::record(const std::string& name) {
  if (std::error_code ignored; being_recorded != nullptr)
    being_recorded->paths_.push_back(
        std::filesystem::absolute(name == "-" ? "/dev/stdin" : name, ignored));
}

// Only regular files need protection, since writing to a terminal or a pipe destroys no input.
void FilesRead::protect_from(const std::string& output) const {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(output, ignored))
    return;
  for (const std::filesystem::path& path : paths_)
    if (std::filesystem::equivalent(output, path, ignored))
      throw InputError(output, {},
                       "is the input, or a file that goes with it, and will not be overwritten");
}

} // namespace whowins::platform
