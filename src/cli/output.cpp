#include "cli/output.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace whowins::cli {
namespace {

bool progress_shown = false;

void write_error(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

[[noreturn]] void fail_to_write() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

} // namespace

void print(std::string_view text) {
  show_progress({});
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
    fail_to_write();
}

void flush() {
  if (std::fflush(stdout) != 0)
    fail_to_write();
}

std::string toned(std::string_view text, Tone tone) {
  const auto setting = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value == nullptr ? "" : value);
  };
  if (tone == Tone::Plain || isatty(STDOUT_FILENO) == 0 || !setting("NO_COLOR").empty() ||
      setting("TERM") == "dumb")
    return std::string(text);
  constexpr std::array codes{"", "\x1B[1m", "\x1B[36m", "\x1B[33m"};
  return codes[static_cast<std::size_t>(tone)] + std::string(text) + "\x1B[0m";
}

void remark(const std::string& line) {
  show_progress({});
  write_error(line + '\n');
}

void show_progress(std::string_view line) {
  if (line.empty() ? !progress_shown : isatty(STDERR_FILENO) == 0)
    return;
  write_error("\r" + std::string(line) + "\x1B[K");
  progress_shown = !line.empty();
}

} // namespace whowins::cli
