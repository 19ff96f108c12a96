#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace whowins::text {

/// A spot in an input, counted from 1. A zero leaves that part out.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
};

/// "battle.txt:5:3: message".
std::string located(std::string_view file, Place place, std::string_view message);

/// The user's input or request is at fault, not the program or the system.
class InputError : public std::runtime_error {
public:
  explicit InputError(const std::string& cause) : std::runtime_error(cause) {}
  InputError(std::string_view file, Place place, std::string_view cause)
      : std::runtime_error(located(file, place, cause)) {}
};

/// A stop was asked for while the input was being read.
struct Interrupted : std::exception {};

} // namespace whowins::text
