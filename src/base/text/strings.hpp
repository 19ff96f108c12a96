#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace whowins::text {

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

/// The length in bytes of the whitespace character that starts `text`, or 0. No-break, zero-width
/// and ideographic spaces count, and so does a stray byte-order mark.
std::size_t space_length(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string ascii_lower(std::string_view text);

/// Looks a name up in a list of (name, value) pairs.
template <class Names>
std::optional<typename Names::value_type::second_type> named(const Names& names,
                                                             std::string_view name) {
  for (const auto& [candidate, value] : names)
    if (candidate == name)
      return value;
  return std::nullopt;
}

/// Whether the text starts like a JSON array or object, unlike a heading such as "[Animals]".
bool starts_as_json(std::string_view text);

std::string replaced(std::string_view text, std::string_view pattern, std::string_view replacement);
/// Returns `words` with its first letter in upper case, if that letter is ASCII.
std::string capitalised(std::string_view words);
/// Escapes control characters, so that a user's text cannot break a row or control a terminal.
std::string printable(std::string_view text);
/// A user's text for a message: in quotes, cut short, with control characters escaped.
std::string quote(std::string_view text, std::size_t longest = 60);
/// "1 turn", "2 turns".
std::string counted(std::uint64_t count, std::string_view noun);
/// "a, b and c", cut short with "and 7 more" when `total` exceeds the items given.
std::string listed(std::span<const std::string> items, std::size_t total);

} // namespace whowins::text
