// Compiles a submitted source file. It may be a whole program or, as on TopCoder, a bare class
// without any input or output. For a bare class, the problem's driver supplies the main program.
#pragma once

#include "contests/judge/languages.hpp"
#include "contests/process/temporary_folder.hpp"
#include "games/game.hpp"

namespace whowins::judge {

struct Program {
  process::CommandLine command{};
  /// The compiler's messages, if the build failed.
  std::optional<std::string> errors{};
  /// The path of the copy that was compiled. Messages should show the user's own path instead.
  std::string copy{};
};

/// Compiles a copy of the file in `work`, adding the driver if it is a bare class. Finding that out
/// may involve running the solution. Throws `InputError` if the compiler is not installed.
Program compile(const std::string& path, const ProgrammingLanguage& language,
                const games::Game& game, const process::ResourceLimits& limits,
                const process::TemporaryFolder& work, const Deadline& deadline);

} // namespace whowins::judge
