#include "cli/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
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
