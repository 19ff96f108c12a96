#pragma once

#include "search/session.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace whowins::games {

/// Calls `attempt(index, effort)` on each of `count` questions, in rounds of growing effort, until
/// all have returned true or the session expires. So a hard question never starves an easy one,
/// and the session's table carries the work from round to round.
template <class Attempt>
void share_effort(std::size_t count, search::Session& session, Attempt attempt) {
  std::vector<std::size_t> open(count);
  std::iota(open.begin(), open.end(), std::size_t{0});
  // Among thousands of questions, even small efforts add up: first take the answers that are free.
  constexpr search::Effort least = 128;
  for (search::Effort effort = count > 256 ? 0 : least; !open.empty() && !session.expired();
       effort = std::max(3 * effort, least)) {
    const bool alone = open.size() == 1;
    std::erase_if(open, [&](std::size_t index) {
      return !session.expired() && attempt(index, alone ? search::full_effort : effort);
    });
  }
}

} // namespace whowins::games
