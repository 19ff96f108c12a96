#pragma once

#include "judge/case.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace whowins::exporting {

enum class Format : std::uint8_t { KattisLegacy, Kattis2025, Oj };

struct File {
  /// From the package's folder.
  std::string path;
  std::string content;
  bool executable = false;
};

/// Every file of a problem's package. The seed chooses the secret data.
std::vector<File> package(judge::Contest contest, Format format, std::uint64_t seed);

} // namespace whowins::exporting
