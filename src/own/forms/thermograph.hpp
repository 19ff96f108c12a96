#pragma once

#include "own/forms/form_store.hpp"

namespace whowins::own {

Thermograph thermograph_of(const Form* form, FormStore& store);
/// The first number that best play reaches, if that side starts.
Dyadic stop_of(const Form* form, Side side, FormStore& store);

} // namespace whowins::own
