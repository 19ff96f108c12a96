#include "cli/output_file.hpp"

#include "text/error.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <random>
#include <set>
#include <system_error>

namespace whowins::cli {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

bool is_special(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

/// Replacing a link would cut it; its target is what the user means.
fs::path target_of(const std::string& path) {
  std::error_code error;
  const fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? fs::path(path) : target;
}

} // namespace

void require_writable(const std::string& path, const std::string& input) {
  std::error_code ignored;
  if (path.empty() || path == "-")
    throw text::InputError("an output needs the name of a file; standard output is for results");
  if (is_special(path))
    return;
  if (fs::equivalent(path, input == "-" ? "/dev/stdin" : input, ignored))
    throw text::InputError(path, {}, "is the input, and will not be overwritten");
  if (fs::is_directory(path, ignored))
    throw text::InputError(path, {}, "is a folder, not a file");
  if (access(target_of(path).parent_path().c_str(), W_OK) != 0)
    throw text::InputError(path, {}, std::string("cannot write there: ") + std::strerror(errno));
}

void require_distinct(std::initializer_list<std::optional<std::string>> paths) {
  std::set<fs::path> targets;
  for (const auto& path : paths)
    if (path && !is_special(*path) && !targets.insert(target_of(*path)).second)
      throw text::InputError(*path, {}, "is named for two outputs");
}

void replace_file(const std::string& path, const std::function<void(const Sink&)>& produce) {
  const auto require = [&path](bool succeeded) {
    if (!succeeded)
      throw std::system_error(errno, std::generic_category(), "cannot write " + path);
  };
  const bool in_place = is_special(path);
  const std::string target = target_of(path);
  const std::string draft =
      in_place ? path : target + ".part" + std::to_string(std::random_device()());
  const std::unique_ptr<std::FILE, CloseFile> file(
      std::fopen(draft.c_str(), in_place ? "we" : "wxe"));
  require(file != nullptr);
  try {
    produce([&](std::string_view text) {
      require(std::fwrite(text.data(), 1, text.size(), file.get()) == text.size());
    });
    require(std::fflush(file.get()) == 0);
    if (in_place)
      return;
    if (struct stat old{}; stat(target.c_str(), &old) == 0)
      fchmod(fileno(file.get()), old.st_mode);
    require(fsync(fileno(file.get())) == 0 || errno == EINVAL);
    require(std::rename(draft.c_str(), target.c_str()) == 0);
  } catch (...) {
    if (!in_place)
      std::remove(draft.c_str());
    throw;
  }
}

} // namespace whowins::cli
