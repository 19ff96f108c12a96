#include "base/text/strings.hpp"

#include "base/text/code_points.hpp"

#include <fmt/core.h>

#include <array>

namespace whowins::text {

std::size_t space_length(std::string_view text) {
  static constexpr std::array<std::string_view, 6> wide_spaces{"\u00A0", "\u2009", "\u200B",
                                                               "\u202F", "\u3000", "\uFEFF"};
  constexpr char dos_end_of_file = '\x1A';
  if (text.empty())
    return 0;
  const char first = text.front();
  if (static_cast<unsigned char>(first) < 0x80)
    return first == ' ' || (first >= '\t' && first <= '\r') || first == dos_end_of_file ? 1 : 0;
  for (const std::string_view space : wide_spaces)
    if (text.starts_with(space))
      return space.size();
  return 0;
}

std::string_view trim(std::string_view text) {
  while (const std::size_t length = space_length(text))
    text.remove_prefix(length);
  return trim_end(text);
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty()) {
    std::size_t last = text.size() - 1;
    while (last > 0 && is_continuation_byte(text[last]))
      --last;
    if (space_length(text.substr(last)) != text.size() - last)
      break;
    text = text.substr(0, last);
  }
  return text;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z')
      c = static_cast<char>(c - 'A' + 'a');
  return lower;
}

bool starts_as_json(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const std::size_t inside = text.find_first_not_of(" \t\r\n[{");
  return inside != std::string_view::npos && first < inside &&
         (std::string_view("\"]}").find(text[inside]) != std::string_view::npos ||
          (text.substr(first).starts_with("[[") && is_digit(text[inside])));
}

std::string replaced(std::string_view text, std::string_view pattern,
                     std::string_view replacement) {
  std::string result;
  for (std::size_t at = 0; !pattern.empty() && (at = text.find(pattern)) != text.npos;
       text.remove_prefix(at + pattern.size()))
    result.append(text.substr(0, at)) += replacement;
  return result += text;
}

std::string capitalised(std::string_view words) {
  std::string sentence(words);
  if (!sentence.empty() && sentence.front() >= 'a' && sentence.front() <= 'z')
    sentence.front() = static_cast<char>(sentence.front() - 'a' + 'A');
  return sentence;
}

std::string printable(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    // UTF-8 writes the controls U+0080 to U+009F as the byte C2 and then their own number.
    const auto byte = static_cast<unsigned char>(text[at]);
    const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
    if (byte < ' ' || byte == 0x7F) {
      result += fmt::format("\\x{:02x}", byte);
    } else if (byte == 0xC2 && next >= 0x80 && next < 0xA0) {
      result += fmt::format("\\x{:02x}", next);
      ++at;
    } else {
      result += text[at];
    }
  }
  return result;
}

std::string quote(std::string_view text, std::size_t longest) {
  std::size_t end = std::min(text.size(), longest);
  while (end < std::min(text.size(), longest + 3) && is_continuation_byte(text[end]))
    ++end;
  return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string listed(std::span<const std::string> items, std::size_t total) {
  std::string result;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index > 0)
      result += index + 1 == total ? " and " : ", ";
    result += items[index];
  }
  if (total > items.size())
    result += fmt::format(" and {} more", total - items.size());
  return result;
}

} // namespace whowins::text
