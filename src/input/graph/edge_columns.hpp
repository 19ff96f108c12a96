// What the columns of a table of edges mean, be it text or JSON.
#pragma once

#include "input/graph/assembly.hpp"

namespace whowins::graph {

using EndColumns = std::array<std::size_t, 2>;

/// The columns with names such as "source" and "target", if there are such.
std::optional<EndColumns> usual_ends(std::span<const std::string> headings);

/// Whether a line of text has such names, with a tab, a semicolon or a comma between them.
bool is_usual_header(const Input& input, std::string_view line);

struct EdgeColumns {
  static constexpr std::size_t none = SIZE_MAX;

  EndColumns ends{0, 1};
  /// The first that holds anything else, or else the one that counts parallel edges.
  std::size_t third = 2;
  std::size_t direction = none;
  /// Whether the column `direction` says that an edge is undirected, or is a type of any kind.
  enum class Sense : std::uint8_t { Directed, Undirected, Arrows, Type } sense = Sense::Type;
  /// What the other columns are, up to the `width`.
  std::optional<ReadOptions::ThirdColumn> others{};
  std::size_t width = 0;

  /// Takes the ends that the user or the headings name, and else the `likely` ones. Refuses a
  /// heading that may bear on the game, but is not understood.
  static EdgeColumns of(const Input& input, const input::TableRow& top, bool is_header,
                        const ReadOptions& options, EndColumns likely);

  /// Hears what the row says of direction, and returns how many edges it stands for.
  std::uint32_t weigh(const input::TableRow& row, const ReadOptions& options,
                      Orientation& orientation, Origin at) const;
};

} // namespace whowins::graph
