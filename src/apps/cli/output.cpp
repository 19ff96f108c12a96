#include "apps/cli/output.hpp"

#include "base/platform/linux/output_stream.hpp"
#include "contests/process/signals.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>
#include <mutex>

namespace whowins::cli {
namespace {

platform::OutputStream results(STDOUT_FILENO, "standard output", Deadline(&process::stop_flag()));
platform::OutputStream remarks(STDERR_FILENO, "standard error", Deadline(&process::stop_flag()));
std::mutex remarks_mutex;
bool progress_shown = false;

void write_error(const std::string& text) {
  const std::scoped_lock lock(remarks_mutex);
  try {
    remarks.write(text);
    remarks.flush();
  } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): there is nowhere to say so.
  }
}

} // namespace

void set_output_deadline(const Deadline& deadline) {
  results.set_deadline(deadline);
  remarks.set_deadline(deadline);
}

void print(std::string_view text) {
  show_progress({});
  results.write(text);
}

void flush() {
  results.flush();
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
