#pragma once

#include "cli/invocation.hpp"
#include "search/session.hpp"
#include "text/lines.hpp"

#include <functional>

namespace whowins::cli {

/// What every solving command shares: the clock, Ctrl-C, the progress line, and how it answers.
class Run {
public:
  Run(const Invocation& invocation, std::string game);

  search::Session& session() { return session_; }
  text::Lines open(const std::string& path) const;

  /// Prints the report, or `Unknown` if a stop came while the input was still being read.
  Exit answer(const std::function<games::Report()>& solve);
  void print_statistics() const;

private:
  void say_why_open(const games::Report& report);

  const Invocation& invocation_;
  std::string game_;
  search::Session session_;
};

} // namespace whowins::cli
