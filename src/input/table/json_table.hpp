#pragma once

#include "base/text/json_document.hpp"
#include "input/table/table.hpp"

namespace whowins::input {

/// Whether the value is an object like {"0": "egg", "1": "goat"}, which is how pandas writes a
/// column.
bool is_keyed_by_number(const text::JsonValue& value);
/// The record's field of that name, or JSON null. A dotted name such as "name.english" may be a
/// path into nested objects.
const text::JsonValue& field_of(const text::JsonValue& record, std::string_view heading);

/// A view of a JSON value as rows and columns. The value may hold records, lists or columns, which
/// covers the forms that pandas writes.
class JsonTable {
public:
  explicit JsonTable(const text::JsonValue& value);

  /// The names of the columns. There are none if the rows are lists and the document names none.
  const TableRow& header() const { return header_; }
  bool is_by_column() const { return is_by_column_; }
  std::size_t size() const;
  /// The number of cells in a row, counting null ones.
  std::size_t width(std::size_t row) const;
  const text::JsonValue& cell(std::size_t row, std::size_t column) const;

private:
  void add_headings(const text::JsonValue& record, const std::string& prefix, int depth);

  std::span<const text::JsonValue> items_;
  bool is_by_column_ = false;
  TableRow header_{1};
};

} // namespace whowins::input
