// What the columns of a table of edges mean, whether the table is text or JSON.
#pragma once

#include "input/graph/assembly.hpp"

namespace whowins::graph {

using EndColumns = std::array<std::size_t, 2>;

/// The columns with conventional names for the ends of an edge, such as "source" and "target".
std::optional<EndColumns> usual_ends(std::span<const std::string> headings);

/// Whether the line is a header that has `usual_ends`, separated by tabs, semicolons or commas.
bool is_usual_header(const text::Lines& input, std::string_view line);

struct EdgeColumns {
  static constexpr std::size_t none = SIZE_MAX;

  EndColumns ends{0, 1};
  /// The column that counts parallel edges if the header names one, and otherwise the first extra
  /// column. It need not be the third.
  std::size_t third = 2;
  std::size_t direction = none;
  /// What the column `direction` holds: a flag for directed or for undirected, the arrows of
  /// vis.js, or a type, which may be Gephi's word for the direction or something unrelated.
  enum class Sense : std::uint8_t { Directed, Undirected, Arrows, Type } sense = Sense::Type;
  /// What the extra columns among the first `width` mean. Empty if that is unknown.
  std::optional<ReadOptions::ThirdColumn> others{};
  std::size_t width = 0;

  /// Uses the ends that the user or the header names, and otherwise the `likely` ones. Fails at a
  /// heading that may affect the game but is not understood.
  static EdgeColumns of(const text::Lines& input, const input::TableRow& top, bool is_header,
                        const ReadOptions& options, EndColumns likely);

  /// Returns the number of parallel edges that the row stands for, and records its direction, if it
  /// has one, in `directedness`.
  std::uint32_t multiplicity(const input::TableRow& row, const ReadOptions& options,
                             Directedness& directedness, Origin at) const;
};

} // namespace whowins::graph
