#include "serve/encoding.hpp"

#include "rules/option_names.hpp"
#include "text/strings.hpp"

namespace whowins::serve {
namespace {

std::optional<std::string> text_option(const Json& options, const char* key) {
  const auto found = options.find(key);
  if (found == options.end() || found->is_null() || found->get_ref<const std::string&>().empty())
    return std::nullopt;
  return *found;
}

template <class Names, class Target>
void decode_choice(const Json& options, const char* key, const Names& names, Target& target) {
  if (const auto given = text_option(options, key)) {
    const auto value = text::named(names, *given);
    if (!value)
      throw text::InputError(key, {}, text::quote(*given) + " is not one of its values");
    target = *value; // NOLINT(bugprone-optional-value-conversion): some targets are plain.
  }
}

Json note(const std::string& caption) {
  return caption.empty() ? Json() : Json(caption);
}

Json encode_picture(const games::GraphPicture& graph) {
  Json nodes = Json::array();
  for (const auto& [label, token, used, marked] : graph.nodes)
    nodes.push_back({{"label", label}, {"token", token}, {"used", used}, {"marked", marked}});
  Json edges = Json::array();
  for (const auto& link : graph.links)
    edges.push_back({{"from", link.ends.from},
                     {"to", link.ends.to},
                     {"label", link.count > 1 ? "×" + std::to_string(link.count) : ""},
                     {"used", link.used},
                     {"marked", link.marked},
                     {"move", or_null(link.move)}});
  return {{"kind", "graph"},
          {"directed", graph.directed},
          {"caption", note(graph.caption)},
          {"nodes", nodes},
          {"edges", edges}};
}

Json encode_picture(const games::BoardPicture& board) {
  Json coins = Json::array();
  for (const auto [x, y, count] : board.cells)
    coins.push_back({{"x", x}, {"y", y}, {"count", count}});
  Json cuts = Json::array();
  for (const auto& cut : board.cuts)
    cuts.push_back({{"x1", cut.left}, {"y1", cut.bottom}, {"x2", cut.right}, {"y2", cut.top}});
  const auto [left, bottom, right, top] = board.piece;
  return {
      {"kind", "board"},
      {"size", board.size},
      {"scale", board.scale},
      {"caption", note(board.caption)},
      {"coins", coins},
      {"piece", {{"x", left}, {"y", bottom}, {"width", right - left}, {"height", top - bottom}}},
      {"cuts", cuts},
      {"pending", board.pending ? Json(name(*board.pending)) : Json()}};
}

} // namespace

games::Setup decode_setup(const Json& request) {
  games::Setup setup{request.at("game").get<std::string>()};
  static const Json none = Json::object();
  const Json& options = request.contains("options") ? request["options"] : none;
  const bool on_graph = setup.game == "geography" || setup.game == "token";
  if (on_graph || setup.game == "words")
    setup.start = text_option(options, "start");
  if (on_graph) {
    graph::ReadOptions& graph = setup.graph_options;
    decode_choice(options, "format", rules::format_names, graph.format);
    decode_choice(options, "third_column", rules::third_column_names, graph.third_column);
    decode_choice(options, "both_ways", rules::both_ways_names, graph.both_ways);
  }
  if (setup.game == "geography") {
    if (options.value("directed", false))
      setup.graph_options.direction = graph::ReadOptions::Direction::Directed;
    if (options.value("vertex", false))
      setup.uses = Uses::Vertices;
  }
  if (setup.game == "words") {
    rules::WordOptions& words = setup.word_options;
    decode_choice(options, "rules", rules::word_rules_names, words.rules);
    words.column = text_option(options, "column");
    words.min_length =
        static_cast<std::size_t>(std::clamp(options.value("min_length", 1.0), 1.0, 1e3));
    words.no_dead_ends = options.value("no_dead_ends", false);
  }
  return setup;
}

Json encode(const games::Result& result) {
  return {{"verdict", result.verdict ? Json(to_string(*result.verdict)) : Json()},
          {"value", or_null(result.value)}};
}

Json encode(const games::Picture& picture) {
  return std::visit([](const auto& kind) { return encode_picture(kind); }, picture);
}

} // namespace whowins::serve
