// The readers behind `read_words`, one for each format. They need lines that are held, so that they
// can look ahead and rewind, and that are at their start.
#pragma once

#include "input/words/note_tally.hpp"
#include "input/words/table_sniffer.hpp"
#include "input/words/word_entries.hpp"
#include "input/words/word_list.hpp"

namespace whowins::words {

/// The number of lines or rows from which a format is guessed.
inline constexpr std::size_t preview_lines = 200;

/// Reads the file in the format that is given or guessed. A guess is stored in `options.format`.
std::shared_ptr<WordEntries> read_entries(text::Lines& file, WordOptions& options);

/// Steps to the next line that is neither blank nor a comment, and does not check its encoding.
/// Comments that look like rows of a table are counted in `commented_rows`.
bool next_entry_line(text::Lines& lines, std::string_view comments,
                     NoteTally* commented_rows = nullptr);
/// Throws `InputError` unless `part`, which lies within the current line, is valid UTF-8.
void require_utf8(const text::Lines& lines, std::string_view part);
/// Returns up to `preview_lines` lines from `next_entry_line`, trimmed, and rewinds.
std::vector<std::string> preview_of(text::Lines& lines, std::string_view comments);

/// Reads one word or phrase from each line, perhaps in quotes. Refuses what is clearly a table.
void read_plain_entries(text::Lines& lines, const WordOptions& options, WordEntries& entries);

/// Recognises a Hunspell dictionary, by its name or by a count of words followed by flagged stems.
std::optional<WordFormat> hunspell_format(const text::Lines& lines,
                                          std::span<const std::string> preview);
void read_hunspell_entries(text::Lines& lines, bool has_affixes, WordEntries& entries);

/// Reads a list of words or of records, or an object whose keys are the words.
void read_json_entries(text::Lines& file, const WordOptions& options, WordEntries& entries);

/// Reads one column of a table, or the words of a frequency list.
void read_column_entries(text::Lines& lines, const TableShape& shape, const WordOptions& options,
                         WordEntries& entries);

} // namespace whowins::words
