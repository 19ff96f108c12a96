// This file is also compiled into the exported interactor, so it may use only the standard library.
#pragma once

#include "games/zcut/zcut_values.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace whowins::games {

/// Plays the computer's side of one game of z-cut, and checks that every reply is optimal.
class Referee {
public:
  /// The cut for each round. An empty entry stands for the best cut at that point.
  using Plan = std::vector<std::optional<rules::Cut>>;

  Referee(const ZcutValues& values, Plan plan) : values_(values), plan_(std::move(plan)) {}

  bool over() const { return piece_.cuts() == values_.rounds(); }
  unsigned round() const { return piece_.cuts() + 1; }

  /// The cut that awaits a reply. The game must not be over.
  rules::Cut cut() const {
    const auto planned = plan_[piece_.cuts()];
    return planned ? *planned : values_.best_cut(piece_);
  }

  /// Returns a phrase such as "left secures 2, right secures 1".
  std::string describe_halves() const {
    std::string text;
    for (const rules::Half half : rules::both_halves)
      text += (text.empty() ? "" : ", ") + std::string(name(cut(), half)) + " secures " +
              std::to_string(values_[piece_.half(cut(), half)]);
    return text;
  }

  /// Advances to the next round if the reply is optimal, and otherwise returns what is wrong with
  /// it. In a tie both halves are accepted.
  std::optional<std::string> receive_reply(std::string_view reply) {
    const std::string where =
        "in round " + std::to_string(round()) + ", after " + std::string(name(cut()));
    for (const rules::Half half : rules::both_halves) {
      if (reply != name(cut(), half))
        continue;
      if (values_[piece_.half(cut(), half)] < values_.after(piece_, cut()))
        return where + ", " + std::string(reply) + " is the worse half: " + describe_halves();
      piece_ = piece_.half(cut(), half);
      return std::nullopt;
    }
    return where + ", the reply must be " + std::string(name(cut(), rules::Half::Lower)) + " or " +
           std::string(name(cut(), rules::Half::Upper));
  }

private:
  const ZcutValues& values_;
  Plan plan_;
  rules::Piece piece_;
};

} // namespace whowins::games
