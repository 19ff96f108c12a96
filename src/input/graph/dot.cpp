// A parser for Graphviz's DOT language, with an explicit stack of open subgraphs. On a million
// edges Graphviz's own cgraph takes ten times as long, and five times the memory. Boost.Graph's
// reader reports no line numbers, and recurses as deep as subgraphs nest.

#include "input/graph/dot_lexer.hpp"
#include "input/graph/formats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

namespace whowins::graph {
namespace {

constexpr std::size_t deepest_subgraph = 1000;

struct DotHeading {
  bool strict;
  bool directed;
  Origin at;
};

/// Reads "[strict] graph|digraph [name]", and stops at the opening brace.
DotHeading read_dot_heading(DotLexer& lexer) {
  const DotHeading heading{lexer.accept("strict"), lexer.at("digraph"), lexer.here()};
  if (!lexer.accept("digraph") && !lexer.accept("graph"))
    lexer.refuse("'graph' or 'digraph'");
  if (lexer.at_id())
    lexer.take_id();
  return heading;
}

class DotReader {
public:
  DotReader(text::Lines& input, const ReadOptions& options)
      : input_(input), lexer_(input), heading_(read_dot_heading(lexer_)) {
    Directedness(options).declare(heading_.directed, heading_.at);
  }

  NamedGraph read() {
    lexer_.expect("{");
    for (blocks_.emplace_back(); !blocks_.empty();)
      step();
    lexer_.accept(";");
    if (!lexer_.at_end())
      lexer_.refuse("the end of the file after its one graph");
    if (!input_.has_encoding() && !charset_.empty())
      convert_names();
    Graph graph{names_.size(), std::move(edges_), heading_.directed};
    if (heading_.strict)
      merge_parallel(graph);
    return {std::move(graph), std::move(names_)};
  }

private:
  /// The vertices on one side of an edge operator. They are shared, because a named subgraph can be
  /// opened again and grow.
  using Group = std::shared_ptr<std::vector<Vertex>>;

  /// A pair of braces that is still open.
  struct Block {
    Group subgraph{};                ///< The subgraph's vertices from earlier openings.
    std::vector<Vertex> mentioned{}; ///< The vertices named since this opening brace.
    /// The operands in `chain` that are subgraphs. These are sets, whereas a list of nodes such as
    /// "a, a" keeps its repeats.
    std::vector<Group> sets{};
    /// The operands of the current statement so far. If there are any, another must follow.
    std::vector<Group> chain{};
  };

  /// Besides UTF-8, Graphviz supports Latin-1 and Big5, each under several names.
  void set_charset(std::string_view name) {
    const std::string lower = text::ascii_lower(name);
    if (blocks_.size() == 1)
      charset_ = lower.ends_with('1') || lower == "iso-ir-100" ? "ISO-8859-1"
                 : lower.starts_with("big")                    ? "BIG5"
                                                               : "";
  }

  void convert_names() {
    text::Converter converter(charset_, "UTF-8");
    const auto converted = [&](std::string_view name) {
      std::string utf8;
      if (!converter.convert(name, utf8) || !name.empty())
        input_.fail({}, "a name is not text in " + charset_);
      return utf8;
    };
    Names old = std::exchange(names_, {});
    for (Vertex vertex = 0; vertex < old.size(); ++vertex)
      if (names_.intern(converted(old[vertex])) != vertex)
        input_.fail({}, "two names are the same text in " + charset_);
    for (const auto& [vertex, label] : old.aliases)
      names_.aliases.emplace_back(vertex, converted(label));
  }

  void step() {
    if (lexer_.at("{") || lexer_.at("subgraph"))
      open_subgraph();
    else if (lexer_.at_id())
      read_nodes_or_assignment();
    else if (!blocks_.back().chain.empty())
      lexer_.refuse("a node or a subgraph");
    else if (lexer_.accept("}"))
      close_block();
    else if (lexer_.accept("graph") || lexer_.accept("node") || lexer_.accept("edge"))
      read_defaults();
    else if (!lexer_.accept(";"))
      lexer_.refuse("a statement or '}'");
  }

  void open_subgraph() {
    if (blocks_.size() > deepest_subgraph)
      lexer_.here().fail(
          fmt::format("subgraphs nest deeper than the limit of {}", deepest_subgraph));
    Group subgraph = std::make_shared<std::vector<Vertex>>();
    if (lexer_.accept("subgraph") && lexer_.at_id())
      subgraph =
          named_.try_emplace({blocks_.back().subgraph, lexer_.take_id()}, subgraph).first->second;
    lexer_.expect("{");
    blocks_.push_back({std::move(subgraph)});
  }

