#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace whowins::text {

/// Returns a suffix for an error message, such as "; did you mean 'Russia'?". It lists up to three
/// of the names that are fewest edits from `typed`, and is empty if none is close. Letter case and
/// the difference between hiragana and katakana are ignored.
std::string suggestion(std::string_view typed, std::size_t names,
                       const std::function<std::string(std::size_t)>& name);

} // namespace whowins::text
