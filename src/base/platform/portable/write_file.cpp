#include "base/platform/destination.hpp"
#include "base/platform/output_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

namespace whowins::platform {

namespace fs = std::filesystem;

Destination::Destination(const std::string& name) : path(fs::absolute(name)) {
  std::error_code error;
  if (fs::exists(path, error) && !fs::is_regular_file(path, error))
    kind = Kind::InPlace;
  else if (fs::path followed = fs::weakly_canonical(path, error); !error)
    path = std::move(followed);
}

bool Destination::is_writable() const {
  std::error_code error;
  const fs::file_status file = fs::status(path, error);
  const bool is_writable = fs::exists(file)
                               ? (file.permissions() & fs::perms::owner_write) != fs::perms::none
                               : fs::is_directory(path.parent_path(), error);
  errno = fs::exists(file) ? EACCES : ENOENT;
  return is_writable;
}

void write_file(const std::string& name, const Deadline& /*deadline*/,
                const std::function<void(const Sink&)>& produce) {
  const auto require = [&name](bool succeeded) {
    if (!succeeded)
      throw std::system_error(errno, std::generic_category(), "cannot write to " + name);
  };
  const auto fill = [&](const fs::path& path) {
    std::ofstream file(path, std::ios::binary);
    require(file.good());
    produce([&](std::string_view text) { require((file << text).good()); });
    file.close();
    require(file.good());
  };
  const Destination to(name);
  require(to.is_writable());
  if (to.kind != Destination::Kind::File)
    return fill(to.path);

  const fs::path temporary = to.temporary_path();
  std::error_code ignored;
  try {
    fill(temporary);
    if (const fs::file_status old = fs::status(to.path, ignored); fs::exists(old))
      fs::permissions(temporary, old.permissions(), ignored);
    fs::rename(temporary, to.path);
  } catch (...) {
    fs::remove(temporary, ignored);
    throw;
  }
}

} // namespace whowins::platform
