// The options, input and vertex lookup that geography and the token game share. The solver and the
// checker both use them.
#pragma once

#include "input/graph/reader.hpp"
#include "input/table/layout_options.hpp"

#include <whowins/report.hpp>

namespace whowins::rules {

inline constexpr std::string_view graph_formats =
    "An edge list, CSV, DOT, GraphML, GML, JSON, graph6 or the like";

inline constexpr auto graph_options =
    input::joined(std::to_array<input::Option>({
                      {"format", input::Choice, graph::format_names, "The file's format",
                       "detected from the content", "Format"},
                      input::encoding_option,
                      {"third-column", input::Choice, "weight|count",
                       "What a number after an edge is", "", "Third column"},
                      {"both-ways", input::Choice, "one|two",
                       "How many undirected edges 'a b' and 'b a' are", "", "Edges if both ways"},
                      input::Option{"start", input::Text, "V",
                                    "The token's vertex; without it, a solve gives a row for each",
                                    "first vertex", "Start"}
                          .usual(),
                      {"columns", input::Text, "FROM,TO",
                       "The columns of an edge's two ends, by name or by number from 1",
                       "told by the header", "Columns"},
                  }),
                  input::layout_options);

/// Converts the settings for the graph reader. In a game without the option "directed", edges are
/// directed unless the file says otherwise.
graph::ReadOptions read_options(const input::Settings& settings);

/// Reads the graph that a proof is about. Unless the heading says otherwise, the usual comment
/// markers are assumed: if that is wrong, the fingerprint will not match.
graph::NamedGraph read_graph_for_proof(text::Lines& input, const input::Settings& settings);

Reading reading_of(const graph::NamedGraph& named);
/// Returns a phrase such as "34 vertices and 78 undirected edges (2 parallel), from the columns
/// source and target".
std::string describe(const graph::NamedGraph& named);

/// Returns the vertex with this name, or else the only one with this alias. Throws an `InputError`
/// that blames `option` if there is none.
Vertex find_vertex(const Names& names, std::string_view name, std::string_view option);
/// Returns the vertex that the option "start" names, or else the first vertex.
Vertex start_vertex(const Names& names, const input::Settings& settings);
/// Throws `InputError` if the graph has no vertex. Such a graph can still be opened, to give an
/// empty list of starts, but the token has nowhere to stand.
void require_vertex(const Graph& graph);

/// Returns the vertex whose name a player typed. Letter case is ignored if exactly one of the
/// `likely` vertices then matches. Throws `InputError` if there is no match.
Vertex typed_vertex(const Names& names, std::string_view typed, std::span<const Vertex> likely);

/// Returns the graph as DOT text if it was built in memory, and nothing if it was read as text.
std::optional<std::string> dot_text_if_in_memory(const graph::NamedGraph& named);

} // namespace whowins::rules
