#pragma once

#include <whowins/detail/cursor.hpp>

namespace whowins {

using detail::Child;
using detail::Cursor;
using detail::hash;
using detail::Key;
using detail::Numbers;
using detail::Outcome;

struct KeyBits {
  using is_avalanching = void;
  std::size_t operator()(Key key) const { return key.low; }
};

} // namespace whowins
