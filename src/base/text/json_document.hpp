#pragma once

#include "base/text/lines.hpp"

#include <memory>
#include <span>
#include <vector>

namespace whowins::text {

/// A part of a `JsonDocument`, which must outlive it.
struct JsonValue {
  enum class Kind : std::uint8_t { Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Null;
  std::string_view key{};  ///< Of a member of an object.
  std::string_view text{}; ///< A string's content, or how a number or a Boolean is written.
  const JsonValue* first = nullptr;
  std::size_t count = 0;

  bool is_null() const { return kind == Kind::Null; }
  bool is_string() const { return kind == Kind::String; }
  bool is_array() const { return kind == Kind::Array; }
  bool is_object() const { return kind == Kind::Object; }
  bool is_structured() const { return is_array() || is_object(); }
  /// Those of an object are in the order of their keys. Of equal keys, the last stands.
  std::span<const JsonValue> items() const { return {first, count}; }
  const JsonValue* find(std::string_view name) const;
  /// Null if there is no such member.
  const JsonValue& operator[](std::string_view name) const;
};

/// It lies in a few large blocks, so that even a huge one is freed at once.
class JsonDocument {
public:
  /// Takes all of the text. A comment may stand anywhere. JSON Lines, if allowed, become a list.
  explicit JsonDocument(Lines& lines, bool allows_lines = false);

  const JsonValue& root() const { return root_; }

private:
  class Builder;

  std::vector<std::vector<char>> texts_;
  std::vector<std::vector<JsonValue>> values_;
  JsonValue root_;
};

} // namespace whowins::text
