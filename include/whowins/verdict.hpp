#pragma once

#include <cstdint>
#include <string_view>

namespace whowins {

/// The result of perfect play. Every value but `Unknown` is proven.
enum class Verdict : std::uint8_t { Unknown, Win, Lose, Draw };

/// The same result, seen by the other player.
constexpr Verdict opposite(Verdict verdict) {
  switch (verdict) {
  case Verdict::Win:
    return Verdict::Lose;
  case Verdict::Lose:
    return Verdict::Win;
  default:
    return verdict;
  }
}

constexpr std::string_view to_string(Verdict verdict) {
  switch (verdict) {
  case Verdict::Win:
    return "Win";
  case Verdict::Lose:
    return "Lose";
  case Verdict::Draw:
    return "Draw";
  default:
    return "Unknown";
  }
}

} // namespace whowins
