// Not part of the public interface: the integers on which verdicts, scores and lengths are decided.
#pragma once

#include <whowins/verdict.hpp>

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace whowins::detail {

/// What a position is worth to the player to move.
using Score = std::int64_t;

inline constexpr Score largest_score = Score{1} << 54U;
inline constexpr Score unbounded = 2 * largest_score - 1;

inline Score checked(Score score) {
  if (score > largest_score || score < -largest_score)
    throw std::overflow_error("whowins: a score may be at most 2^54 in size");
  return score;
}

constexpr Score sign(Score score) {
  return (score > 0 ? 1 : 0) - (score < 0 ? 1 : 0);
}

constexpr Verdict verdict_of(Score score) {
  return score > 0 ? Verdict::Win : score < 0 ? Verdict::Lose : Verdict::Draw;
}

constexpr Verdict verdict_without_moves(bool misere) {
  return misere ? Verdict::Win : Verdict::Lose;
}

struct Bounds {
  Score lower;
  Score upper;

  /// Whether they show that the score is at least `need`, or that it is not.
  bool settle(Score need) const { return lower >= need || upper < need; }
  /// The bound that shows it.
  Score settling(Score need) const { return lower >= need ? lower : upper; }
};

/// What a move does to a score, beside leading to another position.
struct MoveEffect {
  Score gain = 0;
  bool keeps_turn = false;

  bool operator==(const MoveEffect&) const = default;
};

/// What a score measures. Endless play is worth 0 on each.
enum class Scale : std::uint8_t {
  Verdicts, ///< 1 is a win, and -1 a loss.
  Lengths,  ///< `won_now`, less one for each move to the end; negative for a loss.
  Points,   ///< The lead in what is still to be gained.
};

inline constexpr Score won_now = Score{1} << 40U;

constexpr Score highest(Scale scale) {
  return scale == Scale::Verdicts ? 1 : scale == Scale::Lengths ? won_now : unbounded;
}

/// The score of a game that has ended with this verdict. No points are left to gain then.
constexpr Score final_score(Scale scale, Verdict verdict) {
  const Score size = scale == Scale::Points ? 0 : highest(scale);
  return verdict == Verdict::Win ? size : verdict == Verdict::Lose ? -size : 0;
}

/// A hint may give any integer. One beyond all scores says nothing, or is wrong anyway.
template <std::integral Points>
constexpr Score bound_of(Points points) {
  return std::cmp_greater(points, largest_score) ? unbounded
         : std::cmp_less(points, -largest_score) ? -unbounded
                                                 : static_cast<Score>(points);
}

/// The bounds that two verdicts give. `Unknown` leaves its side open.
constexpr Bounds bounds_of(Verdict least, Verdict most) {
  return {least == Verdict::Unknown ? -1 : final_score(Scale::Verdicts, least),
          most == Verdict::Unknown ? 1 : final_score(Scale::Verdicts, most)};
}

/// Brings a game's own bounds to the scale. Of a length, a verdict tells only the sign.
constexpr Bounds on_scale(Scale scale, Bounds given) {
  return scale != Scale::Lengths
             ? given
             : Bounds{given.lower >= 0 ? 0 : -won_now, given.upper <= 0 ? 0 : won_now};
}

/// What a move is worth, given the score of the position after it. It is monotone.
inline Score score_before(Scale scale, MoveEffect effect, Score after) {
  const Score own = effect.keeps_turn ? after : -after;
  if (scale == Scale::Points)
    return own == unbounded || own == -unbounded ? own : checked(own + effect.gain);
  return scale == Scale::Lengths ? own - sign(own) : own;
}

/// The need to ask of the position after a move. If the turn is kept, the move is worth `need`
/// exactly when that position meets the result. Otherwise it is so exactly when the position fails
/// to.
inline Score need_after(Scale scale, MoveEffect effect, Score need) {
  const Score own = scale == Scale::Points    ? checked(need - effect.gain)
                    : scale == Scale::Lengths ? need + sign(need)
                                              : need;
  return effect.keeps_turn ? own : 1 - own;
}

} // namespace whowins::detail
