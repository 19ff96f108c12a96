#pragma once

#include "contests/process/process.hpp"

#include <filesystem>

namespace whowins::judge {

/// One row of the table of languages. docs/judge.md explains the columns.
struct ProgrammingLanguage {
  std::string name;
  std::vector<std::string> extensions; ///< Without the dot.
  std::string package;                 ///< The Debian package to suggest if a command is missing.
  double time_factor = 1;
  std::size_t extra_bytes = 0;
  process::CommandLine compile; ///< Empty if there is nothing to compile.
  process::CommandLine run;

  process::ResourceLimits widened(process::ResourceLimits limits) const {
    limits.cpu_seconds *= time_factor;
    limits.memory_bytes += extra_bytes;
    return limits;
  }
};

/// The rows of the user's file, if there is one, and then those that are built in.
std::vector<ProgrammingLanguage> read_languages(const std::optional<std::string>& file);

/// The first language that has the file's extension, or null.
const ProgrammingLanguage* language_of(const std::filesystem::path& file,
                                       const std::vector<ProgrammingLanguage>& languages);

} // namespace whowins::judge
