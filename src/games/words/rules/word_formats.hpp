// The readers behind `read_words`. Each takes lines that are held, and rewound.
#pragma once

#include "games/words/rules/tally.hpp"
#include "games/words/rules/word_entries.hpp"
#include "games/words/rules/word_list.hpp"
#include "text/table.hpp"

namespace whowins::rules {

inline constexpr std::size_t preview_lines = 200;

/// Chooses the reader. Fills in the format of a list without columns, if it is not given.
std::shared_ptr<const WordEntries> read_entries(text::Lines& file, WordOptions& options);

/// Steps to the next line that is neither blank nor a comment. It must be valid UTF-8.
bool next_entry_line(text::Lines& lines, Tally* commented_rows = nullptr);
/// The first such lines, trimmed and in any encoding. Rewinds.
std::vector<std::string> preview_of(text::Lines& lines);

/// A word or phrase a line, perhaps in quotes. Refuses what is plainly a table.
void read_plain_entries(text::Lines& lines, WordEntries& entries);

std::optional<WordFormat> hunspell_format(const text::Lines& lines,
                                          std::span<const std::string> preview);
void read_hunspell_entries(text::Lines& lines, bool has_affixes, WordEntries& entries);

/// A list of words or of records, or an object whose keys are the words.
void read_json_entries(text::Lines& file, std::optional<std::string> column, WordEntries& entries);

struct TableShape {
  char separator;
  /// If the lines are words with their frequencies, the number of the words' column.
  std::optional<std::string> beside_frequencies{};
};
TableShape survey_table(text::Lines& lines);
/// Of the words, their starts and their ends: each by its header or by its number from 1. By
/// default the words are in the first column that holds no ends.
using WantedColumns = std::array<std::optional<std::string>, 3>;
void read_column_entries(text::Lines& lines, const TableShape& shape, const WantedColumns& wanted,
                         WordEntries& entries);
/// Whether `cell` is one of the names that people commonly give to a column.
bool is_usual_header(std::string_view cell);

} // namespace whowins::rules
