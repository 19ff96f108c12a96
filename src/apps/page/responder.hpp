#pragma once

#include "apps/page/encoding.hpp"

#include <whowins/session.hpp>

namespace whowins::page {

inline constexpr double most_seconds = 60;

/// Answers the page's requests, however they arrive. It keeps the position and what the search has
/// learnt from one request to the next, but no answer depends on an earlier request.
class Responder {
public:
  /// Gets one JSON object a call: any number that report progress, then the answer or an error.
  using Emit = std::function<void(const std::string&)>;

  /// The time of the limits is the most that a request may ask for.
  Responder(Limits limits, Emit emit);

  void answer(std::string request);

private:
  /// A position, and what it was read from.
  struct Opened {
    std::string_view game;
    Input input;
    Options options;
    Position position;
    std::vector<std::string> notes;
  };

  Json answer_or_error(const text::JsonValue& request);
  Json answer_about_position(const text::JsonValue& request, bool has_memory);
  Position& open(const games::Game& game, const text::JsonValue& request);

  Emit emit_;
  Limits limits_;
  Session session_;
  std::optional<Opened> opened_;
};

/// An error that is not the input's fault.
std::string failure(std::string_view message);

} // namespace whowins::page
