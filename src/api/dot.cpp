#include "api/dot.hpp"

#include "base/text/strings.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>
#include <numbers>

namespace whowins::detail {
namespace {

constexpr std::string_view ink = "#23303d";
constexpr std::string_view faint = "#c3cad2";
constexpr std::string_view accent = "#6b46c1";
constexpr std::string_view gold = "#f6c453";

/// Escapes text for a quoted DOT string, in which Graphviz interprets backslashes and entities.
std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : text::printable(text)) {
    if (c == '"' || c == '\\')
      out += '\\';
    out += c == '&' ? std::string("&amp;") : std::string(1, c);
  }
  return out;
}

std::string heading(std::string_view kind, std::string_view layout, std::string_view title,
                    std::string_view caption, std::string_view legend) {
  return fmt::format(
      "{0} position {{\n"
      "  graph [layout={1}, label=\"\\n{2}\\n{3}\\n{5}\", fontname=Helvetica, fontcolor=\"{4}\", "
      "fontsize=12, pad=0.3, outputorder=edgesfirst];\n"
      "  node [fontname=Helvetica, fontcolor=\"{4}\", color=\"{4}\", style=filled, "
      "fillcolor=white, width=0.45, height=0.45];\n"
      "  edge [fontname=Helvetica, fontsize=10, color=\"#7b8794\", len=1.4];\n",
      kind, layout, escaped(title), escaped(caption), ink, legend);
}

std::string node_style(const GraphPicture::Node& node) {
  std::string style = fmt::format("label=\"{}\"", escaped(node.label));
  if (node.token)
    style += fmt::format(", peripheries=2, fillcolor=\"{}\"", gold);
  else if (node.used)
    style += fmt::format(R"(, color="{0}", fontcolor="{0}")", faint);
  if (node.marked)
    style += fmt::format(", shape=box, penwidth=2.5, color=\"{}\"", accent);
  return style;
}

std::string link_style(const GraphPicture::Link& link, Verdict verdict) {
  const std::string copies = escaped(link.label());
  if (link.move) {
    constexpr std::array looks{
        std::array{"?", "#7b8794", "dotted"}, std::array{"wins", "#15803d", "bold"},
        std::array{"loses", "#c2410c", "dashed"}, std::array{"draws", "#1d4ed8", "solid"}};
    const auto [word, colour, line] = looks[static_cast<std::size_t>(verdict)];
    return fmt::format(R"(label=" {1} {0}", color="{2}", fontcolor="{2}", style={3}, penwidth={4})",
                       word, copies, colour, line, verdict == Verdict::Win ? 3.0 : 1.5);
  }
  const std::string label = fmt::format("label=\"{}\"", copies);
  if (link.marked)
    return fmt::format("{}, color=\"{}\", penwidth=3", label, accent);
  return link.used ? fmt::format("{}, color=\"{}\", style=dotted", label, faint) : label;
}

/// No layout untangles a dense graph, and a ring at least keeps its vertices apart.
bool suits_ring(const GraphPicture& graph) {
  const std::size_t order = graph.nodes.size();
  return order >= 3 && 3 * graph.links.size() > order * order;
}

std::string graph_dot(const GraphPicture& graph, std::string_view title,
                      std::span<const MoveRow> moves) {
  std::map<std::string, std::optional<Verdict>> verdicts;
  for (const MoveRow& row : moves)
    verdicts[row.name] = row.verdict;
  const bool ring = suits_ring(graph);
  const bool layered = graph.directed && !ring && graph.links.size() <= 60;
  std::string out =
      heading(graph.directed ? "digraph" : "graph", layered ? "dot" : "neato", title, graph.caption,
              "Gold marks the current position. Each move from it is labelled for the player who "
              "makes it.\\nFaint lines are used up, and ×2 stands for two parallel edges.");
  out += layered ? "  rankdir=LR;\n" : ring ? "" : "  overlap=scale;\n";

  const auto order = static_cast<double>(graph.nodes.size());
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    out += fmt::format("  n{} [{}", index, node_style(graph.nodes[index]));
    const double angle = 2 * std::numbers::pi * static_cast<double>(index) / order;
    if (const double radius = 0.6 + order / 4; ring)
      out += fmt::format(", pos=\"{:.2f},{:.2f}!\"", radius * std::sin(angle),
                         radius * std::cos(angle));
    out += "];\n";
  }
  for (const GraphPicture::Link& link : graph.links) {
    const Verdict verdict = verdicts[link.move.value_or("")].value_or(Verdict::Unknown);
    out += fmt::format("  n{} {} n{} [{}];\n", link.from, graph.directed ? "->" : "--", link.to,
                       link_style(link, verdict));
  }
  return out + "}\n";
}

std::string board_dot(const BoardPicture& board, std::string_view title) {
  const bool is_solved = !board.best_cuts.empty();
  const double inches = std::max(board.columns, board.rows) <= 8 ? 0.5 : 0.3;
  std::string out =
      heading("graph", "neato", title,
              board.caption + (is_solved ? "The cuts are those of best play." : ""),
              "Circles are coins, purple lines are cuts, and green is the piece that is kept.");
  out += "  node [label=\"\", fixedsize=true, fontsize=8];\n";
  std::size_t nodes = 0;
  const auto put = [&](const BoardPicture::Box& box, const std::string& style) {
    out +=
        fmt::format("  n{} [pos=\"{:.4f},{:.4f}!\", width={:.4f}, height={:.4f}, {}];\n", nodes++,
                    (box.left + box.right) / 2 * inches, (box.bottom + box.top) / 2 * inches,
                    (box.right - box.left) * inches, (box.top - box.bottom) * inches, style);
  };
  put(is_solved ? board.best_piece : board.piece, "shape=box, penwidth=0, fillcolor=\"#d9f2e1\"");
  const std::string rule = fmt::format("shape=box, penwidth=0, fillcolor=\"{}\"", faint);
  const double width = board.columns;
  const double height = board.rows;
  for (unsigned x = 0; x <= board.columns; ++x)
    put({x + 0.0, 0, x + 0.0, height}, rule);
  for (unsigned y = 0; y <= board.rows; ++y)
    put({0, y + 0.0, width, y + 0.0}, rule);
  for (const auto [x, y, coins] : board.cells)
    put({x + 0.15, y + 0.15, x + 0.85, y + 0.85},
        fmt::format(R"(shape=circle, fillcolor="{}", label="{}")", gold,
                    board.fields_per_cell > 1 ? std::to_string(coins) : ""));
  for (const BoardPicture::Box& cut : is_solved ? board.best_cuts : board.cuts)
    put(cut, fmt::format("shape=box, penwidth=2, color=\"{}\"", accent));
  return out + "}\n";
}

} // namespace

std::string as_dot(const Picture& picture, std::string_view title, std::span<const MoveRow> moves) {
  if (const auto* board = std::get_if<BoardPicture>(&picture))
    return board_dot(*board, title);
  return graph_dot(std::get<GraphPicture>(picture), title, moves);
}

} // namespace whowins::detail
