#pragma once

#include <whowins/error.hpp>

namespace whowins::text {

using Place = InputError::Place;

} // namespace whowins::text
