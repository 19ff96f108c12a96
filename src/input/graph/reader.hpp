// The entry point for reading a graph from a file. docs/graph-formats.md describes the formats.
#pragma once

#include "input/graph/graph.hpp"
#include "input/graph/line_content.hpp"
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

/// The values of --format, in the order of `Format`.
inline constexpr std::string_view format_names =
    "edges|contest|dimacs|dot|graphml|graph6|sparse6|digraph6|adjacency|multiline|gml|json|"
    "matrix-market|pajek|metis";

constexpr bool is_nauty_format(Format format) {
  return format == Format::Graph6 || format == Format::Sparse6 || format == Format::Digraph6;
}

/// What the user has said about a file.
struct ReadOptions {
  enum class Direction : std::uint8_t {
    Unstated, ///< As the file says, and otherwise undirected.
    Directed, ///< `--directed`: a file that says otherwise is refused.
    Arcs,     ///< As the file says, and otherwise directed. The token game uses this.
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
  /// `--columns FROM,TO`: the columns of an edge's two ends. Empty if not given.
  std::vector<std::string> columns{};
};

struct NamedGraph {
  Graph graph;
  Names names;
  std::optional<Format> format{}; ///< The format that it was read in.
  std::string columns{};          ///< "source and target", if a table's header names the ends.
  std::string line{};             ///< The encoded graph, if the format is one of nauty's.
};

/// One line of graph6, sparse6 or digraph6, not yet decoded.
struct EncodedGraph {
  std::string line; ///< Without any ">>graph6<<" header or surrounding spaces.
  std::size_t line_number = 0;
};

/// Reads a graph in any supported format, which it detects unless the options give one. Throws
/// `InputError` on bad input.
class Reader {
public:
  Reader(text::Lines& lines, ReadOptions options);

  /// Whether the input is in one of nauty's formats, which hold one graph per line.
  bool is_stream() const { return is_nauty_format(format_); }

  /// Reads the input's only graph. Fails if a stream has more than one.
  NamedGraph read();

  /// The next graph of a stream, in constant memory; empty at the end.
  std::optional<EncodedGraph> next();
  /// Decodes a graph, and numbers its vertices from 0. Any thread may call this, even during
  /// `next`.
  NamedGraph decode(const EncodedGraph& encoded) const;

private:
  NamedGraph read_in_format();
  NamedGraph read_metis_or_edges();
  NamedGraph read_only_line();

  const ReadOptions options_;
  text::Lines& input_;
  Format format_;
};

} // namespace whowins::graph
