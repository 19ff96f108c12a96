// The checker's entry point for every game. Each game defines its own in its rules/check.cpp.
#pragma once

#include "check/claim.hpp"

namespace whowins::checker {

#define WHOWINS_GAME(name) extern const Rules name##_rules;
#include "games/registry.inc"
#undef WHOWINS_GAME

inline constexpr std::array all_rules{
#define WHOWINS_GAME(name) &name##_rules,
#include "games/registry.inc"
#undef WHOWINS_GAME
};

} // namespace whowins::checker
