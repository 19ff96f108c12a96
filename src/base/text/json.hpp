#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace whowins::text {

/// Builds the text of a JSON value, on one line. It replaces nlohmann's own class, which takes
/// seconds to compile in each file that uses it.
class Json {
public:
  // NOLINTBEGIN(google-explicit-constructor): members are written as plain values in `object`.
  Json() = default;
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(std::integral auto value) : text_(std::to_string(value)) {}
  Json(double value);
  /// Bytes that are not valid UTF-8 become U+FFFD.
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  template <class Item>
  Json(const std::vector<Item>& items)
      : Json(array(items, [](const Item& item) { return Json(item); })) {}
  // NOLINTEND(google-explicit-constructor)

  static Json or_null(std::string_view value) { return value.empty() ? Json() : Json(value); }
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);
  template <class Range, class Encode>
  static Json array(const Range& items, Encode encode) {
    Json list;
    list.text_ = "[]";
    for (const auto& item : items)
      list.append({}, encode(item));
    return list;
  }

  /// Adds a member to an object. The key is written as it is, so it must not need escaping.
  Json& add(std::string_view key, const Json& value) { return append(key, value); }
  const std::string& text() const { return text_; }

private:
  Json& append(std::string_view key, const Json& value);

  std::string text_ = "null";
};

} // namespace whowins::text
