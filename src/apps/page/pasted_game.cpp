#include "apps/page/pasted_game.hpp"

#include "input/table/table.hpp"

namespace whowins::page {
namespace {

/// Splits a line at commas, semicolons, tabs and arrows. A name may contain a space, so spaces are
/// separators only in a line that has none of those.
std::vector<std::string> parts_of(std::string_view line) {
  std::string plain(line);
  for (const std::string_view mark : {"、", "→", "->", ";", "\t"})
    plain = text::replaced(plain, mark, ",");
  const std::string_view separators = plain.find(',') != plain.npos ? "," : " ";
  std::vector<std::string> parts;
  for (std::string_view rest = plain; input::take_separators(rest, separators), !rest.empty();)
    if (const auto part = text::trim(input::take_cell(rest, separators)); !part.empty())
      parts.emplace_back(part);
  return parts;
}

bool names_token(const Position& position, std::string_view name) {
  const Picture picture = position.picture();
  const auto* const graph = std::get_if<GraphPicture>(&picture);
  return graph != nullptr && std::ranges::any_of(graph->nodes, [name](const auto& node) {
           return node.token && node.label == name;
         });
}

/// Plays the move. Before the first move, the name of the token's vertex is skipped if it is not
/// itself a legal move.
void play_or_skip_start(Position& position, std::string_view move) try {
  position.play(move);
} catch (const InputError&) {
  if (!position.history().empty() || !names_token(position, move))
    throw;
}

/// Plays the line as one move or, failing that, as a list of moves.
void play_line(Position& position, std::string_view line) try {
  play_or_skip_start(position, line);
} catch (const InputError& whole) {
  const std::vector<std::string> parts = parts_of(line);
  for (const std::string& part : parts) {
    const std::size_t made = position.history().size();
    try {
      play_or_skip_start(position, part);
    } catch (const InputError& fault) {
      // Two parts whose first is illegal were probably meant as one move.
      throw &part == parts.data() && parts.size() == 2 ? whole : fault;
    }
    // In Dance Battle, a turn is a pair of numbers but may be abbreviated to one. Do not mistake
    // the halves of an illegal pair for abbreviated turns.
    if (position.history().size() > made &&
        parts_of(position.history().back()).size() > parts_of(part).size())
      throw whole;
  }
}

} // namespace

void play_pasted(Position& position, std::string_view pasted) {
  text::Lines lines(text::Source::from_string("the game so far", std::string(pasted)));
  while (lines.next()) {
    try {
      if (const std::string_view line = text::trim(lines.text()); !line.empty())
        play_line(position, line);
    } catch (const InputError& fault) {
      lines.fail(fault.cause());
    }
  }
}

} // namespace whowins::page
