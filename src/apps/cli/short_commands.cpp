// The commands that are too short to need a file each: check, gen, serve and bench.
#include "apps/cli/inputs.hpp"
#include "apps/cli/output.hpp"
#include "apps/cli/program.hpp"
#include "games/dance/workload.hpp"

#include <fmt/core.h>

#include <unistd.h>

#include <filesystem>

namespace whowins::cli {

Exit run_check(const Invocation& invocation) {
  const std::string proof = *invocation.options.text("PROOF");
  if (invocation.file() == "-" && proof == "-")
    throw InputError("whowins check", {}, "FILE and PROOF cannot both be standard input");
  const auto [verified, result, message] = check(input_of(invocation), Input::file(proof));
  if (!verified) {
    remark("Rejected: " + message);
    return Exit::Rejected;
  }
  print(fmt::format("Verified: {}\n{}\n", result, message));
  return Exit::Answered;
}

Exit run_gen(const Invocation& invocation) {
  input::Settings sizes(invocation.game().sizes);
  for (const Option& option : invocation.command.options)
    if (option.name != "GAME" && option.name != "seed" && invocation.options.has(option.name))
      sizes.set(option.name, *invocation.options.text(option.name));
  Random random(*invocation.options.count("seed"));
  print(invocation.game().generate(sizes, random));
  return Exit::Answered;
}

// The server is a program of its own, since its libraries would slow every start of this one.
Exit run_serve(const Invocation& invocation) {
  const std::string server =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename("whowins-serve");
  const std::string port = std::to_string(*invocation.options.count("port"));
  execl(server.c_str(), server.c_str(), "--port", port.c_str(), nullptr);
  throw std::runtime_error(server + " is not there: build it with 'scripts/run serve', or with "
                                    "the CMake option WHOWINS_SERVE");
}

Exit run_bench(const Invocation& /*invocation*/) {
  const Statistics cost = games::run_workload();
  print(fmt::format("nodes\t{}\nnodes/s\t{:.0f}\n", cost.nodes,
                    static_cast<double>(cost.nodes) / cost.seconds));
  return Exit::Answered;
}

} // namespace whowins::cli
