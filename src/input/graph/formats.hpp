// Format detection, and the parser of each format, for use by `Reader`. A parser starts before the
// first line of the input, or just below its titles. docs/graph-formats.md lists the formats.
#pragma once

#include "input/graph/reader.hpp"

namespace whowins::graph {

/// Guesses the format from the first lines, after which the caller must rewind the input. Returns
/// `Edges` for `Contest` too, since only the whole list tells the two apart.
Format detect_format(text::Lines& input);
/// The number of lines above the start of the graph. The caller must rewind the input afterwards.
std::size_t count_titles(text::Lines& input, Format format);

NamedGraph read_edges(text::Lines& input, const ReadOptions& options);

/// The index of the colon in a row such as "a: b c", or `npos`.
std::size_t colon_after_vertex(std::string_view line);
NamedGraph read_adjacency_list(text::Lines& input, const ReadOptions& options, Format format);

bool is_dimacs_comment(std::string_view line);
bool is_dimacs_problem(const text::Lines& input);
NamedGraph read_dimacs(text::Lines& input, const ReadOptions& options);
NamedGraph read_matrix_market(text::Lines& input, const ReadOptions& options);
NamedGraph read_pajek(text::Lines& input, const ReadOptions& options);
NamedGraph read_gml(text::Lines& input, const ReadOptions& options);
NamedGraph read_metis(text::Lines& input, const ReadOptions& options);
NamedGraph read_json(text::Lines& input, const ReadOptions& options);

/// Whether `text` has a DOT graph's heading, up to its opening brace.
bool starts_as_dot(std::string_view text);
NamedGraph read_dot(text::Lines& input, const ReadOptions& options);

/// The encoding that an XML file declares, or an empty string if it is a UTF or there is none.
std::string xml_encoding(std::string_view start);
NamedGraph read_graphml(text::Lines& input, const ReadOptions& options);

/// The line without a header such as ">>graph6<<".
std::string_view without_nauty_header(std::string_view line);
/// Whether the line has only characters that nauty's formats allow.
bool has_nauty_alphabet(std::string_view line);
/// Whether the line has nauty's alphabet and, unless it is sparse6, the right length for its number
/// of vertices.
bool is_nauty_graph(std::string_view line);
Graph decode_nauty(const EncodedGraph& encoded, const text::Lines& input,
                   const ReadOptions& options);

} // namespace whowins::graph
