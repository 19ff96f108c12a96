#pragma once

#include "base/platform/deadline.hpp"
#include "base/platform/linux/descriptor.hpp"
#include "contests/process/supervisor.hpp"

#include <sys/types.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace whowins::process {

using CommandLine = std::vector<std::string>;

/// A command running under a supervisor (see supervisor.hpp). Every wait services all of its pipes,
/// so none can fill up and cause a deadlock. The caller must ignore SIGPIPE.
class Process {
public:
  /// Standard input is the file, or else a pipe fed by `send`. Any wait throws `Interrupted` once
  /// the deadline has passed.
  Process(const CommandLine& command, const ResourceLimits& limits,
          const std::optional<std::string>& input_file, const Deadline& deadline = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void send(std::string_view text) { unsent_ += text; }

  /// Waits for the next word of the output. Returns nothing once the output is used up and has
  /// either ended or exceeded its limit.
  std::optional<std::string> next_word() { return next(" \t\r\n"); }
  std::optional<std::string> next_line() { return next("\n"); }
  /// Whether the command's standard output has exceeded its limit, which also stops the command.
  bool exceeded_output_limit() const { return exceeded_output_limit_; }

  /// Has the supervisor kill the command. Output that is not yet written is lost.
  void stop();
  /// Closes the command's input once everything queued by `send` has been written.
  void end_input() { input_ended_ = true; }
  /// Waits for the command to end. Throws `InputError` if it could not be started.
  Usage finish();

  const std::string& output() const { return written_; }
  /// The command's standard error, with the middle cut out if it exceeds the limit.
  const std::string& errors() const { return errors_; }

private:
  /// Waits briefly for any descriptor to be ready, and does one round of reads and writes.
  void pump();
  std::optional<std::string> next(std::string_view separators);

  std::string program_;
  std::size_t max_output_;
  Deadline deadline_;
  pid_t supervisor_ = 0;
  Descriptor input_, output_, error_, socket_;
  std::string unsent_;
  std::size_t sent_ = 0;
  bool input_ended_ = false;
  std::string written_;
  std::size_t taken_ = 0;
  bool exceeded_output_limit_ = false;
  std::string errors_;
  std::optional<Usage> usage_;
};

} // namespace whowins::process
