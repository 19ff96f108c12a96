#include "apps/cli/output.hpp"
#include "apps/cli/render.hpp"
#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <cmath>

namespace whowins::cli {
namespace {

/// The adjacency list of the unused edges, with a star at the token. A large graph is left out,
/// since it would only scroll past.
std::string graph_text(const GraphPicture& graph) {
  constexpr std::size_t max_rows = 30;
  if (graph.nodes.size() > max_rows || !graph.caption.empty())
    return {};
  std::vector<std::vector<Vertex>> targets(graph.nodes.size());
  for (const auto& link : graph.links) {
    if (link.used)
      continue;
    targets[link.from].push_back(link.to);
    if (!graph.directed && link.from != link.to)
      targets[link.to].push_back(link.from);
  }
  std::string out;
  for (std::size_t index = 0; index < targets.size(); ++index) {
    const auto& node = graph.nodes[index];
    if (targets[index].empty() && !node.token)
      continue;
    std::ranges::sort(targets[index]);
    std::string row = (node.token ? "* " : "  ") + node.label + " ->";
    for (const Vertex target : targets[index])
      row += ' ' + graph.nodes[target].label;
    out += toned(text::printable(row), node.token ? Tone::Bold : Tone::Plain) + '\n';
  }
  return out;
}

/// The remaining piece of a z-cut board, with a line where the pending cut divides it.
std::string board_text(const BoardPicture& board) {
  std::vector coins(board.rows, std::vector<unsigned>(board.columns));
  std::size_t width = 1;
  for (const auto [x, y, count] : board.cells) {
    coins[y][x] = count;
    width = std::max(width, std::to_string(count).size());
  }
  const auto [left, bottom, right, top] = board.piece;
  std::string out;
  for (auto y = static_cast<unsigned>(std::ceil(top)); y-- > static_cast<unsigned>(bottom);) {
    std::string row = " ";
    for (auto x = static_cast<unsigned>(left); x < right; ++x) {
      if (board.pending == "ver" && 2 * x == left + right)
        row += " |";
      const unsigned count = coins[y][x];
      row += fmt::format(" {:>{}}",
                         count == 0                  ? "."
                         : board.fields_per_cell > 1 ? std::to_string(count)
                                                     : "o",
                         width);
    }
    out += row + '\n';
    if (board.pending == "hor" && 2 * y == bottom + top)
      out += "  " + std::string(row.size() - 2, '-') + '\n';
  }
  return board.caption.empty() ? out : out + board.caption + '\n';
}

} // namespace

std::string as_text(const Picture& picture) {
  if (const auto* board = std::get_if<BoardPicture>(&picture))
    return board_text(*board);
  return graph_text(std::get<GraphPicture>(picture));
}

} // namespace whowins::cli
