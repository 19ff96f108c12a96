// nlohmann/json is slow to compile, so few files include this.
#pragma once

#include "text/lines.hpp"
#include "text/strings.hpp"

#include <nlohmann/json.hpp>

namespace whowins::text {

using JsonValue = nlohmann::json;

/// Takes all of the text. A comment may stand anywhere. JSON Lines, if allowed, become a list.
inline JsonValue read_json(Lines& lines, bool allows_lines = false) {
  std::string content = lines.take_rest();
  const std::string_view whole = trim(content);
  const std::string_view first = whole.substr(0, whole.find("\n{"));
  if (allows_lines &&
      (lines.has_extension(".jsonl") || (first.size() < whole.size() && JsonValue::accept(first))))
    content = '[' + replaced(whole, "\n{", "\n,{") + ']';
  try {
    JsonValue document = JsonValue::parse(content, nullptr, true, true);
    lines.deadline().check("the input was not read to its end");
    return document;
  } catch (const JsonValue::exception& error) {
    const std::string_view what = error.what();
    const auto* const syntax = dynamic_cast<const JsonValue::parse_error*>(&error);
    const auto before =
        std::string_view(content).substr(0, syntax != nullptr ? syntax->byte - 1 : 0);
    const std::string_view cause = what.substr(what.find(syntax != nullptr ? " - " : "] ") + 2);
    lines.fail({static_cast<std::size_t>(std::ranges::count(before, '\n')) + lines.number() + 1},
               "this is not JSON: " + printable(trim(cause.substr(0, 120))));
  }
}

} // namespace whowins::text
