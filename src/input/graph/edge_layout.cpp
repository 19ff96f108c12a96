#include "input/graph/edge_layout.hpp"

#include <map>
#include <set>

namespace whowins::graph {
namespace {

constexpr std::size_t rows_to_sniff = 1000;
constexpr std::size_t most_titles = 50;

std::vector<std::string> words_of(const text::Lines& input, std::string_view line, char separator) {
  input::TableRow row;
  row.split(input, line, separator, false);
  std::erase(row.cells, "");
  return row.cells;
}

/// Whether '|' is the separator. Most lines must have bars, all equally many, and at least one must
/// not read as two names with a space between them: "a|b" or "a| b", but not "gi|7 gi|8".
bool is_separated_by_bars(const text::Lines& input, std::span<const std::string> lines) {
  std::map<std::ptrdiff_t, std::size_t> lines_by_bars;
  bool needs_bar = false;
  for (const std::string& line : lines)
    if (input::guess_separator(line, "\t;,|") == '|') {
      ++lines_by_bars[std::ranges::count(line, '|')];
      needs_bar |=
          words_of(input, line, ' ').size() != 2 ||
          (words_of(input, line, ' ')[0].ends_with('|') && std::ranges::count(line, '|') == 1);
    }
  return needs_bar && lines_by_bars.size() == 1 && 2 * lines_by_bars.begin()->second > lines.size();
}

/// Whether the line has a comma that seems to separate two names. A comma before a space, as in
/// "Paris, France", or between two digits does not count.
bool has_comma_between_names(std::string_view line) {
  return input::find_unquoted(line, [line](std::size_t at) {
           return line[at] == ',' && at > 0 && at + 1 < line.size() && line[at + 1] != ' ' &&
                  !(text::is_digit(line[at - 1]) && text::is_digit(line[at + 1]));
         }) != line.npos;
}

char sniff_separator(text::Lines& input, std::string_view comments) {
  std::vector<std::string> lines;
  std::size_t arrows = 0;
  for (input.rewind(); lines.size() + arrows < rows_to_sniff && input.next();) {
    const std::string_view line = text::trim(input::without_comment(input.text(), comments));
    // In a row from networkx, the character before the attributes is the separator.
    if (const std::string_view names = without_attributes(line); names.size() < line.size())
      return names.ends_with(", ") ? ',' : names.back();
    if (const char own = input::guess_separator(line); lines.empty() && own != '\0' &&
                                                       is_usual_header(input, line) &&
                                                       line.find(",\t") == line.npos)
      return own;
    if (has_arrow(line) && line.find('|') == line.npos)
      ++arrows;
    else if (!line.empty() && !is_table_decoration(line))
      lines.push_back(text::replaced(line.substr(0, line.find_last_not_of(' ') + 1), ",\t", ","));
  }
  if (arrows <= lines.size() && is_separated_by_bars(input, lines))
    return '|';
  const char best = input::commonest_separator(lines, "\t;,");

  // A row without `best` is normally one vertex, such as "San Jose". But if such rows are the
  // majority, or look like further edges, the file mixes its separators.
  std::size_t rows_with_best = 0;
  std::size_t rows_without_best = arrows;
  bool has_cells_with_spaces = false;
  bool has_other_edges = false;
  bool all_end_in_another_separator = true;
  bool all_are_ambiguous = best == ';';
  std::set<std::string> names;
  for (const std::string& line : lines) {
    const std::vector<std::string> words = words_of(input, line, input::any_separator);
    const std::size_t cells = words_of(input, line, best).size();
    if (cells > 1) {
      ++rows_with_best;
      has_cells_with_spaces |= words.size() > cells;
      all_end_in_another_separator &=
          line.back() != best && (line.back() == ';' || line.back() == ',');
      all_are_ambiguous &= has_comma_between_names(line);
      names.insert(words.begin(), words.end());
    } else if (words.size() > 1 && (line.find(best) == line.npos || line.ends_with(';'))) {
      ++rows_without_best;
      has_other_edges |=
          rows_with_best > 0 && (best == '\t' || input::natural(words[0]) ||
                                 names.contains(words[0]) || names.contains(words[1]));
    }
  }
  if (rows_with_best == 0 || rows_with_best < rows_without_best ||
      ((has_other_edges || all_end_in_another_separator) && !has_cells_with_spaces))
    return input::any_separator;
  if (all_are_ambiguous)
    input.fail({}, "the separator could be a comma or a semicolon: choose one with " +
                       input.option("separator"));
  return best;
}

struct SampleRow : EdgeRow {
  std::string text;
  std::size_t indent = 0;
  std::vector<std::string> names; ///< The cells that are not empty.

