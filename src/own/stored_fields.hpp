// The fields of a checkpoint, which are stored as they lie in memory.
#pragma once

#include <string>
#include <string_view>

namespace whowins::own {

/// The most entries in each list of a checkpoint.
inline constexpr std::size_t most_entries = std::size_t{1} << 22U;

template <class Field>
void append_field(std::string& bytes, Field field) {
  bytes.append(reinterpret_cast<const char*>(&field), sizeof field);
}

/// Past the end of the bytes, a field is 0.
template <class Field>
Field take_field(std::string_view& bytes) {
  Field field{};
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(&field), sizeof field));
  return field;
}

} // namespace whowins::own
