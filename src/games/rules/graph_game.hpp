// What the games on a graph have in common.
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
                       "told by the content", "Format"},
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

/// A game that has no option "directed" is played on arcs, unless its file says otherwise.
graph::ReadOptions read_options(const input::Settings& settings);

/// Reads the graph of a proof. Its fingerprint settles any doubt about what is a comment.
graph::NamedGraph read_proven_graph(text::Lines& input, const input::Settings& settings);

Reading reading_of(const graph::NamedGraph& named);
/// "34 vertices and 78 undirected edges (2 parallel), from the columns source and target".
std::string describe(const graph::NamedGraph& named);

/// The vertex of that name, or the only one with that alias. Throws `InputError`, which blames
/// `option`, if there is none.
Vertex find_vertex(const Names& names, std::string_view name, std::string_view option);
/// The vertex of the option "start", or else the first.
Vertex start_vertex(const Names& names, const input::Settings& settings);
/// A graph without a vertex has starts to list, but no position. Throws `InputError` for it.
void require_vertex(const Graph& graph);

/// The vertex that a player means, who may ignore letter case where only one of the `likely` ones
/// fits. Throws `InputError`, with the bare cause, if there is none.
Vertex typed_vertex(const Names& names, std::string_view typed, std::span<const Vertex> likely);

/// For a graph that came from no file: a text that reads as it, in DOT.
std::optional<std::string> text_if_unread(const graph::NamedGraph& named);

} // namespace whowins::rules
