#pragma once

#include "base/text/json_document.hpp"
#include "input/table/table.hpp"

namespace whowins::input {

/// As pandas writes a column: {"0": "egg", "1": "goat"}.
bool is_keyed_by_number(const text::JsonValue& value);
/// The field of a record, where "name.english" is one inside another. Null if there is none.
const text::JsonValue& field_of(const text::JsonValue& record, std::string_view heading);

/// A part of a document as rows and columns. It may hold records, lists or columns, and so be in
/// any of the forms that pandas writes.
class JsonTable {
public:
  explicit JsonTable(const text::JsonValue& value);

  /// Empty if the rows are lists, and nothing names their columns.
  const TableRow& header() const { return header_; }
  bool is_by_column() const { return is_by_column_; }
  std::size_t size() const;
  /// The cells of a row, some of which may be null.
  std::size_t width(std::size_t row) const;
  const text::JsonValue& cell(std::size_t row, std::size_t column) const;

private:
  void add_headings(const text::JsonValue& record, const std::string& prefix, int depth);

  std::span<const text::JsonValue> items_;
  bool is_by_column_ = false;
  TableRow header_{1};
};

} // namespace whowins::input
