#include "input/words/word_formats.hpp"

#include "base/text/code_points.hpp"
#include "base/text/strings.hpp"
#include "input/words/word_key.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace whowins::words {
namespace {

constexpr std::size_t longest_list_line = std::size_t{1} << 20U;
constexpr std::size_t most_list_lines = 100'000'000;

/// Strips the separators that a spreadsheet writes for the empty cells around a single column.
std::string_view without_empty_cells(std::string_view line) {
  while (line.starts_with(',') || line.starts_with(';'))
    line = text::trim(line.substr(1));
  while (line.ends_with(',') || line.ends_with(';'))
    line = text::trim(line.substr(0, line.size() - 1));
  return line;
}

/// Whether the line is one cell in quotes, and not a phrase such as `"Weird Al" Yankovic`.
bool is_quoted_cell(std::string_view line) {
  return line.starts_with('"') &&
         (line.ends_with('"') || line.find('"', 1) == std::string_view::npos);
}

[[noreturn]] void refuse_table(const text::Lines& file, text::Place place,
                               std::string_view quoted_row) {
  file.fail(place, fmt::format("{} looks like a row of a table: put one entry on each line, in "
                               "double quotes if it has a comma; or if one column holds all the "
                               "words, choose it with {} or {}",
                               quoted_row, file.option("column", "NAME"),
                               file.option("column", "NUMBER")));
}

/// Whether the entry seems to have a label or a remark, as in "a) egg", "egg (n.)" or "egg|noun".
bool has_annotation(std::string_view entry) {
  const auto has = [entry](auto... marks) { return (... || (entry.find(marks) != entry.npos)); };
  return has(" (", ") ", "] ", " - ", ": ", "|", "/", "、") || entry.find(". ") < 4;
}

/// Whether to skip the first entry as a header. A name such as "word" may also belong to the list,
/// so unless the user has said, it is skipped only in a .csv or .tsv file.
bool skip_lone_header(const text::Lines& lines, std::string_view first, std::optional<bool> given) {
  if (given || !is_usual_header(first))
    return given.value_or(false);
  const bool skip = lines.has_extension(".csv") || lines.has_extension(".tsv");
  lines.note(lines.place(), skip ? fmt::format("skipped {} as a header", text::quote(first))
                                 : fmt::format("read {0} as a word; if it is a header, give {1}",
                                               text::quote(first), lines.option("header", "yes")));
  return skip;
}

} // namespace

std::shared_ptr<WordEntries> read_entries(text::Lines& file, WordOptions& options) {
  std::optional<WordFormat>& format = options.format;
  const bool is_table = options.layout.separator ||
                        std::ranges::any_of(options.columns(), [](auto& name) { return !!name; });
  auto entries = std::make_shared<WordEntries>();
  file.hold();
  if (!format && !options.layout.separator && text::starts_as_json(file.peek(256)))
    format = WordFormat::Json;
  if (!format && !is_table)
    format = hunspell_format(file, preview_of(file, "#"));

  if (format == WordFormat::Json) {
    read_json_entries(file, options, *entries);
  } else if (is_table) {
    read_column_entries(file, {sniff_shape(file, options).separator}, options, *entries);
  } else if (format == WordFormat::Hunspell || format == WordFormat::HunspellAffixes) {
    read_hunspell_entries(file, format == WordFormat::HunspellAffixes, *entries);
  } else {
    const TableShape shape = sniff_shape(file, options);
    format =
        format.value_or(shape.frequency_list_column ? WordFormat::Frequencies : WordFormat::Lines);
    if (format == WordFormat::Frequencies)
      read_column_entries(file, shape, options, *entries);
    else
      read_plain_entries(file, options, *entries);
  }
  return entries;
}

// A line that starts with "#," is not a comment, but the header of a numbered table.
bool next_entry_line(text::Lines& lines, std::string_view comments, NoteTally* commented_rows) {
  while (lines.next([](std::string_view start) { return start.size() > longest_list_line; })) {
    if (lines.text().size() > longest_list_line)
      lines.fail("the line is longer than the limit of 1 MiB: put one word on each line");
    if (lines.number() > most_list_lines)
      lines.fail(fmt::format("there are more lines than the limit of {}", most_list_lines));
    const std::string_view line = text::trim(lines.text());
    if (!line.empty() &&
        (comments.find(line.front()) == comments.npos || !input::starts_with_mark(line, comments) ||
         line.find_first_of(",;\t") == 1))
      return true;
    if (commented_rows != nullptr && input::guess_separator(line) != '\0')
      commented_rows->add(lines.number(), line);
  }
  return false;
}

void require_utf8(const text::Lines& lines, std::string_view part) {
  if (const std::size_t valid = text::valid_utf8_length(part); valid < part.size())
    lines.fail(lines.place(part.substr(valid)),
               "this is not UTF-8: give " + lines.option("encoding") +
                   ", with a name such as CP1252, CP949, CP932 or CP1251");
}

std::vector<std::string> preview_of(text::Lines& lines, std::string_view comments) {
  std::vector<std::string> preview;
  while (preview.size() < preview_lines && next_entry_line(lines, comments))
    preview.emplace_back(text::trim(lines.text()));
  lines.rewind();
  return preview;
}

void read_plain_entries(text::Lines& lines, const WordOptions& options, WordEntries& entries) {
  const std::string comments = options.comments();
  static constexpr text::ByteSet markup(
      [](char byte) { return std::string_view("#\",;\t").find(byte) != std::string_view::npos; });
  input::TableRow row;
  NoteTally with_separators, annotated, marked;
  std::size_t padded = 0; // The number of lines that are one word and empty cells.
  // If a line has a separator both inside and at its edge, those at the edges are not empty cells.
  bool is_comma_ended = false;
  lines.rewind_and_release();
  for (bool first = true; next_entry_line(lines, comments);) {
    require_utf8(lines, lines.text());
    std::string_view entry = text::trim(lines.text());
    bool is_padded = false;
    if (markup.occurs_in(entry) || options.layout.comments) {
      const std::string_view cells = input::without_comment(entry, comments);
      entry = without_empty_cells(cells);
      if (const char separator = input::guess_separator(entry); separator != '\0') {
        if (separator == '\t' || entry.size() > WordEntries::most_entry_bytes)
          refuse_table(lines, lines.place(), text::quote(entry));
        with_separators.add(lines.number(), entry);
        is_comma_ended |= cells.size() > entry.size();
      } else if (is_padded = cells.size() > entry.size(); is_quoted_cell(entry)) {
        row.split(lines, entry, '\0');
        entry = text::trim(row.cell(0));
      }
    }
    if (entry.empty() ||
        (std::exchange(first, false) && skip_lone_header(lines, entry, options.layout.header)))
      continue;
    padded += is_padded ? 1 : 0;
    if (const std::string_view bare = without_marks(entry); bare.size() < entry.size())
      marked.add(lines.number(), std::exchange(entry, bare));
    entries.add(lines, entry);
    if (entries.size() <= preview_lines && has_annotation(entry))
      annotated.add(lines.number(), entry);
  }
  if (const std::size_t rows = with_separators.count();
      2 * rows > entries.size() || (rows > 0 && !is_comma_ended && rows + padded == entries.size()))
    refuse_table(lines, with_separators.first_place(), with_separators.example());
  marked.note(lines, "read", "word", "without a bullet or a footnote mark");
  if (2 * annotated.count() > std::min<std::size_t>(entries.size(), preview_lines))
    lines.note(annotated.first_place(),
               fmt::format("read each line as one entry, so all the letters of {} count; remove "
                           "any markers or remarks",
                           annotated.example()));
}

} // namespace whowins::words
