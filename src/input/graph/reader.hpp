#pragma once

#include "input/graph/graph.hpp"
#include "input/graph/input.hpp"
#include "input/graph/names.hpp"
#include "input/table/layout.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace whowins::graph {

enum class Format : std::uint8_t {
  Edges,
  Contest,
  Dimacs,
  Dot,
  GraphMl,
  Graph6,
  Sparse6,
  Digraph6,
  Adjacency,
  Multiline,
  Gml,
  Json,
  MatrixMarket,
  Pajek,
  Metis
};

/// In the order of the enumeration.
inline constexpr std::string_view format_names =
    "edges|contest|dimacs|dot|graphml|graph6|sparse6|digraph6|adjacency|multiline|gml|json|"
    "matrix-market|pajek|metis";

constexpr bool is_nauty_format(Format format) {
  return format == Format::Graph6 || format == Format::Sparse6 || format == Format::Digraph6;
}

/// What the user has said about a file.
struct ReadOptions {
  enum class Direction : std::uint8_t {
    Unstated, ///< The file's own, else undirected.
    Directed, ///< `--directed`: a file that says otherwise is refused.
    Arcs,     ///< The token game: the file's own, else directed.
  };
  /// `--third-column weight|count`
  enum class ThirdColumn : std::uint8_t { Weight, Count };
  /// `--both-ways one|two`: how many edges "a b" and "b a" are in an undirected list.
  enum class BothWays : std::uint8_t { One, Two };

  std::optional<Format> format{};
  Direction direction = Direction::Unstated;
  std::optional<ThirdColumn> third_column{};
  std::optional<BothWays> both_ways{};
  input::GivenLayout layout{};
  /// Those of an edge's two ends, or none.
  std::vector<std::string> columns{};
};

struct NamedGraph {
  Graph graph;
  Names names;
  std::optional<Format> format{}; ///< As it was read.
  std::string columns{};          ///< "source and target", if a table's header names the ends.
  std::string line{};             ///< In one of nauty's formats.
};

/// One line of graph6, sparse6 or digraph6, not yet decoded.
struct EncodedGraph {
  std::string line; ///< Without any ">>graph6<<" header or surrounding spaces.
  std::size_t line_number = 0;
};

/// Reads a graph in any supported format, told by its content. Faults throw `InputError`.
class Reader {
public:
  Reader(text::Lines& lines, ReadOptions options);

  /// Whether the input is in one of nauty's formats, which hold a graph a line.
  bool is_stream() const { return is_nauty_format(format_); }

  /// The input's one graph. A stream of more is refused.
  NamedGraph read();

  /// The next graph of a stream, in constant memory; empty at the end.
  std::optional<EncodedGraph> next();
  /// Its vertices are named from 0. Safe to call from any thread, also during `next`.
  NamedGraph decode(const EncodedGraph& encoded) const;

private:
  NamedGraph read_in_format();
  NamedGraph read_metis_or_edges();
  NamedGraph read_only_line();

  const ReadOptions options_;
  Input& input_;
  Format format_;
};

} // namespace whowins::graph
