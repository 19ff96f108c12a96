#include "check/check.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/run.hpp"

#include <fmt/core.h>

namespace whowins::cli {

Exit run_check(const Invocation& invocation) {
  if (invocation.file == "-" && invocation.proof == "-")
    throw text::InputError("whowins check", {}, "only one of the two can be standard input");
  text::Lines input = open_input(invocation);
  text::Lines proof(text::Source::open(*invocation.proof));
  try {
    const check::Verified verified = check::verify(input, proof);
    print(fmt::format("Verified: {}\n{}\n", verified.result, verified.claim));
    return Exit::Answered;
  } catch (const text::InputError& fault) {
    remark(fmt::format("Rejected: {}", fault.what()));
    return Exit::Rejected;
  }
}

} // namespace whowins::cli
