#include "contests/bundle/files.hpp"

#include <stdexcept>

namespace whowins::bundle {

const std::map<std::string_view, std::string_view>& files() {
  static const std::map<std::string_view, std::string_view> all{
#include "embedded_files.inc"
  };
  return all;
}

std::string file(std::string_view path) {
  const auto found = files().find(path);
  if (found == files().end())
    throw std::logic_error(std::string(path) + " is not embedded");
  return std::string(found->second);
}

} // namespace whowins::bundle
