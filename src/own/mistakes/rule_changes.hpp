#pragma once

#include "own/position.hpp"
#include "search/cursor.hpp"

#include <unordered_map>

namespace whowins::own {

/// Notices if a compiled game's rules change between two questions, as they do when they read a
/// variable that is no part of the position. It records where the moves lead from each root and
/// from a few of its children, and compares that whenever a later question starts at or beside one.
class RuleChangeDetector {
public:
  /// Throws `MistakeInRules` if they have changed, and from then on at every call.
  void check(const AnyPosition& root);

private:
  struct Sample {
    AnyPosition::Pointer position;
    Key options;
  };

  void compare(const AnyPosition& position, std::int64_t& moves_left);
  std::optional<Key> options_of(const AnyPosition& position, std::int64_t& moves_left);

  std::unordered_map<Key, Sample, KeyHash> samples_;
  std::size_t bytes_ = 0;
  bool have_changed_ = false;
  Encoder scratch_{detail::Packed{}};
};

} // namespace whowins::own
