#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace whowins {

/// A position on a graph, small enough to draw. The *marked* nodes and links explain the verdict.
struct GraphPicture {
  struct Node {
    std::string label;
    bool token = false;
    bool used = false;
    bool marked = false;
    std::string note{}; ///< In word chain, how many words may follow this letter.
  };
  struct Link {
    std::uint32_t from = 0; ///< `from` and `to` are indices into `nodes`.
    std::uint32_t to = 0;
    std::uint32_t count = 1;
    bool used = false;
    bool marked = false;
    /// If the link is a legal move, the move's name. The move starts at `from`.
    std::optional<std::string> move{};
    std::string name{}; ///< In word chain, one of the words that the link stands for.

    std::string label() const {
      return count > 1 ? name + (name.empty() ? "×" : " ×") + std::to_string(count) : name;
    }
  };

  bool directed = false;
  std::vector<Node> nodes{};
  std::vector<Link> links{};
  std::string caption{};

  void explain_marks(std::string_view meaning) {
    caption.append(caption.empty() ? "" : " ").append("Marked: ").append(meaning).append(".");
  }
};

/// The part of a z-cut board around the piece in play. It is measured in cells, with y upwards.
struct BoardPicture {
  struct Cell {
    unsigned x, y, coins;
  };
  struct Box {
    double left, bottom, right, top;
  };

  unsigned columns = 1;
  unsigned rows = 1;
  std::uint64_t fields_per_cell = 1;
  std::vector<Cell> cells{}; ///< Only the cells that hold a coin.
  Box piece{};
  std::vector<Box> cuts{}; ///< A cut is a line: a box of zero width or zero height.
  /// The last cut, "ver" or "hor", if no half has been chosen yet. Otherwise empty.
  std::string_view pending{};
  /// The cuts of best play, and the piece that they leave. Set only for a solved board that has not
  /// been cut yet.
  std::vector<Box> best_cuts{};
  Box best_piece{};
  std::string caption{};
};

using Picture = std::variant<GraphPicture, BoardPicture>;

} // namespace whowins
