// What the games on a graph have in common.
#pragma once

#include "graph/reader.hpp"
#include "rules/layout_options.hpp"

#include <whowins/report.hpp>

namespace whowins::rules {

inline constexpr std::string_view graph_formats =
    "An edge list, CSV, DOT, GraphML, GML, JSON, graph6 or the like";

inline constexpr auto graph_options = joined(
    std::to_array<Option>({
        {"format", Choice, graph::format_names, "The file's format", "told by the content",
         "Format"},
        encoding_option,
        {"third-column", Choice, "weight|count", "What a number after an edge is", "",
         "Third column"},
        {"both-ways", Choice, "one|two", "How many undirected edges 'a b' and 'b a' are", "",
         "Edges if both ways"},
        Option{"start", Text, "V", "The token's vertex; without it, a solve gives a row for each",
               "first vertex", "Start"}
            .usual(),
        {"columns", Text, "FROM,TO",
         "The columns of an edge's two ends, by name or by number from 1", "told by the header",
         "Columns"},
    }),
    layout_options);

/// A game that has no option "directed" is played on arcs, unless its file says otherwise.
graph::ReadOptions read_options(const Settings& settings);

/// Reads the graph of a proof. Its fingerprint settles any doubt about what is a comment.
graph::NamedGraph read_proven_graph(text::Lines& input, const Settings& settings);

Reading reading_of(const graph::NamedGraph& named);
/// "34 vertices and 78 undirected edges (2 parallel), from the columns source and target".
std::string describe(const graph::NamedGraph& named);

/// The vertex of that name, or the only one with that alias. Throws `InputError`, which blames
/// `option`, if there is none.
Vertex find_vertex(const Names& names, std::string_view name, std::string_view option);
/// The vertex of the option "start", or else the first.
Vertex start_vertex(const Names& names, const Settings& settings);
/// A graph without a vertex has starts to list, but no position. Throws `InputError` for it.
void require_vertex(const Graph& graph);

/// The vertex that a player means, who may ignore letter case where only one of the `likely` ones
/// fits. Throws `InputError`, with the bare cause, if there is none.
Vertex typed_vertex(const Names& names, std::string_view typed, std::span<const Vertex> likely);

/// For a graph that came from no file: a text that reads as it, in DOT.
std::optional<std::string> text_if_unread(const graph::NamedGraph& named);

} // namespace whowins::rules
