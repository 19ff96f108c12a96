#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace whowins::text {

/// "; did you mean 'Russia'?", with up to three of the names that are fewest edits from what was
/// typed, or nothing if none is near. Letter case and the kind of kana count for nothing.
std::string suggestion(std::string_view typed, std::size_t names,
                       const std::function<std::string(std::size_t)>& name);

} // namespace whowins::text
