#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "process/warden.hpp"
#include "text/error.hpp"

#include <malloc.h>

#include <csignal>
#include <new>

namespace {

using namespace whowins;
using cli::Exit;

Exit run(std::vector<std::string> arguments) {
  try {
    const auto parsed = cli::parse_command_line(std::move(arguments));
    const auto* invocation = std::get_if<cli::Invocation>(&parsed);
    const Exit status =
        invocation != nullptr ? invocation->command(*invocation) : std::get<Exit>(parsed);
    cli::flush();
    return status;
  } catch (const text::InputError& error) {
    cli::remark(error.what());
    return Exit::BadInput;
  } catch (const text::Interrupted&) {
    cli::remark("whowins: stopped before the end");
    return Exit::Undecided;
  } catch (const std::bad_alloc&) {
    cli::remark("whowins: out of memory");
  } catch (const std::exception& error) {
    cli::remark(std::string("whowins: ") + error.what());
  }
  return Exit::Failed;
}

} // namespace

int main(int argc, char** argv) {
  if (argc > 2 && argv[1] == process::warden_flag)
    return process::run_warden(argv + 2);
  std::signal(SIGPIPE, SIG_IGN); // A closed pipe is reported like any other failed write.
#ifdef __GLIBC__ // Reuse freed blocks: fresh pages are a fifth of the cost of reading a dictionary.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
  std::vector<std::string> arguments(argv + 1, argv + argc);
#ifdef WHOWINS_COMMAND // The programs that the original judges ran are one command each.
  arguments.emplace(arguments.begin(), WHOWINS_COMMAND);
#endif
  return static_cast<int>(run(std::move(arguments)));
}
