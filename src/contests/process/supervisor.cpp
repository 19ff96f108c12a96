#include "contests/process/supervisor.hpp"

#include "contests/process/descendants.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

namespace whowins::process {
namespace {

/// Runs in the forked child. If the exec fails, writes `errno` to `failure_pipe`.
[[noreturn]] void exec_command(char** command, const ResourceLimits& limits, int failure_pipe) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpgid(0, 0); // So that a signal to its own group does not reach the supervisor.
  std::signal(SIGPIPE, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  if (rlimit stack{}, space{}; limits.stack_bytes > 0 && getrlimit(RLIMIT_STACK, &stack) == 0 &&
                               getrlimit(RLIMIT_AS, &space) == 0) {
    // Each thread reserves a stack as large as a finite limit, but only 2 MB if there is no limit.
    // So where address space is limited, ask for an unlimited stack.
    const rlim_t wanted = space.rlim_cur == RLIM_INFINITY ? limits.stack_bytes : RLIM_INFINITY;
    stack.rlim_cur = std::min(wanted, stack.rlim_max);
    setrlimit(RLIMIT_STACK, &stack);
  }
  execvp(command[0], command);
  const int cause = errno;
  _exit(write(failure_pipe, &cause, sizeof cause) > 0 ? 127 : 126);
}

double reaped_cpu_seconds(const rusage& used) {
  return static_cast<double>(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
         static_cast<double>(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/// Polls until the command has ended or must be killed, and returns the reason.
Usage::End watch(pid_t command, const ResourceLimits& limits, int child_signals, Usage& usage) {
  using Clock = std::chrono::steady_clock;
  constexpr int interval_ms = 20;
  constexpr std::chrono::milliseconds stall{500};
  const Clock::time_point start = Clock::now();
  Clock::time_point last_work = start;
  for (;;) {
    std::array<pollfd, 2> events{{{supervisor_socket, POLLIN, 0}, {child_signals, POLLIN, 0}}};
    poll(events.data(), events.size(), interval_ms);
    if (events[0].revents != 0)
      return Usage::End::Stopped;
    for (signalfd_siginfo signal; read(child_signals, &signal, sizeof signal) > 0;) {
    }
    for (pid_t ended = 0; (ended = waitpid(-1, &usage.status, WNOHANG)) > 0;)
      if (ended == command)
        return Usage::End::Exited;

    const Descendants alive = Descendants::now();
    rusage reaped{};
    getrusage(RUSAGE_CHILDREN, &reaped);
    const double cpu_seconds = alive.cpu_seconds + reaped_cpu_seconds(reaped);
    const bool waiting = limits.watch_for_stall && alive.are_blocked_on_input();
    if (cpu_seconds > usage.cpu_seconds || !waiting)
      last_work = Clock::now();
    usage.cpu_seconds = cpu_seconds;
    usage.peak_bytes = std::max(usage.peak_bytes, alive.resident_bytes);
    if (usage.peak_bytes > limits.memory_bytes)
      return Usage::End::OutOfMemory;
    if (Clock::now() - last_work > stall)
      return Usage::End::Stalled;
    if (cpu_seconds > limits.cpu_seconds ||
        Clock::now() - start > std::chrono::duration<double>(limits.wall_seconds()))
      return Usage::End::OutOfTime;
  }
}

/// Kills and reaps every descendant. Orphans are reparented to the supervisor, so no descendant is
/// left once it has no child to wait for.
void kill_all(pid_t command) {
  kill(-command, SIGKILL);
  for (pid_t ended = 0; (ended = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
    if (ended > 0)
      continue;
    for (const pid_t id : Descendants::now().ids)
      kill(id, SIGKILL);
    waitpid(-1, nullptr, 0);
  }
}

} // namespace

int run_supervisor(char** command) {
  ResourceLimits limits;
  std::array<int, 2> failure{};
  if (read(supervisor_socket, &limits, sizeof limits) != sizeof limits ||
      pipe2(failure.data(), O_CLOEXEC) != 0)
    return 1;
  fcntl(supervisor_socket, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  setsid();
  // Block all signals, so that only the socket can stop the supervisor and it always cleans up.
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  const int child_signals = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);

  const pid_t child = fork();
  if (child == 0)
    exec_command(command, limits, failure[1]);
  Usage usage{Usage::End::NotStarted, errno};
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, failure[1]})
    close(descriptor);
  if (child > 0) {
    if (read(failure[0], &usage.status, sizeof usage.status) <= 0)
      usage.end = watch(child, limits, child_signals, usage);
    kill_all(child);
  }

  rusage used{};
  getrusage(RUSAGE_CHILDREN, &used);
  usage.cpu_seconds = reaped_cpu_seconds(used);
  usage.peak_bytes = std::max(usage.peak_bytes, static_cast<std::size_t>(used.ru_maxrss) << 10U);
  if (usage.end == Usage::End::Exited && usage.peak_bytes > limits.memory_bytes)
    usage.end = Usage::End::OutOfMemory;
  if (usage.end == Usage::End::Exited && usage.cpu_seconds > limits.cpu_seconds)
    usage.end = Usage::End::OutOfTime;
  return write(supervisor_socket, &usage, sizeof usage) == sizeof usage ? 0 : 1;
}

} // namespace whowins::process
