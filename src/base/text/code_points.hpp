// Helpers for UTF-8 and Unicode. Normalisation is done by utf8proc.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace whowins::text {

constexpr bool within(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

constexpr bool is_hangul_syllable(char32_t code) {
  return within(code, U'가', U'힣');
}

constexpr char32_t as_hiragana(char32_t code) {
  return within(code, U'ァ', U'ヶ') ? code - U'ァ' + U'ぁ' : code;
}

constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Removes and returns the first code point of `text`, which must be valid UTF-8 and not empty.
inline char32_t take_first_code(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  char32_t code = length == 1 ? lead : lead & (0x7FU >> length);
  for (std::size_t index = 1; index < length; ++index)
    code = code << 6U | (static_cast<unsigned char>(text[index]) & 0x3FU);
  text.remove_prefix(length);
  return code;
}

/// Removes and returns the last code point of `text`, which must be valid UTF-8 and not empty.
inline char32_t take_last_code(std::string_view& text) {
  std::size_t start = text.size() - 1;
  while (is_continuation_byte(text[start]))
    --start;
  std::string_view last = text.substr(start);
  text.remove_suffix(last.size());
  return take_first_code(last);
}

/// A set of bytes. It tests whether a text contains any of them in one pass without branches.
class ByteSet {
public:
  constexpr explicit ByteSet(auto is_member) {
    for (std::size_t byte = 0; byte < members_.size(); ++byte)
      members_[byte] = is_member(static_cast<char>(byte));
  }

  bool occurs_in(std::string_view text) const {
    bool met = false;
    for (const char byte : text)
      met |= members_[static_cast<unsigned char>(byte)];
    return met;
  }

private:
  std::array<bool, 256> members_{};
};

/// The length in bytes of the longest prefix of `text` that is valid UTF-8.
std::size_t valid_utf8_length(std::string_view text);
std::string to_utf8(char32_t code);
/// Applies `utf8proc_map` with the given options. Invalid text is returned unchanged.
std::string unicode_mapped(std::string_view text, int options);
/// Returns `text` in Unicode's normal form C (NFC). The result views either `text` or `buffer`.
std::string_view composed(std::string_view text, std::string& buffer);

enum class Decomposition : bool { Canonical, Compatible };
/// The first code point of the full decomposition: e for é.
char32_t decomposed_base(char32_t code, Decomposition kind);

} // namespace whowins::text
