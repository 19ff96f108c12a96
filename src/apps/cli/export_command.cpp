#include "apps/cli/output.hpp"
#include "apps/cli/program.hpp"
#include "base/platform/output_file.hpp"
#include "base/text/error.hpp"
#include "contests/export/package.hpp"
#include "contests/process/signals.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>

namespace whowins::cli {
namespace {

namespace fs = std::filesystem;

/// Grants execute permission to everyone who has read permission.
void make_executable(const fs::path& file) {
  const auto readers = static_cast<unsigned>(fs::status(file).permissions()) & 0444U;
  fs::permissions(file, static_cast<fs::perms>(readers >> 2U), fs::perm_options::add);
}

/// Throws `InputError` unless `folder` is an empty, writable folder or can be created.
void require_empty_folder(const std::string& folder) {
  if (folder.empty() || folder == "-")
    throw InputError("a package needs the name of a folder");
  std::error_code error;
  const fs::path path = (fs::path(folder) / "").parent_path();
  const bool exists = fs::exists(fs::symlink_status(path, error));
  if (exists && !fs::is_directory(path, error))
    throw InputError(folder, {}, "is not a folder");
  if (exists && !fs::is_empty(path, error))
    throw InputError(folder, {}, error ? error.message() : "is not empty");
  if (access(((exists ? path : path.parent_path()) / ".").c_str(), W_OK) != 0)
    throw InputError(folder, {}, std::string("cannot write there: ") + std::strerror(errno));
}

/// Writes the files. After an error or a signal, removes whatever it has created.
void fill_folder(const std::string& folder, std::span<const exporting::File> files) {
  const bool is_new = fs::create_directory(folder);
  const Deadline deadline(&process::stop_flag());
  try {
    for (const exporting::File& file : files) {
      deadline.check("no package was written");
      const fs::path path = fs::path(folder) / file.path;
      fs::create_directories(path.parent_path());
      platform::write_file(path, deadline,
                           [&file](const platform::Sink& sink) { sink(file.content); });
      if (file.executable)
        make_executable(path);
    }
  } catch (...) {
    std::error_code ignored;
    for (const exporting::File& file : files)
      fs::remove_all(folder / *fs::path(file.path).begin(), ignored);
    if (is_new)
      fs::remove(folder, ignored);
    throw;
  }
}

/// The seed has 64 bits, so that nobody can find the secret cases by trying every seed.
std::uint64_t random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

} // namespace

Exit run_export(const Invocation& invocation) {
  using exporting::PackageFormat;
  const PackageFormat format = *invocation.options.choice<PackageFormat>("to");
  const std::string folder = *invocation.options.text("DIR");
  require_empty_folder(folder);
  const std::optional<std::uint64_t> given = invocation.options.count("seed");
  const std::uint64_t seed = given ? *given : random_seed();
  const auto files =
      exporting::package(invocation.game(), format, seed, invocation.options.has("hard"));
  process::stop_on_signals();
  fill_folder(folder, files);
  if (!given)
    remark(InputError::located(folder, {},
                               "note: the secret cases come from --seed " + std::to_string(seed)));

  const std::string name = std::filesystem::canonical(folder).filename();
  if (format != PackageFormat::Oj &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    remark(InputError::located(folder, {},
                               "note: the package was written, but Kattis accepts only lower-case "
                               "letters and digits in the folder's name"));
  return Exit::Answered;
}

} // namespace whowins::cli
