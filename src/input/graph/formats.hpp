#pragma once

// The readers behind `Reader`, one a format. Each takes an input that is before its first line,
// or below its titles.

#include "input/graph/reader.hpp"

namespace whowins::graph {

/// Edges stands for Contest too: only the whole list tells the two apart.
Format detect_format(Input& input);
/// The lines above the one that starts the graph. It looks ahead, as `detect_format` does.
std::size_t count_titles(Input& input, Format format);

NamedGraph read_edges(Input& input, const ReadOptions& options);

/// The place of the colon in a row such as "a: b c", or `npos`.
std::size_t colon_after_vertex(std::string_view line);
NamedGraph read_adjacency_list(Input& input, const ReadOptions& options, Format format);

bool is_dimacs_comment(std::string_view line);
bool is_dimacs_problem(const Input& input);
NamedGraph read_dimacs(Input& input, const ReadOptions& options);
NamedGraph read_matrix_market(Input& input, const ReadOptions& options);
NamedGraph read_pajek(Input& input, const ReadOptions& options);
NamedGraph read_gml(Input& input, const ReadOptions& options);
NamedGraph read_metis(Input& input, const ReadOptions& options);
NamedGraph read_json(Input& input, const ReadOptions& options);

/// Whether `text` has a DOT graph's heading, up to its opening brace.
bool starts_as_dot(std::string_view text);
NamedGraph read_dot(Input& input, const ReadOptions& options);

/// The encoding that the start of an XML file names, unless that is UTF-8.
std::string xml_encoding(std::string_view start);
NamedGraph read_graphml(Input& input, const ReadOptions& options);

/// The line without a header such as ">>graph6<<".
std::string_view without_nauty_header(std::string_view line);
/// Whether the line has only characters that nauty's formats allow.
bool has_nauty_alphabet(std::string_view line);
/// Whether it also has the length that its number of vertices calls for.
bool is_nauty_graph(std::string_view line);
Graph decode_nauty(const EncodedGraph& encoded, const Input& input, const ReadOptions& options);

} // namespace whowins::graph
