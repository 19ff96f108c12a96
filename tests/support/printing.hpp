#pragma once

#include <whowins/verdict.hpp>

#include <gtest/gtest.h>

#include <ostream>

namespace whowins {

inline std::ostream& operator<<(std::ostream& out, Verdict verdict) {
  return out << to_string(verdict);
}

} // namespace whowins
