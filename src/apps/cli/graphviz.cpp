#include "apps/cli/graphviz.hpp"

#include "base/platform/output_file.hpp"
#include "base/text/strings.hpp"
#include "contests/process/process.hpp"

namespace whowins::cli {
namespace {

/// Runs Graphviz. Throws `std::runtime_error`, which says what to install, if it is not there.
std::string run_dot(const char* option, std::string_view input, const Deadline& deadline) {
  process::Process dot({"dot", option},
                       {.cpu_seconds = 60, .memory_bytes = 2UL << 30U, .output_bytes = 64UL << 20U},
                       std::nullopt, deadline);
  dot.send(input);
  try {
    const process::Usage usage = dot.finish();
    if (usage.end != process::Usage::End::Exited || usage.status != 0)
      throw std::runtime_error("Graphviz failed: " + dot.errors());
  } catch (const InputError&) {
    throw std::runtime_error("an .svg picture needs Graphviz's 'dot', which was not found: install "
                             "the package graphviz, or draw to a .dot file");
  }
  return dot.output();
}

bool ends_in(const std::string& path, std::string_view ending) {
  return text::ascii_lower(path).ends_with(ending);
}

} // namespace

void require_drawable(const std::string& path) {
  if (ends_in(path, ".svg"))
    run_dot("-V", {}, {});
  else if (!ends_in(path, ".dot"))
    throw InputError::about("draw", "the file's name must end in .svg or .dot");
}

void write_picture(const std::string& path, const std::string& dot, const Deadline& deadline) {
  // The grace period lets a position be drawn even if the search has used up the time limit.
  const Deadline later = deadline.with_grace(std::chrono::seconds(1));
  const std::string content = ends_in(path, ".svg") ? run_dot("-Tsvg", dot, later) : dot;
  platform::write_file(path, later, [&content](const auto& sink) { sink(content); });
}

} // namespace whowins::cli
