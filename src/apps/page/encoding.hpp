// Games, options and positions in JSON; web/src/protocol.ts holds the same shapes as types.
#pragma once

#include "base/text/json.hpp"
#include "base/text/json_document.hpp"
#include "games/game.hpp"

namespace whowins::page {

using text::Json;

/// Reads a game's options from a request, ignoring those for which the page has no control.
Options decode_options(const games::Game& game, const text::JsonValue& fields);
/// Names an option in a message by the label of its control, or by its flag if it has none.
std::string spell_as_label(const games::Game& game, std::string_view name, std::string_view value);

Json encode_game(const games::Game* described);
/// The position's picture highlights whatever justifies the verdict in the report `grounds`.
Json encode_position(const Position& position, const Report& grounds);

} // namespace whowins::page
