#include "base/platform/output_file.hpp"

#include "base/platform/destination.hpp"

#include <cerrno>
#include <cstring>
#include <random>
#include <set>

namespace whowins::platform {

namespace fs = std::filesystem;

// The name is truncated so that the suffix fits within the usual limit of 255 bytes.
fs::path Destination::temporary_path() const {
  fs::path name = path.filename().native().substr(0, 200);
  return path.parent_path() / (name += ".part" + std::to_string(std::random_device()()));
}

void require_writable(const std::string& name) {
  std::error_code ignored;
  if (name.empty() || name == "-")
    throw InputError("an output needs the name of a file; standard output is for results");
  if (fs::is_directory(name, ignored))
    throw InputError(name, {}, "is a folder, not a file");
  if (!Destination(name).is_writable())
    throw InputError(name, {}, std::string("cannot write there: ") + std::strerror(errno));
}

std::string require_replaceable(const std::string& name) {
  if (Destination(name).kind != Destination::Kind::File)
    throw InputError(
        name, {},
        "a checkpoint must be an ordinary file of its own, in a folder that can be written");
  return name;
}

void require_distinct(std::span<const std::string> names) {
  std::set<fs::path> files;
  for (const std::string& name : names) {
    const Destination to(name);
    if (to.kind != Destination::Kind::Descriptor && !fs::is_other(to.path) &&
        !files.insert(to.path).second)
      throw InputError(name, {}, "is named for two outputs; give each its own file");
  }
}

} // namespace whowins::platform
