#pragma once

#include "graph/graph.hpp"

#include <whowins/verdict.hpp>

#include <optional>
#include <string>
#include <vector>

namespace whowins::geography {

enum class Method : std::uint8_t { Kernel, Bridge, Search };

/// The verdict on one position, and its grounds.
struct Decision {
  /// For the player to move.
  Verdict verdict = Verdict::Unknown;
  Method method = Method::Search;
  /// Where to go. A `Win` always has one; otherwise it is the most stubborn move, or a guess.
  std::optional<Vertex> move{};
  /// For `Method::Kernel`: the lost vertices, after the winning move if there is one.
  std::vector<Vertex> kernel{};
  /// The grounds hold once moves that cannot matter are set aside.
  bool reduced = false;
  /// Why more effort would not decide it, if that is so.
  std::string obstacle{};

  bool settled() const { return verdict != Verdict::Unknown || !obstacle.empty(); }
};

} // namespace whowins::geography
