#include "input/graph/reader.hpp"

#include "input/graph/formats.hpp"

namespace whowins::graph {

Reader::Reader(text::Lines& lines, ReadOptions options)
    : options_(std::move(options)), input_(lines) {
  input_.hold();
  format_ = options_.format             ? *options_.format
            : options_.layout.separator ? Format::Edges
                                        : detect_format(input_);
  input_.rewind();
  if (format_ == Format::Edges || format_ == Format::Contest || format_ == Format::Metis)
    return; // These parsers may need to rewind the input again.
  if (format_ != Format::Json && (!options_.columns.empty() || options_.layout.header))
    input_.fail({}, "this is not a table, so it has no header or columns; if it is one, give " +
                        input_.option("format", "edges"));
  if (const std::string encoding = format_ == Format::GraphMl ? xml_encoding(input_.peek(256)) : "";
      !encoding.empty())
    input_.set_encoding(encoding);
  const std::size_t titles = count_titles(input_, format_);
  for (input_.rewind_and_release(); input_.number() < titles && input_.next();)
    if (!content_of(input_.text()).empty() && !is_dimacs_comment(text::trim(input_.text())))
      input::note_skipped(input_, "a title");
}

NamedGraph Reader::read() {
  NamedGraph graph = read_in_format();
  graph.format = graph.format.value_or(format_);
  return graph;
}

NamedGraph Reader::read_in_format() {
  switch (format_) {
  case Format::Edges:
  case Format::Contest:
    return read_metis_or_edges();
  case Format::Metis:
    return read_metis(input_, options_);
  case Format::Dimacs:
    return read_dimacs(input_, options_);
  case Format::Dot:
    return read_dot(input_, options_);
  case Format::GraphMl:
    return read_graphml(input_, options_);
  case Format::Adjacency:
  case Format::Multiline:
    return read_adjacency_list(input_, options_, format_);
  case Format::Gml:
    return read_gml(input_, options_);
  case Format::Json:
    return read_json(input_, options_);
  case Format::MatrixMarket:
    return read_matrix_market(input_, options_);
  case Format::Pajek:
    return read_pajek(input_, options_);
  default:
    return read_only_line();
  }
}

// Both METIS files and edge lists use the extension .graph. METIS is tried first, since an edge
// list almost never passes all of its checks.
NamedGraph Reader::read_metis_or_edges() {
  if (options_.format || !input_.has_extension(".graph"))
    return read_edges(input_, options_);
  try {
    return read_metis(input_, options_);
  } catch (const InputError&) {
    return read_edges(input_, options_);
  }
}

NamedGraph Reader::read_only_line() {
  const auto first = next();
  if (!first)
    input_.fail({}, "there is no graph here");
  if (const auto second = next())
    input_.fail({second->line_number}, "a second graph starts here, but only one is expected");
  return decode(*first);
}

std::optional<EncodedGraph> Reader::next() {
  while (input_.next())
    if (const auto line = without_nauty_header(content_of(input_.text())); !line.empty())
      return EncodedGraph{std::string(line), input_.number()};
  return std::nullopt;
}

NamedGraph Reader::decode(const EncodedGraph& encoded) const {
  Graph graph = decode_nauty(encoded, input_, options_);
  Names names = Names::numbered(graph.order, 0);
  return {std::move(graph), std::move(names), format_, {}, encoded.line};
}

} // namespace whowins::graph
