#include "apps/cli/program.hpp"

#include "apps/cli/main.hpp"
#include "apps/cli/output.hpp"
#include "base/text/error.hpp"
#include "contests/process/supervisor.hpp"

#include <malloc.h>

#include <csignal>
#include <new>

namespace whowins::cli {

Exit guarded(const std::function<Exit()>& job) {
  try {
    try {
      const Exit status = job();
      flush();
      return status;
    } catch (...) {
      flush(); // The results printed before the error are still valid.
      throw;
    }
  } catch (const InputError& error) {
    remark(error.what());
    return Exit::BadInput;
  } catch (const Interrupted& cause) {
    remark(std::string("whowins: stopped before the end: ") + cause.what());
    return Exit::Undecided;
  } catch (const std::bad_alloc&) {
    remark("whowins: out of memory; the input needs more than this process may use, or --memory is "
           "set too high");
  } catch (const std::exception& error) {
    remark(std::string("whowins: ") + error.what());
  }
  return Exit::Failed;
}

int run_program(std::vector<std::string> arguments, const AttachCluster& attach_cluster) {
  // A closed pipe and a file's size limit are reported like any other failed write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // Reuse freed blocks. Otherwise page faults take a fifth of the time to read a dictionary.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
  return static_cast<int>(guarded([&] {
    std::optional<Invocation> invocation = parse_command_line(std::move(arguments));
    if (!invocation)
      return Exit::Answered;
    if (attach_cluster && invocation->command.run != run_solve)
      throw InputError("whowins-mpi only solves; run this command with whowins");
    invocation->attach_cluster = attach_cluster;
    return invocation->command.run(*invocation);
  }));
}

int run_main(int argc, char** argv, const char* command) {
  if (argc > 2 && argv[1] == process::supervisor_flag)
    return process::run_supervisor(argv + 2);
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (*command != '\0')
    arguments.emplace(arguments.begin(), command);
  return run_program(std::move(arguments));
}

} // namespace whowins::cli
