// The text of a game, as CGSuite and the books write it. docs/partisan-games.md has the grammar.
#pragma once

#include "own/forms/calculator.hpp"

namespace whowins::own {

/// A form is stored with each position once, but its text repeats them, and can be far longer.
inline constexpr std::size_t max_notation_bytes = 50'000'000;

/// Throws `InputError`, which shows the place, if the text is no game or passes a limit.
const Form* read_notation(std::string_view text, Calculator& calculator);
std::string write_notation(const Form* form, Calculator& calculator);
/// The options in the order in which they are written, which does not depend on the store.
FormList sorted_options(const Form* form, Side side, Calculator& calculator);

/// The games that have names of their own. Each is for Left, and has a negative for Right.
const Form* tiny(const Form* subscript, Calculator& calculator);
/// ^<n>, each of which is infinitesimal beside the one before.
const Form* power_of_up(std::uint32_t exponent, Calculator& calculator);
/// ^[n], the sum of the first n powers of up.
const Form* sum_of_powers(std::uint32_t count, Calculator& calculator);

} // namespace whowins::own
