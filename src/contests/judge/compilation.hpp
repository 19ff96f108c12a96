#pragma once

#include "contests/judge/languages.hpp"
#include "contests/process/temporary_folder.hpp"
#include "games/game.hpp"

namespace whowins::judge {

struct Program {
  process::CommandLine command{};
  /// The compiler's words, if it failed.
  std::optional<std::string> errors{};
  /// The copy that was compiled. Messages should name the user's own file in its place.
  std::string copy{};
};

/// Compiles a copy of the file in `work`, with the game's driver if it is a bare class. It may
/// run the solution to find that out. Throws `InputError` if the compiler is not installed.
Program compile(const std::string& path, const ProgrammingLanguage& language,
                const games::Game& game, const process::Allowance& allowance,
                const process::TemporaryFolder& work, const Deadline& deadline);

} // namespace whowins::judge
