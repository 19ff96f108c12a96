#include "base/platform/destination.hpp"
#include "base/platform/linux/descriptor.hpp"
#include "base/platform/linux/output_stream.hpp"
#include "base/platform/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <system_error>
#include <thread>

namespace whowins::platform {
namespace {

namespace fs = std::filesystem;
using Produce = std::function<void(const Sink&)>;

bool is_open_as(int descriptor, const struct stat& file) {
  struct stat open{};
  return fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino;
}

/// In a sticky folder such as /tmp, only a file's owner may rename over it.
bool can_replace(const fs::path& path, const struct stat& file) {
  struct stat folder{};
  return access(path.parent_path().c_str(), W_OK) == 0 &&
         stat(path.parent_path().c_str(), &folder) == 0 &&
         ((folder.st_mode & S_ISVTX) == 0 || geteuid() == 0 || geteuid() == file.st_uid);
}

class FileWriter {
public:
  FileWriter(const std::string& name, const Deadline& deadline, const Produce& produce)
      : name_(name), deadline_(deadline), produce_(produce) {}

  void require(bool succeeded) const {
    if (!succeeded)
      throw std::system_error(errno, std::generic_category(), "cannot write to " + name_);
  }

  void fill(int descriptor) const {
    OutputStream stream(descriptor, name_, deadline_);
    produce_([&stream](std::string_view text) { stream.write(text); });
    stream.flush();
  }

  // A named pipe does not open until it has a reader.
  void overwrite(const fs::path& path) const {
    constexpr int flags = O_WRONLY | O_TRUNC | O_CLOEXEC | O_NOCTTY | O_NONBLOCK;
    Descriptor file(open(path.c_str(), flags));
    for (; !file.open() && errno == ENXIO && fs::is_fifo(path);
         file.reset(open(path.c_str(), flags))) {
      if (deadline_.passed())
        throw Interrupted("nothing was reading " + name_);
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    require(file.open());
    fill(file.number());
  }

  void replace(const fs::path& path, const fs::path& temporary) const {
    struct stat old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    const Descriptor file(
        open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
    require(file.open());
    try {
      if (exists) { // Only root may change the owner, but others may still keep the group.
        [[maybe_unused]] const bool kept =
            fchown(file.number(), old.st_uid, old.st_gid) == 0 ||
            fchown(file.number(), static_cast<uid_t>(-1), old.st_gid) == 0;
        fchmod(file.number(), old.st_mode);
      }
      fill(file.number());
      require(fsync(file.number()) == 0 || errno == EINVAL);
      require(std::rename(temporary.c_str(), path.c_str()) == 0);
    } catch (...) {
      unlink(temporary.c_str());
      throw;
    }
  }

private:
  const std::string& name_;
  const Deadline& deadline_;
  const Produce& produce_;
};

} // namespace

// Links are followed one at a time: the last may dangle, and one in /proc/self/fd names a
// descriptor, whose offset and append mode would be lost by opening its file again.
Destination::Destination(const std::string& name) : path(fs::absolute(name)) {
  std::error_code error;
  const fs::path own_descriptors = fs::weakly_canonical("/proc/self/fd", error);
  constexpr int max_links = 40;
  for (int links = 0; links < max_links; ++links) {
    if (const fs::path folder = fs::canonical(path.parent_path(), error); !error)
      path = folder / path.filename();
    if (path.parent_path() == own_descriptors) {
      const std::string number = path.filename();
      std::from_chars(number.data(), number.data() + number.size(), descriptor);
      kind = Kind::Descriptor;
      return;
    }
    if (!fs::is_symlink(path, error))
      break;
    path = path.parent_path() / fs::read_symlink(path);
  }

  struct stat file{};
  if (stat(path.c_str(), &file) != 0)
    return;
  if (!S_ISREG(file.st_mode) || !can_replace(path, file))
    kind = Kind::InPlace;
  for (const int standard : {STDERR_FILENO, STDOUT_FILENO}) {
    if (is_open_as(standard, file)) {
      kind = Kind::Descriptor;
      descriptor = standard;
    }
  }
}

bool Destination::is_writable() const {
  if (kind == Kind::Descriptor) {
    const int flags = fcntl(descriptor, F_GETFL);
    errno = EBADF;
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
  }
  return access(path.c_str(), W_OK) == 0 ||
         (errno == ENOENT && access(path.parent_path().c_str(), W_OK) == 0);
}

void write_file(const std::string& name, const Deadline& deadline, const Produce& produce) {
  const Destination to(name);
  const FileWriter writer(name, deadline, produce);
  writer.require(to.is_writable());
  if (to.kind == Destination::Kind::Descriptor)
    writer.fill(to.descriptor);
  else if (to.kind == Destination::Kind::InPlace)
    writer.overwrite(to.path);
  else
    writer.replace(to.path, to.temporary_path());
}

} // namespace whowins::platform
