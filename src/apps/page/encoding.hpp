// Games, options and positions in JSON; web/src/protocol.ts holds the same shapes as types.
#pragma once

#include "base/text/json.hpp"
#include "base/text/json_document.hpp"
#include "games/game.hpp"

namespace whowins::page {

using text::Json;

/// Takes only the options for which the page has a control.
Options decode_options(const games::Game& game, const text::JsonValue& fields);
/// An option by the label of its control.
std::string spell_as_label(const games::Game& game, std::string_view name, std::string_view value);

Json encode_game(const games::Game* described);
/// The picture marks what `grounds` rests on.
Json encode_position(const Position& position, const Report& grounds);

} // namespace whowins::page
