// The man page and the shells' completions, made from the options themselves.
#pragma once

#include "cli/usage.hpp"

namespace whowins::manual {

using cli::Usage;

std::string man_page(const Usage& program);
std::string bash_completion(const Usage& program);
std::string zsh_completion(const Usage& program);

/// The words that the option takes, with this separator; empty if it takes any.
std::string choices(const Usage::Option& option, char separator);

} // namespace whowins::manual
