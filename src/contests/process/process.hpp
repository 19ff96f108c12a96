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

/// A command running under a supervisor. Every wait serves all its pipes, so none can fill up and
/// block either side. The caller must ignore SIGPIPE.
class Process {
public:
  /// Standard input is the file, or else a pipe fed by `send`. Any wait throws `Interrupted` once
  /// the deadline has passed.
  Process(const CommandLine& command, const Allowance& allowance,
          const std::optional<std::string>& input_file, const Deadline& deadline = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  void send(std::string_view text) { unsent_ += text; }

  /// Waits for the next word of the output. Empty once the output has ended, or has flooded.
  std::optional<std::string> next_word() { return next(" \t\r\n"); }
  std::optional<std::string> next_line() { return next("\n"); }
  /// Whether it wrote more than its allowance, which also stops it.
  bool flooded() const { return flooded_; }

  /// Ends it now. Later output may be lost.
  void stop();
  /// Closes the input once all is sent.
  void end_input() { input_ended_ = true; }
  /// Waits for the end. Throws `InputError` if the command could not be started.
  Usage finish();

  const std::string& output() const { return written_; }
  /// The start and the end of what it wrote to standard error.
  const std::string& errors() const { return errors_; }

private:
  void pump();
  std::optional<std::string> next(std::string_view separators);

  std::string program_;
  std::size_t most_output_;
  Deadline deadline_;
  pid_t supervisor_ = 0;
  Descriptor input_, output_, error_, socket_;
  std::string unsent_;
  std::size_t sent_ = 0;
  bool input_ended_ = false;
  std::string written_;
  std::size_t taken_ = 0;
  bool flooded_ = false;
  std::string errors_;
  std::optional<Usage> usage_;
};

} // namespace whowins::process
