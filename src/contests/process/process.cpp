#include "contests/process/process.hpp"

#include "base/text/error.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

namespace whowins::process {
namespace {

void require_call(bool succeeded) {
  if (!succeeded)
    throw std::system_error(errno, std::generic_category(), "cannot run a program");
}

} // namespace

Process::Process(const CommandLine& command, const ResourceLimits& limits,
                 const std::optional<std::string>& input_file, const Deadline& deadline)
    : program_(command.front()), max_output_(limits.output_bytes), deadline_(deadline) {
  std::array<Descriptor, 4> theirs; // These become the supervisor's descriptors 0 to 3.
  const auto connect = [&theirs](int number, Descriptor& ours) {
    std::array<int, 2> ends{};
    require_call((number == supervisor_socket
                      ? socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data())
                      : pipe2(ends.data(), O_CLOEXEC)) == 0);
    const std::size_t their_end = number == STDIN_FILENO ? 0 : 1;
    ours.reset(ends[1 - their_end]);
    fcntl(ours.number(), F_SETFL, O_NONBLOCK);
    // Move the supervisor's end above 3, so that no dup2 below overwrites another's source.
    const Descriptor low(ends[their_end]);
    theirs[number].reset(fcntl(low.number(), F_DUPFD_CLOEXEC, supervisor_socket + 1));
  };
  connect(STDIN_FILENO, input_);
  connect(STDOUT_FILENO, output_);
  connect(STDERR_FILENO, error_);
  connect(supervisor_socket, socket_);
  require_call(write(socket_.number(), &limits, sizeof limits) > 0);

  CommandLine words{"whowins", std::string(supervisor_flag)};
  words.insert(words.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  for (std::string& word : words)
    arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (int number = 0; number <= supervisor_socket; ++number)
    posix_spawn_file_actions_adddup2(&actions, theirs[number].number(), number);
  if (input_file)
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input_file->c_str(), O_RDONLY, 0);
  errno = posix_spawn(&supervisor_, "/proc/self/exe", &actions, nullptr, arguments.data(), environ);
  const bool spawned = errno == 0;
  posix_spawn_file_actions_destroy(&actions);
  require_call(spawned);
}

Process::~Process() {
  socket_.reset();
  waitpid(supervisor_, nullptr, 0);
}

void Process::stop() {
  shutdown(socket_.number(), SHUT_WR);
}

void Process::pump() {
  if (deadline_.passed())
    throw Interrupted(program_ + " had not ended");
  if (input_ended_ && sent_ == unsent_.size())
    input_.reset();
  std::array<pollfd, 4> events{{{sent_ < unsent_.size() ? input_.number() : -1, POLLOUT, 0},
                                {output_.number(), POLLIN, 0},
                                {error_.number(), POLLIN, 0},
                                {socket_.number(), POLLIN, 0}}};
  constexpr int timeout_ms = 50;
  poll(events.data(), events.size(), usage_ ? 0 : timeout_ms);

  if (events[0].revents != 0) {
    const ssize_t count = write(input_.number(), &unsent_[sent_], unsent_.size() - sent_);
    if (count >= 0)
      sent_ += count;
    else if (errno == EPIPE)
      input_.reset();
  }
  // Once the supervisor has reported, all that the command wrote is in the pipes.
  const auto drain = [this](Descriptor& pipe, const pollfd& event, std::string& kept) {
    std::array<char, 1U << 16U> bytes;
    const ssize_t count = event.revents != 0 ? read(pipe.number(), bytes.data(), bytes.size()) : -1;
    if (count > 0 && kept.size() <= max_output_)
      kept.append(bytes.data(), count);
    if (count == 0 || (count < 0 && usage_))
      pipe.reset();
  };
  drain(output_, events[1], written_);
  drain(error_, events[2], errors_);
  if (errors_.size() > max_output_)
    errors_.erase(max_output_ / 2, errors_.size() - max_output_);
  if (written_.size() > max_output_ && !std::exchange(exceeded_output_limit_, true))
    stop();
  if (events[3].revents != 0) {
    if (read(socket_.number(), &usage_.emplace(), sizeof(Usage)) != sizeof(Usage))
      throw std::runtime_error("the supervisor of " + program_ + " was killed");
    socket_.reset();
  }
}

std::optional<std::string> Process::next(std::string_view separators) {
  for (;; pump()) {
    const std::size_t first = written_.find_first_not_of(separators, taken_);
    const std::size_t end = written_.find_first_of(separators, first);
    if (end == std::string::npos && output_.open() && !exceeded_output_limit_)
      continue;
    if (first == std::string::npos)
      return std::nullopt;
    taken_ = std::min(end, written_.size());
    return written_.substr(first, taken_ - first);
  }
}

Usage Process::finish() {
  end_input();
  while (!usage_ || output_.open() || error_.open())
    pump();
  if (usage_->end == Usage::End::NotStarted)
    throw InputError(program_, {}, std::string("cannot run: ") + std::strerror(usage_->status));
  return *usage_;
}

} // namespace whowins::process
