#pragma once

#include <string>
#include <vector>

/// TopCoder's class, with its original signature.
class DevuAndGame {
public:
  /// "Win" if the walk from location 0 reaches an exit of -1, else "Lose". Takes linear time.
  /// Throws `std::invalid_argument` if the array is empty or an exit is out of range.
  std::string canWin(std::vector<int> nextLevel); // NOLINT(readability-identifier-naming)
};
