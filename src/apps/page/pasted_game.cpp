#include "apps/page/pasted_game.hpp"

#include "input/table/table.hpp"

namespace whowins::page {
namespace {

/// A name may hold a space, so spaces separate only where nothing stronger does.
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

void play_or_skip_start(Position& position, std::string_view move) try {
  position.play(move);
} catch (const InputError&) {
  if (!position.history().empty() || !names_token(position, move))
    throw;
}

void play_line(Position& position, std::string_view line) try {
  play_or_skip_start(position, line);
} catch (const InputError& whole) {
  const std::vector<std::string> parts = parts_of(line);
  for (const std::string& part : parts) {
    const std::size_t made = position.history().size();
    try {
      play_or_skip_start(position, part);
    } catch (const InputError& fault) {
      throw &part == parts.data() && parts.size() == 2 ? whole : fault;
    }
    // In a battle, one number is short for a turn. It must not be taken from an illegal pair.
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
