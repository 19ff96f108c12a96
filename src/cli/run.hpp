#pragma once

#include "api/checkpoint_file.hpp"
#include "cli/inputs.hpp"

namespace whowins::cli {

/// One solve from the command line: its clock, Ctrl-C, and all that it writes.
class Run {
public:
  /// Refuses, before any long work, an output that could not be written.
  explicit Run(const Invocation& invocation);

  const Deadline& deadline() const { return deadline_; }
  template <class Read>
  auto within_limit(Read read) const {
    const LimitScope scope(deadline_, text::unread);
    return read();
  }
  /// Prints the report on the position, and writes the files asked for. The report is `Unknown` if
  /// the deadline passes before there is a position.
  Exit answer(const std::function<Position()>& read, const Question& question);
  void print_statistics() const;

private:
  /// With the time that is left for solving.
  Session& session();
  Report solve(Position position, const Question& question);
  /// Writes an output beside the verdict, which its failure must not cost.
  void attempt(std::string_view output, const std::function<void()>& write);
  void print_and_save(const Report& report);

  const Invocation& invocation_;
  const rules::Settings& options_ = invocation_.options;
  Limits limits_ = limits_of(invocation_);
  Deadline deadline_ = Deadline::after(limits_.time, limits_.stop);
  Session session_{limits_};
  std::optional<detail::CheckpointFile> checkpoint_;
  double reading_seconds_ = 0;
  std::vector<std::string> unwritten_; ///< A sentence on each output that was cut short.
  std::exception_ptr failure_;
  std::string rows_note_;
};

} // namespace whowins::cli
