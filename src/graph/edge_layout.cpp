#include "graph/edge_layout.hpp"

#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>
#include <utility>

namespace whowins::graph {
namespace {

constexpr std::size_t rows_to_survey = 1000;
constexpr std::size_t most_titles = 50;
constexpr std::array weight_headings{"weight", "cost", "distance", "length", "capacity"};

struct SampleRow : EdgeRow {
  std::string text;
  std::size_t indent = 0;
  std::vector<std::string> filled; ///< The cells that are not empty.

  std::span<const std::string> ends() const {
    return std::span(filled).first(std::min<std::size_t>(filled.size(), 2));
  }
  bool is_edge() const { return filled.size() >= 2; }
  /// The first column from `column` on that is not empty.
  std::size_t next_filled(std::size_t column) const {
    while (column < cells.size() && cells[column].empty())
      ++column;
    return column;
  }
  std::ptrdiff_t numeric_ends() const {
    return std::ranges::count_if(ends(), [](const auto& end) { return natural(end).has_value(); });
  }
};

using Sample = std::span<const SampleRow>;

std::vector<SampleRow> sample_rows(Input& input, char separator) {
  std::vector<SampleRow> rows;
  input.rewind();
  for (SampleRow row; rows.size() < rows_to_survey && input.next();) {
    row.read(input, separator);
    row.text = content_of(input.text());
    row.indent = input.text().find_first_not_of(' ');
    row.filled = row.cells;
    std::erase(row.filled, "");
    if (!row.cells.empty())
      rows.push_back(row);
  }
  return rows;
}

/// The commonest value among edges. A tie goes to the later rows, since titles come first.
template <class Value, class Property>
Value prevailing(Sample rows, Value best, Property property) {
  std::map<Value, std::size_t> votes;
  for (const SampleRow& row : rows)
    if (const Value value = property(row); row.is_edge() && ++votes[value] >= votes[best])
      best = value;
  return best;
}

bool is_numeric(Sample rows) {
  return prevailing(rows, false, [](auto& row) { return row.numeric_ends() == 2; });
}

/// "Source_ID" and "from node" become "source" and "from".
std::string bare_heading(std::string_view cell) {
  std::string word = text::ascii_lower(cell);
  std::erase_if(word, [](char c) { return c == ' ' || c == '_' || c == '-' || c == ':'; });
  for (const std::string_view suffix : {"id", "name", "node", "vertex"})
    if (word.size() > suffix.size() && word.ends_with(suffix))
      word.resize(word.size() - suffix.size());
  return word;
}

/// Whether a later row has `name` for a vertex. A header may be repeated, so copies do not count.
bool recurs(const std::string& name, const SampleRow& row, Sample below) {
  return std::ranges::any_of(below, [&](const SampleRow& other) {
    return other.cells != row.cells && std::ranges::count(other.ends(), name) > 0;
  });
}

/// A column's name is believed if it is a usual one. Of the others, the first is the third column.
void read_other_headings(std::span<const std::string> words, EdgeLayout& layout) {
  static constexpr std::array labels{"", "id", "key", "label", "timeset", "type", "color", "name"};
  using enum ReadOptions::ThirdColumn;
  layout.stated_third = Weight;
  for (std::size_t column = words.size(); column-- > 0;) {
    const std::string& word = words[column];
    if (word == "type" || word == "directed")
      layout.type_column = column;
    if (column == layout.from_column || column == layout.to_column || word == "directed" ||
        std::ranges::count(labels, word) > 0 || layout.stated_third == Count)
      continue;
    layout.third_column = column;
    if (word == "count" || word == "multiplicity" || word == "copies")
      layout.stated_third = Count;
    else if (std::ranges::count(weight_headings, word) == 0)
      layout.stated_third.reset();
  }
}

/// The numbers of a table that has been sorted or filtered need not count up.
bool are_numbered(Sample rows) {
  return !rows.empty() &&
         std::ranges::all_of(rows, [](auto& row) { return !!natural(row.cell(0)); });
}

/// R and pandas may write no heading at all above their row numbers. R then quotes these, and
/// pandas indents the header.
bool lacks_first_heading(const SampleRow& row, Sample below) {
  const auto is_wider = [&row](auto& each) { return each.cells.size() == row.cells.size() + 1; };
  if (!are_numbered(below) || !std::ranges::all_of(below, is_wider))
    return false;
  const SampleRow& first = below.front();
  return first.text.starts_with('"') || row.indent > first.indent ||
         std::ranges::count_if(first.cells, text::is_number) == 1;
}

/// If `row` names the columns, records them.
bool take_header(const SampleRow& row, Sample below, EdgeLayout& layout) {
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 14> headings{
      {{"source", "target"},
       {"source", "destination"},
       {"source", "dest"},
       {"src", "dst"},
       {"src", "dest"},
       {"from", "to"},
       {"origin", "destination"},
       {"tail", "head"},
       {"start", "end"},
       {"parent", "child"},
       {"u", "v"},
       {"node1", "node2"},
       {"nodea", "nodeb"},
       {"vertex1", "vertex2"}}};
  const std::size_t unnamed = row.is_edge() && lacks_first_heading(row, below) ? 1 : 0;
  std::vector<std::string> words(unnamed);
  std::ranges::transform(row.cells, std::back_inserter(words), bare_heading);
  const auto take = [&](std::size_t from, std::size_t to) {
    layout = {row.line + 1, row.cells, layout.separator, false, from, to, words.size()};
    read_other_headings(words, layout);
    if (std::ranges::any_of(below, [&](auto& each) { return each.cells.size() > words.size(); }))
      layout.stated_third.reset();
    return true;
  };
  const auto column = [&words](std::string_view word) {
    return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
  };
  // "node1 node2" above "node3 node4" is an edge, and so is "u v" above "v w".
  const auto is_vertex = [&](std::string name) {
    if (recurs(name, row, below))
      return true;
    return std::exchange(name.back(), '3') == '2' && recurs(name, row, below);
  };
  for (const auto& [from_word, to_word] : headings) {
    const std::size_t from = column(from_word);
    const std::size_t to = column(to_word);
    if (std::max(from, to) == words.size() || is_vertex(row.cells[from - unnamed]) ||
        is_vertex(row.cells[to - unnamed]))
      continue;
    // A title such as "Roads from town to town" has more words than the data has columns.
    const bool only_header = std::ranges::none_of(below, &SampleRow::is_edge) &&
                             row.separator != ' ' && from_word != "u";
    if (!only_header && std::ranges::none_of(below, [&](const SampleRow& other) {
          return other.cells.size() > std::max(from, to) && other.cells != row.cells;
        }))
      continue;
    return take(from, to);
  }
  // Whatever the other headings are, a missing one shows a column of row numbers.
  const bool heads_numbers = words.size() > 2 && words[0].empty() &&
                             std::ranges::count(weight_headings, words[2]) == 0 &&
                             below.size() > unnamed && below[0].cells.size() == words.size();
  return heads_numbers && are_numbered(below) && (unnamed == 0 || row.text.starts_with('"')) &&
         take(1, 2);
}

bool is_title_word(const std::string& cell) {
  static constexpr std::array words{"digraph", "edge", "edges", "example", "graph", "network"};
  return cell.ends_with(':') || std::ranges::count(words, text::ascii_lower(cell)) > 0;
}

/// A title is unlike the rows below it, and is not made of their vertices.
bool is_title(const SampleRow& row, Sample below, char separator) {
  if (std::ranges::none_of(below, &SampleRow::is_edge))
    return false;
  if (row.numeric_ends() == 2) // Above names, this is "n m" or pandas's default header.
    return below.size() > 1 && std::ranges::none_of(below, &SampleRow::numeric_ends) &&
           (natural(row.filled[1]) == below.size() || row.text.starts_with("0,1"));
  const auto is_known = [&](const std::string& name) { return recurs(name, row, below); };
  const auto known = std::ranges::count_if(row.ends(), is_known);
  if (known == std::ssize(row.ends()) ||
      (row.directed && (known > 0 || (row.numeric_ends() > 0 && is_numeric(below)))))
    return false;
  if (!row.is_edge())
    return true;
  if (row.filled.size() > 2 && std::all_of(row.filled.begin() + 1, row.filled.end(), is_known))
    return false; // A row of an adjacency list, which must be refused rather than skipped.

  const std::size_t width = row.filled.size();
  if (known > 0 && width > 2 && !is_title_word(row.filled[0]) &&
      (width == 3 || text::is_number(row.filled[2])))
    return false; // An edge with more to say than those below.
  const auto usual_width = prevailing(below, width, [](auto& each) { return each.filled.size(); });
  if (width > std::max<std::size_t>(usual_width, 3) ||
      (width > usual_width && !natural(row.cells.back())))
    return true;
  if (known > row.numeric_ends() || (known > 0 && !is_title_word(row.ends().front())))
    return false;

  const bool arrows_below = prevailing(below, false, [](auto& each) { return !!each.directed; });
  return row.separator != separator || row.directed.has_value() != arrows_below ||
         (!row.directed && ((is_numeric(below) && row.numeric_ends() == 0) ||
                            std::ranges::any_of(row.ends(), is_title_word)));
}

/// A table without a header may still have empty columns.
void find_columns(Sample data, EdgeLayout& layout) {
  const auto usual_filled = [data](std::size_t column) {
    return prevailing(data, column, [column](auto& row) { return row.next_filled(column); });
  };
  layout.from_column = usual_filled(0);
  layout.to_column = usual_filled(layout.from_column + 1);
  layout.third_column = layout.to_column + 1;
}

/// One missing value makes pandas write a whole column of numbers as 1.0, 2.0 and so on.
bool has_one_float_column(Sample data, const EdgeLayout& layout) {
  return std::ranges::all_of(data, [&layout](const SampleRow& row) {
    const std::string_view from = row.cell(layout.from_column);
    const std::string_view to = row.cell(layout.to_column);
    return from.empty() || to.empty() ||
           (natural(from) && natural(to) && from.ends_with(".0") != to.ends_with(".0"));
  });
}

/// As in "a|b" and "a | b", but not in "gi|7 gi|8", in "a b | remark" or in networkx's "a| b {}".
bool shows_bars_between_cells(const std::string& line) {
  if (text::guess_separator(line, " |") == '|')
    return true;
  return text::trim(std::string_view(line).substr(0, line.find('|'))).find(' ') ==
             std::string::npos &&
         text::replaced(line + ' ', "| ", "").find('|') == std::string::npos &&
         !line.ends_with('}');
}

/// A bar may belong to a name, so most lines must have equally many and no other separator.
bool is_parted_by_bars(std::span<const std::string> lines) {
  std::map<std::ptrdiff_t, std::size_t> lines_by_bars;
  bool is_shown = false;
  for (const std::string& line : lines)
    if (text::guess_separator(line, "\t;,|") == '|') {
      ++lines_by_bars[std::ranges::count(line, '|')];
      is_shown |= shows_bars_between_cells(line);
    }
  return is_shown && lines_by_bars.size() == 1 && 2 * lines_by_bars.begin()->second > lines.size();
}

char usual_separator(Input& input) {
  std::vector<std::string> lines;
  for (input.rewind(); lines.size() < rows_to_survey && input.next();)
    if (const std::string_view content = content_of(input.text());
        !content.empty() && !is_table_decoration(content))
      lines.emplace_back(content);
  if (is_parted_by_bars(lines))
    return '|';
  const char separator =
      prevailing(sample_rows(input, ' '), ' ', [](auto& row) { return row.separator; });
  // Between commas, a name may hold a semicolon.
  return separator == ';' && text::commonest_separator(lines) == ',' ? ',' : separator;
}

void refuse_other_shapes(const Input& input, Sample rows) {
  if (rows.size() > 3 && rows[0].cell(0).empty() &&
      std::ranges::equal(rows[0].cells, rows, {}, {}, [](auto& row) { return row.cell(0); }))
    input.fail({rows[0].line}, "this is an adjacency matrix: save the graph as a list of edges");
  for (int titles = 0; const SampleRow& row : is_numeric(rows) ? rows : Sample())
    if (text::ascii_lower(row.cell(0)) == "graph" && natural(row.cell(1)) && ++titles > 1)
      input.fail({row.line}, "a second graph starts here, but an edge list may hold only one");
}

void note_if_stray(const Input& input, Sample data, bool under_header) {
  const SampleRow& first = data.front();
  const auto is_known = [&](const std::string& name) { return recurs(name, first, data); };
  if (data.size() > 2 && first.numeric_ends() < 2 && !first.directed && !first.has_attributes &&
      (!under_header || is_numeric(data)) && std::ranges::none_of(first.ends(), is_known))
    input.note({first.line}, "read this line as data, though its names do not come up below; "
                             "if it is a title or a header, put # before it");
}

} // namespace

EdgeLayout survey_edges(Input& input) {
  EdgeLayout layout;
  layout.separator = usual_separator(input);
  const std::vector<SampleRow> rows = sample_rows(input, layout.separator);

  refuse_other_shapes(input, rows);

  Sample data = rows;
  for (std::size_t titles = 0; titles < most_titles && !data.empty() && layout.header.empty() &&
                               !data.front().has_attributes;
       ++titles) {
    const Sample below = data.subspan(1);
    if (!take_header(data.front(), below, layout) &&
        !is_title(data.front(), below, layout.separator))
      break;
    data = below;
  }
  if (data.empty())
    return layout;

  layout.first_line = data.front().line;
  if (layout.separator == ' ') // Lone names such as "San Jose" may have outvoted the edges.
    layout.separator = data.front().separator;
  if (layout.header.empty() && layout.separator != '\t')
    find_columns(data, layout);
  const auto has_space = [](const std::string& name) {
    return name.find(' ') != std::string::npos;
  };
  layout.spaced_names = std::ranges::any_of(
      data, [&](const SampleRow& row) { return std::ranges::any_of(row.ends(), has_space); });
  layout.drops_decimals = has_one_float_column(data, layout);
  note_if_stray(input, data, !layout.header.empty());
  return layout;
}

} // namespace whowins::graph
