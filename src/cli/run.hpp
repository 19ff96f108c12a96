#pragma once

#include "cli/invocation.hpp"
#include "games/match.hpp"
#include "search/session.hpp"
#include "text/lines.hpp"

#include <functional>

namespace whowins::cli {

/// The invocation's limits, with a progress line.
Limits limits_of(const Invocation& invocation);
std::string describe(const Statistics& cost);

/// Opens the invocation's file. An argument that names none, and could start an array, is the
/// array.
text::Lines open_file_or_array(const Invocation& invocation);

/// What every solving command shares: the clock, Ctrl-C, the progress line, and how it answers.
class Run {
public:
  Run(const Invocation& invocation, std::string_view game);

  /// Call this once the input is read.
  search::Session& session();
  text::Lines open(const std::string& path) const;

  /// Makes the time limit bound reading too.
  void enforce_time_limit();
  /// Prints the report, or `Unknown` if a stop came while the input was still being read.
  Exit answer(const std::function<games::Report()>& solve);
  /// If a proof was asked for and the report is decided, writes it; `prove` gives the steps.
  void certify(const games::Report& report, const std::function<std::string()>& fingerprint,
               const std::function<void(proof::Script&)>& prove);
  void certify(const games::Report& report, games::Match& match);
  void print_statistics() const;

private:
  void say_why_open(const games::Report& report);

  const Invocation& invocation_;
  std::string_view game_;
  search::Session session_;
  double reading_seconds_ = 0;
  bool proof_missing_;
};

} // namespace whowins::cli
