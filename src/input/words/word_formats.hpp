// The readers behind `read_words`. Each takes lines that are held, and rewound.
#pragma once

#include "input/words/tally.hpp"
#include "input/words/word_entries.hpp"
#include "input/words/word_list.hpp"

namespace whowins::words {

inline constexpr std::size_t preview_lines = 200;

/// Chooses the reader. Fills in the format of a list without columns, if it is not given.
std::shared_ptr<WordEntries> read_entries(text::Lines& file, WordOptions& options);

/// Steps to the next line that is neither blank nor a comment, in any encoding.
bool next_entry_line(text::Lines& lines, std::string_view comments,
                     Tally* commented_rows = nullptr);
/// Of a part of the current line.
void require_utf8(const text::Lines& lines, std::string_view part);
/// The first such lines, trimmed. Rewinds.
std::vector<std::string> preview_of(text::Lines& lines, std::string_view comments);

/// A word or phrase a line, perhaps in quotes. Refuses what is plainly a table.
void read_plain_entries(text::Lines& lines, const WordOptions& options, WordEntries& entries);

std::optional<WordFormat> hunspell_format(const text::Lines& lines,
                                          std::span<const std::string> preview);
void read_hunspell_entries(text::Lines& lines, bool has_affixes, WordEntries& entries);

/// A list of words or of records, or an object whose keys are the words.
void read_json_entries(text::Lines& file, const WordOptions& options, WordEntries& entries);

struct TableShape {
  char separator;
  /// If the lines are words with their frequencies, the words' column.
  std::optional<std::size_t> beside_frequencies{};
};
TableShape sniff_shape(text::Lines& lines, const WordOptions& options);
/// By default the words are in the first column that holds nothing else that is wanted.
void read_column_entries(text::Lines& lines, const TableShape& shape, const WordOptions& options,
                         WordEntries& entries);
/// Whether `cell` is one of the names that people commonly give to a column.
bool is_usual_header(std::string_view cell);

} // namespace whowins::words
