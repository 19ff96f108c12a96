// Decodes graph6, sparse6 and digraph6, as nauty's formats.txt defines them. nauty's own decoders
// are not used, because they exit the process on a malformed line.

#include "base/text/strings.hpp"
#include "input/graph/assembly.hpp"
#include "input/graph/formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace whowins::graph {
namespace {

/// A stream of bits, six to a character and the highest first. The character '?' stands for 0.
class SixBits {
public:
  explicit SixBits(std::string_view characters) : characters_(characters) {}

  std::uint64_t left() const { return std::uint64_t{6} * characters_.size() - position_; }

  std::uint64_t take(std::uint64_t count) {
    std::uint64_t value = 0;
    for (; count > 0; --count, ++position_)
      value =
          value << 1U |
          ((characters_[static_cast<std::size_t>(position_ / 6)] - '?') >> (5 - position_ % 6) & 1);
    return value;
  }

  /// Reads the number of vertices: one character, or three after "~", or six after "~~".
  std::optional<std::uint64_t> take_order() {
    const std::size_t marks = characters_.starts_with("~~") ? 2 : characters_.starts_with('~');
    const std::size_t width = marks == 0 ? 6 : 18 * marks;
    position_ = 6 * marks;
    return left() < width ? std::nullopt : std::optional(take(width));
  }

  /// The number of set bits that remain. The position must be at the start of a character.
  std::uint64_t count_ones() const {
    std::uint64_t ones = 0;
    for (const char c : characters_.substr(static_cast<std::size_t>(position_ / 6)))
      ones += std::popcount(static_cast<unsigned>(c - '?'));
    return ones;
  }

private:
  std::string_view characters_;
  std::uint64_t position_ = 0;
};

Format nauty_format(std::string_view line) {
  if (line.starts_with('&'))
    return Format::Digraph6;
  return line.starts_with(':') || line.starts_with(';') ? Format::Sparse6 : Format::Graph6;
}

std::string_view nauty_name(Format format) {
  if (format == Format::Digraph6)
    return "digraph6";
  return format == Format::Sparse6 ? "sparse6" : "graph6";
}

std::string_view nauty_body(std::string_view line) {
  return line.substr(nauty_format(line) == Format::Graph6 ? 0 : 1);
}

std::uint64_t matrix_characters(Format format, std::uint64_t order) {
  return ((format == Format::Digraph6 ? order * order : order * (order - 1) / 2) + 5) / 6;
}

/// digraph6 has the whole matrix by rows, graph6 its upper triangle by columns.
void decode_matrix(SixBits bits, Graph& graph, Origin at) {
  const std::uint64_t ones = bits.count_ones();
  check_size(ones, at);
  graph.edges.reserve(static_cast<std::size_t>(ones));
  for (Vertex major = 0; major < graph.order; ++major)
    for (Vertex minor = 0; minor < (graph.directed ? graph.order : major); ++minor)
      if (bits.take(1) != 0)
        graph.edges.push_back(graph.directed ? Edge{major, minor} : Edge{minor, major});
}

/// sparse6 pads its last character so that the padding never decodes as an edge: it is an
/// incomplete pair, a skip to a later vertex, or a vertex beyond the last.
void decode_sparse(SixBits bits, Graph& graph, Origin at) {
  const std::uint64_t width = std::bit_width(std::max(graph.order, 1U) - 1);
  for (std::uint64_t current = 0; bits.left() > width;) {
    const bool may_be_padding = bits.left() < 6;
    current += bits.take(1);
    const std::uint64_t other = bits.take(width);
    if (std::max(current, other) >= graph.order) {
      if (may_be_padding)
        return;
      at.fail(fmt::format("this sparse6 line names a vertex beyond its {} vertices", graph.order));
    }
    if (other > current) {
      current = other;
    } else {
      check_size(graph.edges.size() + 1, at);
      graph.edges.push_back({static_cast<Vertex>(other), static_cast<Vertex>(current)});
    }
  }
  if (bits.left() >= 6)
    at.fail("this sparse6 line ends in the middle of an edge");
}

} // namespace

std::string_view without_nauty_header(std::string_view line) {
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<", ">>digraph6<<"})
    if (line.starts_with(header))
      return text::trim(line.substr(header.size()));
  return line;
}

bool has_nauty_alphabet(std::string_view line) {
  return std::ranges::all_of(nauty_body(line), [](char c) { return c >= '?' && c <= '~'; });
}

bool is_nauty_graph(std::string_view line) {
  if (!has_nauty_alphabet(line))
    return false;
  const Format format = nauty_format(line);
  SixBits bits(nauty_body(line));
  const std::optional<std::uint64_t> order = bits.take_order();
  return order &&
         (format == Format::Sparse6 || bits.left() == 6 * matrix_characters(format, *order));
}

Graph decode_nauty(const EncodedGraph& encoded, const text::Lines& input,
                   const ReadOptions& options) {
  const Origin at{&input, encoded.line_number};
  const std::string_view line = encoded.line;
  const Format format = nauty_format(line);
  const auto refuse = [&](std::string_view cause) {
    at.fail(fmt::format("{} is not {}: {}", text::quote(line),
                        nauty_name(options.format.value_or(format)), cause));
  };
  if (!has_nauty_alphabet(line))
    refuse("it has a character outside '?' to '~'");
  if (line.starts_with(';'))
    at.fail("incremental sparse6 cannot be read; convert it with nauty's copyg -s");
  if (options.format.value_or(format) != format)
    refuse(fmt::format("it starts like {}", nauty_name(format)));

  SixBits bits(nauty_body(line));
  const std::optional<std::uint64_t> order = bits.take_order();
  if (!order)
    refuse("it ends within the number of vertices");
  Graph graph{checked_order(*order, at), {}, format == Format::Digraph6};
  Directedness(options).declare(graph.directed, at);

  if (format == Format::Sparse6)
    decode_sparse(bits, graph, at);
  else if (const std::uint64_t needed = matrix_characters(format, *order);
           bits.left() != 6 * needed)
    refuse(fmt::format("the edges of {} vertices take {}, not {}", *order,
                       text::counted(needed, "character"), bits.left() / 6));
  else
    decode_matrix(bits, graph, at);
  return graph;
}

} // namespace whowins::graph
