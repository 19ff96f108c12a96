// Word lists in JSON.
#include "games/words/rules/word_formats.hpp"
#include "text/json_document.hpp"
#include "text/strings.hpp"

#include <fmt/core.h>

namespace whowins::rules {
namespace {

using text::JsonValue;

std::string keys_of(const JsonValue& object) {
  std::vector<std::string> keys;
  for (auto member = object.begin(); member != object.end() && keys.size() < 12; ++member)
    keys.push_back(text::quote(member.key()));
  return text::listed(keys, object.size());
}

/// As pandas writes a column: {"0": "egg", "1": "goat"}.
bool is_keyed_by_number(const JsonValue& value) {
  return value.is_object() && !value.empty() && text::natural(value.begin().key()) &&
         text::natural(std::prev(value.end()).key());
}

/// As in {"egg": {"count": 5}, "goat": {"count": 3}}.
bool has_records_as_values(const JsonValue& object) {
  const auto is_record = [](auto& value) {
    return value.is_object() && !is_keyed_by_number(value);
  };
  if (object.size() < 2 || !std::ranges::all_of(object, is_record))
    return false;
  const JsonValue& first = object.front();
  return first.empty() || std::ranges::any_of(first.items(), [&object](const auto& field) {
           return object.back().contains(field.key());
         });
}

bool describes_list(const std::string& key) {
  static constexpr std::array keys{"author", "comment", "count",    "date",    "description",
                                   "id",     "lang",    "language", "license", "name",
                                   "size",   "source",  "title",    "url",     "version"};
  return std::ranges::count(keys, text::ascii_lower(key)) > 0;
}

/// The list, or the object whose keys are the words. It may lie in objects that describe it. Clears
/// a `column` that has served to choose it.
const JsonValue* list_in(const JsonValue* value, std::optional<std::string>& column,
                         const text::Lines& file) {
  while (value->is_object() && !is_keyed_by_number(*value) && !has_records_as_values(*value)) {
    const auto inner = std::ranges::find_if(*value, &JsonValue::is_structured);
    if (inner == value->end())
      break;
    if (column && value->contains(*column) && (*value)[*column].is_structured()) {
      value = &(*value)[*std::exchange(column, {})];
      continue;
    }
    const auto is_aside = [&inner](const auto& member) {
      return member.key() == inner.key() ||
             (!member.value().is_structured() &&
              (describes_list(member.key()) || is_usual_header(inner.key())));
    };
    if (!std::ranges::all_of(value->items(), is_aside))
      file.fail({}, "choose the list of words with --column: the file has " + keys_of(*value));
    value = &*inner;
  }
  return value;
}

/// The word in one item of the list: the item itself, or one of its fields.
const JsonValue* word_in(const JsonValue& item, const std::optional<std::string>& column,
                         const text::Lines& file) {
  if (!item.is_structured())
    return &item;
  std::size_t number = 0;
  for (const auto& [key, field] : item.items()) {
    ++number;
    if (column ? *column == (item.is_array() ? std::to_string(number) : key) : key == "word")
      return &field;
  }
  if (!column && std::ranges::count_if(item, &JsonValue::is_string) == 1 &&
      std::ranges::none_of(item, &JsonValue::is_object))
    return &*std::ranges::find_if(item, &JsonValue::is_string);
  file.fail({}, fmt::format("choose the words with --column: an entry has {}",
                            item.is_object() ? keys_of(item) : text::counted(number, "field")));
}

/// Of a list of rows. Turns a `column` that it names into its number.
bool take_json_header(const JsonValue& list, std::optional<std::string>& column) {
  if (!list.is_array() || list.size() < 2 || !list[0].is_array() || list[0].empty() ||
      !std::ranges::all_of(list[0], &JsonValue::is_string))
    return false;
  if (const auto named = std::ranges::find(list[0], JsonValue(column.value_or("")));
      column && named != list[0].end()) {
    column = std::to_string(named - list[0].begin() + 1);
    return true;
  }
  return !std::ranges::all_of(list[1], &JsonValue::is_string);
}

} // namespace

void read_json_entries(text::Lines& file, std::optional<std::string> column, WordEntries& entries) {
  const JsonValue document = text::read_json(file, true);
  const JsonValue& list = *list_in(&document, column, file);
  const bool keys_are_words = list.is_object() && !column && !is_keyed_by_number(list);
  Tally nulls;
  for (auto item = std::next(list.begin(), take_json_header(list, column) ? 1 : 0);
       item != list.end(); ++item) {
    if (keys_are_words)
      entries.add(file, text::trim(item.key()));
    else if (const JsonValue& word = *word_in(*item, column, file); word.is_string())
      entries.add(file, text::trim(word.get_ref<const std::string&>()));
    else if (word.is_null())
      nulls.add(0, "null");
    else
      file.fail({}, fmt::format("entry {} is not text", entries.size() + nulls.count() + 1));
  }
  nulls.note(file, "skipped", "item", "without a word");
}

} // namespace whowins::rules
