#include "contests/process/temporary_folder.hpp"

#include <cerrno>
#include <cstdlib>
#include <fstream>

namespace whowins::process {

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "whowins-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot make a temporary folder");
  folder_ = std::filesystem::absolute(pattern);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string TemporaryFolder::write(std::string_view name, std::string_view content) const {
  if (!(std::ofstream(path(name), std::ios::binary) << content << std::flush))
    throw std::system_error(errno, std::generic_category(), "cannot write " + path(name));
  return path(name);
}

} // namespace whowins::process
