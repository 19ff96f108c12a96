#include "text/error.hpp"

namespace whowins::text {

std::string located(std::string_view file, Place place, std::string_view message) {
  std::string result(file);
  for (const std::size_t part : {place.line, place.column})
    if (part != 0)
      result.append(":").append(std::to_string(part));
  return result.append(": ").append(message);
}

} // namespace whowins::text
