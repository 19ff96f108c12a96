#pragma once

#include "apps/page/encoding.hpp"

#include <whowins/session.hpp>

namespace whowins::page {

/// The longest thinking time that a request may ask for.
inline constexpr double max_seconds = 60;

/// Answers the page's JSON requests, for both the server and the WebAssembly build. It caches the
/// position and the search's results from one request to the next, but each request is
/// self-contained.
class Responder {
public:
  /// Receives one JSON object per call: any number of progress reports, then the answer or an
  /// error.
  using Emit = std::function<void(const std::string&)>;

  /// `limits.time` must be set, and caps the thinking time of each request.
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

/// The JSON line for an error that is not the input's fault.
std::string failure(std::string_view message);

} // namespace whowins::page
