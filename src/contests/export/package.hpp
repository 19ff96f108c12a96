#pragma once

#include "contests/judge/suite.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace whowins::exporting {

/// In the order of the option `--to`.
enum class PackageFormat : std::uint8_t { KattisLegacy, Kattis2025, Oj };

struct File {
  /// From the package's folder.
  std::string path;
  std::string content;
  bool executable = false;
};

/// Every file of a problem's package. The seed chooses the secret data, and is recorded.
std::vector<File> package(const games::Game& game, PackageFormat format, std::uint64_t seed,
                          bool with_hard);

} // namespace whowins::exporting
