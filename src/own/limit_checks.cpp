// The checks that a search calls from the user's own translation unit, where src/ is not visible.
#include "base/platform/limit_scope.hpp"
#include "search/cursor.hpp"
#include "search/repetition.hpp"

#include <whowins/detail/any_position.hpp>

namespace whowins::detail {

void check_limits(std::uint64_t bytes) {
  LimitScope::check_deadline();
  LimitScope::check_memory(bytes);
}

// A search keeps a child beside each move, and a growing vector may have room for twice its size.
void check_listing(std::size_t moves, std::size_t move_bytes) {
  if (moves > UINT32_MAX / 2)
    throw OutOfMemory();
  check_limits(std::uint64_t{2} * moves * (move_bytes + sizeof(Child)));
}

void check_repetition(std::vector<Key> path) {
  std::ranges::sort(path, polled_less, [](Key key) { return std::pair(key.low, key.high); });
  if (std::ranges::adjacent_find(path) != path.end())
    throw search::Repetition{};
}

} // namespace whowins::detail
