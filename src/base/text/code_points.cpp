#include "base/text/code_points.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

namespace whowins::text {

namespace {

/// The length in bytes of the first code point of `text`, or 0 if it is not valid.
std::size_t valid_code_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80)
    return 1;
  // These lead bytes cover kana and most of Hangul, and any two continuation bytes may follow them.
  if (within(lead, 0xE1, 0xEC) && text.size() >= 3 && is_continuation_byte(text[1]) &&
      is_continuation_byte(text[2]))
    return 3;
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
  return length < 0 ? 0 : static_cast<std::size_t>(length);
}

} // namespace

std::size_t valid_utf8_length(std::string_view text) {
  std::string_view rest = text;
  while (const std::size_t length = rest.empty() ? 0 : valid_code_length(rest))
    rest.remove_prefix(length);
  return text.size() - rest.size();
}

std::string to_utf8(char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  return {bytes.begin(), bytes.begin() + length};
}

std::string unicode_mapped(std::string_view text, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
  if (length == UTF8PROC_ERROR_NOMEM)
    throw std::bad_alloc();
  return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

std::string_view composed(std::string_view text, std::string& buffer) {
  // NFC changes nothing below U+0300, and the lead byte of U+0300 is 0xCC.
  static constexpr ByteSet may_change([](unsigned char byte) { return byte >= 0xCC; });
  return may_change.occurs_in(text) ? buffer = unicode_mapped(text, UTF8PROC_COMPOSE) : text;
}

char32_t decomposed_base(char32_t code, Decomposition kind) {
  constexpr std::size_t longest_decomposition = 18;
  std::array<utf8proc_int32_t, longest_decomposition> parts{};
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_DECOMPOSE | (kind == Decomposition::Compatible ? UTF8PROC_COMPAT : 0));
  utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), std::ssize(parts),
                          options, nullptr);
  return static_cast<char32_t>(parts.front());
}

} // namespace whowins::text
