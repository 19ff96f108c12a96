#include "input/graph/edge_columns.hpp"

#include <fmt/core.h>

namespace whowins::graph {
namespace {

bool is_one_of(std::string_view word, std::string_view words) {
  for (; !words.empty(); input::take_separators(words, " "))
    if (input::take_cell(words, " ") == word)
      return true;
  return false;
}

/// "Source_ID", "source.id" and Cytoscape's "data.source" become "source".
std::string bare_heading(std::string_view cell) {
  std::string word = text::ascii_lower(cell.substr(cell.starts_with("data.") ? 5 : 0));
  std::erase_if(word,
                [](char c) { return std::string_view(" _-:.").find(c) != std::string::npos; });
  for (const std::string_view suffix : {"id", "name", "node", "vertex"})
    if (word.size() > suffix.size() && word.ends_with(suffix))
      word.resize(word.size() - suffix.size());
  return word;
}

std::optional<EdgeColumns::Sense> sense_of(std::string_view word) {
  using enum EdgeColumns::Sense;
  return is_one_of(word, "directed isdirected")               ? std::optional(Directed)
         : word == "undirected"                               ? Undirected
         : is_one_of(word, "arrows arrowsto arrowstoenabled") ? Arrows
         : word == "type"                                     ? std::optional(Type)
                                                              : std::nullopt;
}

/// Gephi writes the type of an edge in its user's language.
std::optional<bool> gephi_direction(std::string_view type) {
  constexpr std::string_view directed =
      "directed orienté orientée orientato orientado dirigido dirigida direcionado direcionada "
      "gerichtet ориентированное Ориентированное 有向";
  if (is_one_of(type, directed))
    return true;
  for (const std::string_view negation : {"un", "non", "no", "não", "не", "Не"})
    if (type.starts_with(negation) && is_one_of(text::trim(type.substr(negation.size())), directed))
      return false;
  return is_one_of(type, "无向 無向") ? std::optional(false) : std::nullopt;
}

} // namespace

std::optional<EndColumns> usual_ends(std::span<const std::string> headings) {
  std::vector<std::string> words;
  std::ranges::transform(headings, std::back_inserter(words), bare_heading);
  for (std::string_view pairs =
           "source target, source destination, source dest, src dst, src dest, from to, "
           "origin destination, tail head, start end, parent child, u v, node1 node2, nodea nodeb, "
           "vertex1 vertex2";
       !pairs.empty();) {
    EndColumns ends{};
    for (std::size_t& end : ends) {
      end = std::ranges::find(words, input::take_cell(pairs, " ,")) - words.begin();
      input::take_separators(pairs, " ,");
    }
    if (std::ranges::max(ends) < words.size())
      return ends;
  }
  return std::nullopt;
}

bool is_usual_header(const text::Lines& input, std::string_view line) {
  constexpr std::size_t longest_header = 50'000;
  if (line.size() > longest_header)
    return false;
  input::TableRow row;
  row.split(input, line, input::guess_separator(line), false);
  for (std::string& cell : row.cells)
    std::erase(cell, '"');
  return !text::starts_as_json(line) && usual_ends(row.cells);
}

EdgeColumns EdgeColumns::of(const text::Lines& input, const input::TableRow& top, bool is_header,
                            const ReadOptions& options, EndColumns likely) {
  using enum ReadOptions::ThirdColumn;
  const std::optional<EndColumns> usual =
      usual_ends(is_header ? top.cells : std::span<const std::string>());
  const bool named = usual || !options.columns.empty();
  EdgeColumns columns{usual.value_or(likely)};
  for (std::size_t end = 0; end < options.columns.size(); ++end)
    columns.ends[end] = input::find_column(input, top, "columns", options.columns[end]);
  if (columns.ends[0] == columns.ends[1])
    input.fail({top.line}, input.option("columns") + " names one column twice");
  columns.width = is_header ? top.cells.size() : named ? none : 0;
  columns.third = is_header ? top.cells.size() : std::ranges::max(columns.ends) + 1;
  columns.others = Weight;
  for (std::size_t column = is_header ? top.cells.size() : 0; column-- > 0;) {
    const std::string word = bare_heading(top.cells[column]);
    if (std::ranges::count(columns.ends, column) > 0 ||
        is_one_of(word, "id key label timeset color name") || word.empty())
      continue;
    if (const std::optional<Sense> sense = sense_of(word)) {
      if (columns.direction == none || columns.sense == Sense::Type)
        std::tie(columns.direction, columns.sense) = std::pair(column, *sense);
      continue;
    }
    if (!options.third_column &&
        (is_one_of(word, "n num number times quantity edges direction dir oneway twoway mutual "
                         "bidirectional reciprocal") ||
         word.starts_with("arrowsfrom")))
      input.fail({top.line},
                 fmt::format("the column {} may affect the game: give {} to ignore it, or count if "
                             "it counts parallel edges",
                             text::quote(top.cells[column]),
                             input.option("third-column", "weight")));
    if (columns.others == Count)
      continue;
    columns.third = column;
    if (is_one_of(word, "count multiplicity copies"))
      columns.others = Count;
    else if (!named && !is_one_of(word, "weight cost distance length capacity"))
      columns.others.reset();
  }
  return columns;
}

std::uint32_t EdgeColumns::multiplicity(const input::TableRow& row, const ReadOptions& options,
                                        Directedness& directedness, Origin at) const {
  if (direction != none) {
    const std::string value = text::ascii_lower(row.cell(direction));
    const bool is_yes = is_one_of(value, sense == Sense::Type ? "true" : "true yes t y 1 1.0 to");
    const bool is_no = is_one_of(value, sense == Sense::Type ? "false" : "false no f n 0 0.0") ||
                       (value.empty() && (sense == Sense::Arrows || sense == Sense::Undirected));
    if (const std::optional<bool> said = gephi_direction(value); said || is_yes || is_no)
      directedness.declare(said.value_or(is_yes != (sense == Sense::Undirected)), at);
    else if (!value.empty() && sense != Sense::Type &&
             options.third_column != ReadOptions::ThirdColumn::Weight)
      at.fail(fmt::format("{} does not say whether the edge is directed: write true or false, or "
                          "give {} to ignore it",
                          text::quote(row.cell(direction)),
                          at.input->option("third-column", "weight")));
  }
  const std::size_t extent = row.extent();
  if (row.cell(third).empty() && extent <= std::max(width, third))
    return 1;
  return copies_in(row.cell(third),
                   options.third_column || extent > width ? options.third_column : others, at);
}

} // namespace whowins::graph
