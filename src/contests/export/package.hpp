// Builds a problem package for a contest system, in either Kattis format or for online-judge-tools.
// docs/export.md describes the packages.
#pragma once

#include "contests/judge/suite.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace whowins::exporting {

/// The enumerators are in the order of the choices of `--to`.
enum class PackageFormat : std::uint8_t { KattisLegacy, Kattis2025, Oj };

struct File {
  std::string path; ///< Relative to the package's folder.
  std::string content;
  bool executable = false;
};

/// Every file of a problem's package. The seed determines the secret cases, and is recorded in the
/// package.
std::vector<File> package(const games::Game& game, PackageFormat format, std::uint64_t seed,
                          bool with_hard);

} // namespace whowins::exporting
