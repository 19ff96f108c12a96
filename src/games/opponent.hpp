#pragma once

#include "games/playable.hpp"

namespace whowins::games {

/// The solver as a player. It keeps its table from move to move.
class Opponent {
public:
  /// `limits.time` is the thinking time for each move.
  explicit Opponent(const Limits& limits) : thinking_time_(limits.time), session_(limits) {}

  /// Needs a game that has not ended. Once it has proven a win, it takes what time it needs to keep
  /// it, until `forget_win`.
  Answer reply(Playable& position) {
    Answer answer = think(position, winning_);
    winning_ = answer.result.verdict == Verdict::Win;
    return answer;
  }
  Answer hint(Playable& position) { return think(position, false); }
  void forget_win() { winning_ = false; }

private:
  Answer think(Playable& position, bool to_the_end) {
    session_.restart(SIZE_MAX);
    session_.set_time(to_the_end ? std::nullopt : thinking_time_);
    return position.advise(session_);
  }

  std::optional<std::chrono::duration<double>> thinking_time_;
  search::Session session_;
  bool winning_ = false;
};

} // namespace whowins::games
