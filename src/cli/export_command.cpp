#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_folder.hpp"
#include "cli/signals.hpp"
#include "export/package.hpp"
#include "text/error.hpp"

#include <filesystem>

namespace whowins::cli {

Exit run_export(const Invocation& invocation) {
  using exporting::Format;
  const Format format = invocation.package_format == "oj"              ? Format::Oj
                        : invocation.package_format == "kattis-legacy" ? Format::KattisLegacy
                                                                       : Format::Kattis2025;
  const std::string& folder = invocation.file;
  require_empty_folder(folder);
  const auto files = exporting::package(invocation.contest, format, invocation.seed);
  stop_on_signals();
  fill_folder(folder, files);

  const std::string name = std::filesystem::canonical(folder).filename();
  if (format != Format::Oj &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    remark(text::located(
        folder, {},
        "note: written, but Kattis wants a folder named in lower-case letters and digits"));
  return Exit::Answered;
}

} // namespace whowins::cli
