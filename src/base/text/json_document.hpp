#pragma once

#include "base/text/lines.hpp"

#include <memory>
#include <span>
#include <vector>

namespace whowins::text {

/// A value within a `JsonDocument`, which must outlive it.
struct JsonValue {
  enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Null;
  std::string_view key{};  ///< The value's name, if it is a member of an object.
  std::string_view text{}; ///< A string's content, or how a number or a Boolean is written.
  const JsonValue* first = nullptr;
  std::size_t count = 0;

  bool is_null() const { return kind == Kind::Null; }
  bool is_string() const { return kind == Kind::String; }
  bool is_array() const { return kind == Kind::Array; }
  bool is_object() const { return kind == Kind::Object; }
  bool is_structured() const { return is_array() || is_object(); }
  /// The elements of an array, or the members of an object sorted by key. Of members with equal
  /// keys, only the last is kept.
  std::span<const JsonValue> items() const { return {first, count}; }
  const JsonValue* find(std::string_view name) const;
  /// The member with that name, or a JSON null if there is none.
  const JsonValue& operator[](std::string_view name) const;
};

/// A parsed JSON text. It is stored in a few large blocks, so even a huge one is freed quickly.
class JsonDocument {
public:
  /// Parses the rest of `lines`, and skips comments. JSON Lines, if allowed, become an array.
  explicit JsonDocument(Lines& lines, bool allows_lines = false);

  const JsonValue& root() const { return root_; }

private:
  class Builder;

  std::vector<std::vector<char>> texts_;
  std::vector<std::vector<JsonValue>> values_;
  JsonValue root_;
};

} // namespace whowins::text
