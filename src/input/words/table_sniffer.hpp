// Guesses from the first rows of a table of words what the options leave open: its separator, its
// titles, its header, and the column that holds the words.
#pragma once

#include "input/words/table_rows.hpp"
#include "input/words/word_options.hpp"

namespace whowins::words {

struct TableShape {
  char separator;
  /// The column of the words, if the file is a *frequency list*: each word has a number beside it,
  /// such as its frequency or its rank, or a transcription.
  std::optional<std::size_t> frequency_list_column{};
};

/// Where a table has its words. Columns are numbered from 0.
struct WordTable {
  input::Layout layout;
  TableRow top{}; ///< The header, or without one the first row of words.
  std::size_t word_column = 0;
  /// The column for each of `WordOptions::columns`, or `SIZE_MAX` where the option is not given.
  std::array<std::size_t, 4> given_columns{};
  /// Whether only a guess says if `top` is a header, so that the user should be told.
  bool is_header_guessed = false;

  bool has_header() const { return !layout.header.cells.empty(); }
};

/// Finds the separator, and recognises a frequency list. Leaves the lines rewound.
TableShape sniff_shape(text::Lines& lines, const WordOptions& options);
/// Finds the header and the columns, and rewinds. Returns nothing if there are no rows. By default
/// the words are in the first column that no other option names.
std::optional<WordTable> sniff_table(text::Lines& lines, const TableShape& shape,
                                     const WordOptions& options);

/// Whether `cell` is one of the names that people commonly give to a column.
bool is_usual_header(std::string_view cell);

} // namespace whowins::words