  std::span<const std::string> ends() const {
    return std::span(names).first(std::min<std::size_t>(names.size(), 2));
  }
  bool is_edge() const { return names.size() >= 2; }
  /// The separator that this row uses: '>' for an arrow, and '\0' for spaces or none.
  char separator() const { return directed ? '>' : input::guess_separator(text); }
  std::ptrdiff_t numeric_ends() const {
    return std::ranges::count_if(ends(), [](const auto& end) { return natural(end).has_value(); });
  }
};

using SampleRows = std::span<const SampleRow>;

std::vector<SampleRow> sample_rows(text::Lines& input, const input::Layout& layout) {
  std::vector<SampleRow> rows;
  input.rewind();
  for (SampleRow row; rows.size() < rows_to_sniff && input.next();) {
    row.read(input, layout.separator, layout.comments);
    row.text = text::trim(input::without_comment(input.text(), layout.comments));
    row.indent = input.text().find_first_not_of(' ');
    row.names = row.cells;
    std::erase(row.names, "");
    if (!row.cells.empty())
      rows.push_back(row);
  }
  return rows;
}

/// The most common value of a property among the rows that are edges, or `best` if there are none.
/// A tie goes to the later rows, since titles come first.
template <class Value, class Property>
Value most_common(SampleRows rows, Value best, Property property) {
  std::map<Value, std::size_t> votes;
  for (const SampleRow& row : rows)
    if (const Value value = std::invoke(property, row);
        row.is_edge() && ++votes[value] >= votes[best])
      best = value;
  return best;
}

bool is_numeric(SampleRows rows) {
  return most_common(rows, false, [](auto& row) { return row.numeric_ends() == 2; });
}

/// Whether `name` is a vertex in a row below. Copies of `row` do not count, as a header may repeat.
bool recurs(const std::string& name, const SampleRow& row, SampleRows below) {
  return std::ranges::any_of(below, [&](const SampleRow& other) {
    return other.cells != row.cells && std::ranges::count(other.ends(), name) > 0;
  });
}

/// Whether each row starts with a row number. The numbers need not be consecutive, since the table
/// may have been sorted or filtered.
bool are_numbered(SampleRows rows) {
  return !rows.empty() &&
         std::ranges::all_of(rows, [](auto& row) { return !!natural(row.cell(0)); });
}

/// Whether the row is a header with no cell above the row numbers, as R and pandas may write it. R
/// then quotes the row numbers, and pandas indents the header.
bool lacks_first_heading(const SampleRow& row, SampleRows below) {
  const auto is_wider = [&row](auto& each) { return each.cells.size() == row.cells.size() + 1; };
  if (!row.is_edge() || !are_numbered(below) || !std::ranges::all_of(below, is_wider))
    return false;
  const SampleRow& first = below.front();
  return first.text.starts_with('"') || row.indent > first.indent ||
         std::ranges::count_if(first.cells, input::is_number) == 1;
}

bool is_header(const SampleRow& row, SampleRows below) {
  if (row.has_attributes)
    return false;
  // "node1 node2" above "node3 node4" is an edge, and so is "u v" above "v w".
  const auto is_vertex = [&](std::size_t column) {
    const std::string& name = row.cells[column];
    return recurs(name, row, below) ||
           (name.ends_with('2') && recurs(name.substr(0, name.size() - 1) + '3', row, below));
  };
  if (const auto ends = usual_ends(row.cells); ends && std::ranges::none_of(*ends, is_vertex)) {
    // With no edge below it, "u v" is taken for the graph's only edge.
    if (std::ranges::none_of(below, &SampleRow::is_edge))
      return row.separator() != '\0' && row.cells[(*ends)[0]] != "u";
    // A title such as "Roads from town to town" has more words than the data has columns.
    return std::ranges::any_of(below, [&](const SampleRow& other) {
      return other.cells.size() > std::ranges::max(*ends) && other.cells != row.cells;
    });
  }
  // Whatever the other headings are, a missing one shows a column of row numbers.
  if (lacks_first_heading(row, below))
    return row.text.starts_with('"') && below.size() > 1;
  if (row.cells.size() > 2 && row.cells[0].empty())
    return are_numbered(below) && below[0].cells.size() == row.cells.size();
  // pandas numbers the columns that have no name.
  return row.cell(0) == "0" && row.cell(1) == "1" &&
         std::ranges::any_of(below, &SampleRow::is_edge) &&
         std::ranges::none_of(below, &SampleRow::numeric_ends);
}

bool is_title_word(const std::string& cell) {
  static constexpr std::array words{"digraph", "edge", "edges", "example", "graph", "network"};
  return cell.ends_with(':') || std::ranges::count(words, text::ascii_lower(cell)) > 0;
}

/// A title is unlike the rows below it, and is not made of their vertices.
bool is_title(const SampleRow& row, SampleRows below) {
  if (row.has_attributes || std::ranges::none_of(below, &SampleRow::is_edge))
    return false;
  if (row.numeric_ends() == 2) // Two numbers above rows of names may be the counts "n m".
    return below.size() > 1 && std::ranges::none_of(below, &SampleRow::numeric_ends) &&
           natural(row.names[1]) == below.size();
  const auto is_known = [&](const std::string& name) { return recurs(name, row, below); };
  const auto known = std::ranges::count_if(row.ends(), is_known);
  if (!row.is_edge() || known == 2)
    return known == 0;
  const std::size_t width = row.names.size();
  const std::size_t usual_width =
      most_common(below, width, [](auto& each) { return each.names.size(); });
  // A row that has a known vertex is data, unless it is long enough to be a sentence.
  if (known > 0 && !is_title_word(row.names[0]))
    return width > std::max<std::size_t>(usual_width, 3) && !input::is_number(row.names[2]) &&
           !std::all_of(row.names.begin() + 1, row.names.end(), is_known);
  // A row that is wider than the rest is a title, unless it is only an edge with a weight.
  if (width > usual_width && (width > 3 || !input::is_number(row.names.back())))
    return true;
  // A known name that is no number marks an edge, and so does an arrow with a number among numbers.
  if (known > row.numeric_ends() || (row.directed && row.numeric_ends() > 0 && is_numeric(below)))
    return false;
  // What is left is a title if it has another separator than the rest, is words above numbers, or
  // has a word such as "graph".
  return row.separator() != most_common(below, row.separator(), &SampleRow::separator) ||
         (!row.directed && ((is_numeric(below) && row.numeric_ends() == 0) ||
                            std::ranges::any_of(row.ends(), is_title_word)));
}

/// The first two columns that most rows fill. A table without a header may have empty columns.
EndColumns filled_columns(SampleRows data) {
  const auto first_filled = [data](std::size_t first) {
    return most_common(data, first, [first](const SampleRow& row) {
      std::size_t column = first;
      while (column < row.cells.size() && row.cells[column].empty())
        ++column;
      return column;
    });
  };
  return {first_filled(0), first_filled(first_filled(0) + 1)};
}

/// Whether just one end of each edge is written with ".0". One missing value makes pandas write a
/// whole column of integers that way.
bool has_one_float_column(SampleRows data, EndColumns ends) {
  return std::ranges::all_of(data, [ends](const SampleRow& row) {
    const std::string_view from = row.cell(ends[0]);
    const std::string_view to = row.cell(ends[1]);
    return from.empty() || to.empty() ||
           (natural(from) && natural(to) && from.ends_with(".0") != to.ends_with(".0"));
  });
}

/// Fails if the rows look like an adjacency matrix, counts on two lines, or several graphs.
void refuse_other_shapes(const text::Lines& input, SampleRows rows) {
  if (rows.size() > 3 && rows[0].cell(0).empty() &&
      std::ranges::equal(rows[0].cells, rows, {}, {}, [](auto& row) { return row.cell(0); }))
    input.fail({rows[0].line}, "this is an adjacency matrix: save the graph as a list of edges");
  if (rows.size() > 2 && !rows[0].is_edge() && !rows[1].is_edge() && rows[2].is_edge() &&
      rows[0].numeric_ends() == 1 &&
      natural(rows[1].names[0]) >= std::min(rows.size(), rows_to_sniff) - 2 &&
      (rows.size() == rows_to_sniff || natural(rows[1].names[0]) == rows.size() - 2))
    input.fail({rows[0].line}, "these two lines look like counts: join them as 'n m', or give " +
                                   input.option("header", "no") + " if they are vertices");
  for (int titles = 0; const SampleRow& row : is_numeric(rows) ? rows : SampleRows())
    if (text::ascii_lower(row.cell(0)) == "graph" && natural(row.cell(1)) && ++titles > 1)
      input.fail({row.line}, "a second graph starts here, but an edge list may hold only one; if "
                             "this is an edge, give " +
                                 input.option("header", "no"));
}

} // namespace

EdgeLayout sniff_edges(text::Lines& input, const ReadOptions& options) {
  const input::GivenLayout& given = options.layout;
  EdgeLayout layout;
  layout.comments = given.comments.value_or(std::string(usual_comments));
  layout.separator = given.separator ? *given.separator : sniff_separator(input, layout.comments);
  const std::vector<SampleRow> rows = sample_rows(input, layout);
  if (!given.header)
    refuse_other_shapes(input, rows);
  const auto is_early_title = [&rows](const SampleRow& row, SampleRows below) {
    return rows.size() - below.size() <= most_titles && is_title(row, below);
  };
  const SampleRows data =
      input::sniff_top<SampleRow>(rows, given, options.columns, is_header, is_early_title, layout);
  if (data.empty())
    return layout;

  const bool has_header = !layout.header.cells.empty();
  const SampleRow& top = *(data.data() - (has_header ? 1 : 0));
  input::TableRow headings = top;
  if (has_header && lacks_first_heading(top, data))
    headings.cells.emplace(headings.cells.begin());
  const EndColumns likely = has_header
                                ? (headings.cell(0).empty() ? EndColumns{1, 2} : EndColumns{0, 1})
                            : layout.separator == '\t' ? EndColumns{0, 1}
                                                       : filled_columns(data);
  layout.columns = EdgeColumns::of(input, headings, has_header, options, likely);
  const auto [from, to] = layout.columns.ends;
  if (has_header)
    layout.column_names =
        text::printable(std::string(headings.cell(from)).append(" and ").append(headings.cell(to)));
  layout.width = has_header
                     ? headings.cells.size()
                     : most_common(data, layout.width, [](auto& row) { return row.cells.size(); });
  layout.spaced_names = std::ranges::any_of(data, [](const SampleRow& row) {
    return row.is_edge() && (row.names[0] + row.names[1]).find(' ') != std::string::npos;
  });
  layout.drops_decimals = has_one_float_column(data, layout.columns.ends);

  const auto is_known = [&](const std::string& name) { return recurs(name, data.front(), data); };
  if (const SampleRow& first = data.front();
      !given.header && data.size() > 2 && first.numeric_ends() < 2 && !first.directed &&
      !first.has_attributes && (!has_header || is_numeric(data)) &&
      std::ranges::none_of(first.ends(), is_known))
    input.note({first.line}, "read this line as data, though its names do not appear below; if "
                             "it is a title or a header, put # before it");
  return layout;
}

} // namespace whowins::graph
