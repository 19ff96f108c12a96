// Reads word lists in JSON, and finds the words in the shapes in which such lists are published.
#include "base/text/strings.hpp"
#include "input/table/json_table.hpp"
#include "input/words/word_formats.hpp"

#include <fmt/core.h>

namespace whowins::words {
namespace {

using text::JsonValue;

std::string keys_of(const JsonValue& object) {
  std::vector<std::string> keys;
  for (const JsonValue& member : object.items() | std::views::take(12))
    keys.push_back(text::quote(member.key));
  return text::listed(keys, object.count);
}

std::string fields_of(const JsonValue& record) {
  return input::JsonTable({JsonValue::Kind::Array, {}, {}, &record, 1}).header().listed();
}

/// Whether the keys look like codes, as in {"TD": "Chad"} but not in {"egg": "a food"}.
bool has_codes_as_keys(const JsonValue& object) {
  return std::ranges::all_of(object.items(), [](const JsonValue& member) {
    const bool is_code = std::ranges::none_of(member.key, [](unsigned char c) { return c >= 'a'; });
    return (member.is_string() || member.is_object()) && member.key.size() <= (is_code ? 6 : 2);
  });
}

/// Whether the values are similar records, as in {"egg": {"count": 5}, "goat": {"count": 3}}.
bool has_records_as_values(const JsonValue& object) {
  const auto is_record = [](auto& value) {
    return value.is_object() && !input::is_keyed_by_number(value);
  };
  if (object.count < 2 || !std::ranges::all_of(object.items(), is_record))
    return false;
  const JsonValue& first = object.items().front();
  return first.count == 0 || std::ranges::any_of(first.items(), [&object](const auto& field) {
           return object.items().back().find(field.key) != nullptr;
         });
}

bool is_metadata_key(std::string_view key) {
  static constexpr std::array keys{"author", "comment", "count",    "date",    "description",
                                   "id",     "lang",    "language", "license", "name",
                                   "size",   "source",  "title",    "url",     "version"};
  return std::ranges::count(keys, text::ascii_lower(key)) > 0;
}

/// Descends through objects of metadata to the list, or to the object whose keys are the words.
/// Clears `column` if it was used to choose among the members on the way.
const JsonValue* list_in(const JsonValue* value, std::optional<std::string>& column,
                         const text::Lines& file) {
  while (value->is_object() && !input::is_keyed_by_number(*value) &&
         !has_records_as_values(*value)) {
    const auto inner = std::ranges::find_if(value->items(), &JsonValue::is_structured);
    if (inner == value->items().end())
      break;
    if (column && (*value)[*column].is_structured()) {
      value = &(*value)[*std::exchange(column, {})];
      continue;
    }
    const auto is_list_or_metadata = [&inner](const auto& member) {
      return member.key == inner->key || (!member.is_structured() && (is_metadata_key(member.key) ||
                                                                      is_usual_header(inner->key)));
    };
    if (!std::ranges::all_of(value->items(), is_list_or_metadata))
      file.fail({}, "choose the list of words with " + file.option("column") + ": the file has " +
                        keys_of(*value));
    value = &*inner;
  }
  return value;
}

/// The word in one item of the list: the item itself, or one of its fields.
const JsonValue* word_in(const JsonValue& item, const std::optional<std::string>& column,
                         const text::Lines& file) {
  if (!item.is_structured())
    return &item;
  if (const std::uint64_t number = input::natural(column.value_or("")).value_or(0);
      item.is_array() && number > 0 && number <= item.count)
    return &item.items()[static_cast<std::size_t>(number - 1)];
  const std::string name = column.value_or("word");
  if (const JsonValue& field = input::field_of(item, name);
      !field.is_null() || item.find(name) != nullptr)
    return &field;
  if (!column && std::ranges::count_if(item.items(), &JsonValue::is_string) == 1 &&
      std::ranges::none_of(item.items(), &JsonValue::is_object))
    return &*std::ranges::find_if(item.items(), &JsonValue::is_string);
  file.fail({},
            fmt::format("choose the words with {}: an entry has {}", file.option("column"),
                        item.is_object() ? fields_of(item) : text::counted(item.count, "field")));
}

/// Whether the list consists of rows of which the first is a header. If `column` is a name in that
/// header, it is replaced by its number.
bool take_json_header(const JsonValue& list, std::optional<std::string>& column) {
  if (!list.is_array() || list.count < 2)
    return false;
  const JsonValue& first = list.items()[0];
  const JsonValue& second = list.items()[1];
  if (!first.is_array() || first.count == 0 ||
      !std::ranges::all_of(first.items(), &JsonValue::is_string))
    return false;
  if (const auto named = std::ranges::find_if(
          first.items(), [&](const JsonValue& cell) { return column == cell.text; });
      named != first.items().end()) {
    column = std::to_string(named - first.items().begin() + 1);
    return true;
  }
  return second.is_structured() ? !std::ranges::all_of(second.items(), &JsonValue::is_string)
                                : !second.is_string() && !second.is_null();
}

} // namespace

void read_json_entries(text::Lines& file, const WordOptions& options, WordEntries& entries) {
  std::optional<std::string> column = options.column;
  const text::JsonDocument document(file, true);
  const JsonValue& list = *list_in(&document.root(), column, file);
  const bool has_keys = list.is_object() && list.count > 0 && !input::is_keyed_by_number(list);
  const bool keys_are_words =
      has_keys && (!column || (column == "key" && list.items()[0].find("key") == nullptr));
  if (keys_are_words && !column && has_codes_as_keys(list))
    file.fail({},
              fmt::format("the keys, such as {}, look like codes: give {}, or the name of a field, "
                          "to say where the words are",
                          text::quote(list.items()[0].key), file.option("column", "key|value")));
  const auto wanted = options.columns();
  const bool has_extra_columns = options.has_extra_columns();
  const auto field = [&file](const JsonValue& item, const std::optional<std::string>& name) {
    return std::string(name ? word_in(item, name, file)->text : "");
  };
  NoteTally nulls;
  const auto items = list.is_structured() ? list.items() : std::span(&list, 1);
  for (const JsonValue& item : polled(items.subspan(take_json_header(list, column) ? 1 : 0))) {
    const EntryId before = entries.size();
    if (keys_are_words)
      entries.add(file, text::trim(item.key));
    else if (const JsonValue& word = *word_in(item, column, file); word.is_string())
      entries.add(file, text::trim(word.text));
    else if (word.is_null())
      nulls.add(0, "null");
    else
      file.fail({}, fmt::format("entry {} is not text", entries.size() + nulls.count() + 1));
    if (has_extra_columns && entries.size() > before)
      entries.add_extra_cells(
          {field(item, wanted[1]), field(item, wanted[2]), field(item, wanted[3])});
  }
  nulls.note(file, "skipped", "item", "without a word");
}

} // namespace whowins::words
