// The formulas for games that are a number, plus a multiple of up, plus a nimber.
#pragma once

#include "own/forms/form.hpp"

namespace whowins::own {

NumberUpStar operator-(const NumberUpStar& game);
NumberUpStar operator+(const NumberUpStar& a, const NumberUpStar& b);
bool is_at_most(const NumberUpStar& a, const NumberUpStar& b);

/// The options of its canonical form. Throws `FormOverflow` for a nimber that has too many.
std::vector<NumberUpStar> options_of(const NumberUpStar& game, Side side);
/// The game with these options, none of which may be dominated, if they show that it is a
/// `NumberUpStar`. Those of a canonical form always do.
std::optional<NumberUpStar> recognise(const Options& options);

} // namespace whowins::own