  void close_block() {
    const Block block = std::move(blocks_.back());
    blocks_.pop_back();
    if (blocks_.empty())
      return;
    block.subgraph->insert(block.subgraph->end(), block.mentioned.begin(), block.mentioned.end());
    blocks_.back().sets.push_back(block.subgraph);
    add_operand(block.subgraph, block.mentioned);
  }

  void read_nodes_or_assignment() {
    std::string id = lexer_.take_id();
    if (blocks_.back().chain.empty() && lexer_.accept("=")) {
      if (const std::string value = lexer_.take_id(); id == "charset")
        set_charset(value);
      return;
    }
    const Group nodes = std::make_shared<std::vector<Vertex>>();
    for (;; id = lexer_.take_id()) {
      nodes->push_back(checked_intern(names_, id, lexer_.here()));
      while (lexer_.accept(":")) // A port only says where an edge is drawn.
        lexer_.take_id();
      if (!lexer_.accept(","))
        break;
    }
    add_operand(nodes, *nodes);
  }

  void read_defaults() {
    if (!lexer_.at("["))
      lexer_.refuse("'[' after a keyword; a node of that name needs double quotes");
    read_attributes();
  }

  /// Reads lists of attributes and returns the `key`, the only one that affects the edges: parallel
  /// edges with the same key are one edge.
  std::optional<std::string> read_attributes() {
    std::optional<std::string> key;
    label_.clear();
    while (lexer_.accept("[")) {
      while (!lexer_.accept("]")) {
        const std::string name = lexer_.take_id();
        lexer_.expect("=");
        if (std::string value = lexer_.take_id(); name == "key")
          key = std::move(value);
        else if (name == "label")
          label_ = std::move(value);
        else if (name == "charset")
          set_charset(value);
        else if (name == "dir" && value != (heading_.directed ? "forward" : "none") &&
                 !std::exchange(has_noted_dir_, true))
          input_.note(
              input_.place(),
              fmt::format(
                  "ignored dir={}, which only changes the drawing: the edges are {}directed",
                  text::printable(value), heading_.directed ? "" : "un"));
        if (!lexer_.accept(","))
          lexer_.accept(";");
      }
    }
    return key;
  }

  void add_operand(const Group& operand, const std::vector<Vertex>& mentioned) {
    Block& block = blocks_.back();
    if (blocks_.size() > 1)
      block.mentioned.insert(block.mentioned.end(), mentioned.begin(), mentioned.end());
    block.chain.push_back(operand);
    if (lexer_.at(heading_.directed ? "--" : "->"))
      lexer_.refuse(heading_.directed ? "'->' in a digraph" : "'--' in an undirected graph");
    if (const Origin here = lexer_.here(); lexer_.accept("--") || lexer_.accept("->"))
      operator_at_ = here;
    else
      connect(std::exchange(block.chain, {}));
  }

  void connect(const std::vector<Group>& chain) {
    const std::optional<std::string> key = read_attributes();
    const std::vector<Group> sets = std::exchange(blocks_.back().sets, {});
    if (chain.size() < 2) {
      if (!label_.empty() && sets.empty())
        names_.aliases.emplace_back(chain.front()->front(), label_);
      return;
    }
    for (const Group& group : sets) {
      std::ranges::sort(*group);
      group->erase(std::ranges::unique(*group).begin(), group->end());
    }
    for (std::size_t link = 1; link < chain.size(); ++link)
      check_size(written_ += chain[link - 1]->size() * chain[link]->size(), operator_at_);
    for (std::size_t link = 1; link < chain.size(); ++link)
      for (const Vertex from : *chain[link - 1])
        for (const Vertex to : *chain[link])
          if (const Edge edge{from, to}; !key || is_new(edge, *key))
            edges_.push_back(edge);
  }

  bool is_new(Edge edge, const std::string& key) {
    return keyed_.emplace(heading_.directed ? edge.code() : edge.unordered_code(), key).second;
  }

  const text::Lines& input_;
  bool has_noted_dir_ = false;
  std::string charset_;
  std::string label_; ///< The label in the last list of attributes.
  DotLexer lexer_;
  DotHeading heading_;
  Origin operator_at_ = heading_.at; ///< The last edge operator.
  std::vector<Block> blocks_;
  std::map<std::pair<Group, std::string>, Group> named_; ///< By parent subgraph and name.
  std::set<std::pair<std::uint64_t, std::string>> keyed_;
  std::uint64_t written_ = 0; ///< The number of edges before any are merged.
  Names names_;
  std::vector<Edge> edges_;
};

} // namespace

bool starts_as_dot(std::string_view text) {
  text::Lines input(text::Source::from_string("", std::string(text)));
  try {
    DotLexer lexer(input);
    read_dot_heading(lexer);
    return lexer.at("{");
  } catch (const InputError&) {
    return false;
  }
}

NamedGraph read_dot(text::Lines& input, const ReadOptions& options) {
  return DotReader(input, options).read();
}

} // namespace whowins::graph
