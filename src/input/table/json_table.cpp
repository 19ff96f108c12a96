#include "input/table/json_table.hpp"

namespace whowins::input {

bool is_keyed_by_number(const text::JsonValue& value) {
  return value.is_object() && value.count > 0 && natural(value.items().front().key) &&
         natural(value.items().back().key);
}

const text::JsonValue& field_of(const text::JsonValue& record, std::string_view heading) {
  const text::JsonValue* inner = &record;
  for (std::size_t dot = 0;
       inner->find(heading) == nullptr && (dot = heading.find('.')) != heading.npos;
       heading.remove_prefix(dot + 1))
    inner = &(*inner)[heading.substr(0, dot)];
  return (*inner)[heading];
}

JsonTable::JsonTable(const text::JsonValue& value) : items_(value.items()) {
  const auto is_column = [this](const text::JsonValue& item) {
    const text::JsonValue& first = items_.front();
    return item.count == first.count && item.kind == first.kind &&
           (item.is_array() || (is_keyed_by_number(item) &&
                                std::ranges::equal(item.items(), first.items(), {},
                                                   &text::JsonValue::key, &text::JsonValue::key)));
  };
  if (value["data"].is_array() && (value["columns"].is_array() || value["schema"].is_object())) {
    items_ = value["data"].items();
    for (const text::JsonValue& heading : value["columns"].items())
      header_.cells.emplace_back(heading.text);
  } else if (value.is_object() && std::ranges::all_of(items_, is_column)) {
    is_by_column_ = true;
    for (const text::JsonValue& column : polled(items_))
      header_.cells.emplace_back(column.key);
    return;
  }
  for (const text::JsonValue& record : polled(items_))
    add_headings(record, {}, 0);
}

void JsonTable::add_headings(const text::JsonValue& record, const std::string& prefix, int depth) {
  constexpr std::size_t most_headings = 1000;
  std::vector<std::string>& headings = header_.cells;
  for (const text::JsonValue& field :
       record.is_object() ? record.items() : std::span<text::JsonValue>()) {
    if (headings.size() >= most_headings)
      return;
    const auto is_known = [&](std::string_view heading) {
      return heading.starts_with(prefix) && heading.substr(prefix.size()) == field.key;
    };
    poll_deadline(headings.size());
    if (field.is_object() && depth < 3)
      add_headings(field, prefix + std::string(field.key) + '.', depth + 1);
    else if (std::ranges::none_of(headings, is_known))
      headings.push_back(prefix + std::string(field.key));
  }
}

std::size_t JsonTable::size() const {
  return is_by_column_ && !items_.empty() ? items_.front().count : items_.size();
}

std::size_t JsonTable::width(std::size_t row) const {
  return !is_by_column_ && items_[row].is_array() ? items_[row].count : header_.cells.size();
}

const text::JsonValue& JsonTable::cell(std::size_t row, std::size_t column) const {
  static const text::JsonValue none;
  if (column >= width(row))
    return none;
  if (is_by_column_)
    return items_[column].items()[row];
  return items_[row].is_array() ? items_[row].items()[column]
                                : field_of(items_[row], header_.cells[column]);
}

} // namespace whowins::input
