#pragma once

#include "own/forms/form_store.hpp"

namespace whowins::own {

/// A copy of a solver's form that outlives the solver.
CanonicalForm exported(const Form* form, FormStore& from);

} // namespace whowins::own
