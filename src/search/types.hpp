#pragma once

#include <whowins/detail/cursor.hpp>

namespace whowins {

using detail::Child;
using detail::Cursor;
using detail::hash;
using detail::Key;
using detail::Numbers;
using detail::Outcome;

} // namespace whowins
