#include "export/embedded.hpp"

#include <stdexcept>

namespace whowins::exporting {

const std::map<std::string_view, std::string_view>& embedded_files() {
  static const std::map<std::string_view, std::string_view> files{
#include "embedded_files.inc"
  };
  return files;
}

std::string embedded(std::string_view path) {
  const auto found = embedded_files().find(path);
  if (found == embedded_files().end())
    throw std::logic_error(std::string(path) + " is not embedded");
  return std::string(found->second);
}

} // namespace whowins::exporting
