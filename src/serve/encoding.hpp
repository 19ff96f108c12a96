// The page's requests and answers in JSON; web/src holds the same shapes as types.
#pragma once

#include "games/setup.hpp"

#include <nlohmann/json.hpp>

namespace whowins::serve {

using Json = nlohmann::json;

/// Takes only the options that the game has. Throws `text::InputError` or `Json::exception`.
games::Setup decode_setup(const Json& request);

Json encode(const games::Result& result);
Json encode(const games::Picture& picture);

template <class Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

inline std::string as_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace whowins::serve
